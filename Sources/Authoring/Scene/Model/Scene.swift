import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlSupport

/// Nodes that have state, and a timeline that changes it. Parameters, `if` and `repeat` are already resolved, and
/// each value has its property's type and range. What depends on other nodes is checked on compiling.
package struct Scene {
  package var title: String?
  package var description: String?
  package var size: Point
  package var background: SceneColor?
  package var nodes: [Node] = []
  package var steps: [Step] = []
  package var expectations: [Expectation] = []
  /// Ids that `if` left out. Changes to them are dropped.
  package var omittedIDs: Set<String> = []
  package var duration: Double?
  package var loop: Loop = .once
  package var poster: Double?
  /// It is the reduced-motion variant, which may lack the time or the steps that `poster` and `expect` name.
  package var isReduced: Bool = false
  /// Where `loop` and `poster` are written.
  package var loopPlace: SourceLocation?
  package var posterPlace: SourceLocation?

  package init(size: Point) { self.size = size }
}

package struct Node {
  package var kind: NodeKind
  package var id: String?
  package var place: SourceLocation?
  package var settings: [Setting] = []
  package var children: [Node] = []

  package init(_ kind: NodeKind, id: String? = nil, at place: SourceLocation? = nil) {
    (self.kind, self.id, self.place) = (kind, id, place)
  }

  package subscript(property: Property) -> Value? {
    for index in settings.indices where settings[index].property == property { return settings[index].value }
    return nil
  }

  /// Where the property is written, or else the node.
  func place(of property: Property) -> SourceLocation? { settings.first { $0.property == property }?.place ?? place }

  /// The node as a message names it.
  var name: String { id?.quoted ?? "this \(kind.rawValue)" }
}

package struct Setting {
  package var property: Property
  package var value: Value
  package var place: SourceLocation?

  package init(_ property: Property, _ value: Value, at place: SourceLocation? = nil) {
    (self.property, self.value, self.place) = (property, value, place)
  }
}

package struct Step {
  package enum Start {
    case afterPrevious
    case time(Double)
    /// Together with the step at this index, which is an earlier one.
    case with(step: Int)
  }

  package enum Action {
    case wait(Double)
    /// Without an animation, a jump.
    case set([Change], Animation?)
    case keyframes([Change])
  }

  package var name: String?
  package var start: Start = .afterPrevious
  package var action: Action
  package var place: SourceLocation?

  package init(_ action: Action, at place: SourceLocation? = nil) {
    self.action = action
    self.place = place
  }
}

/// What one step does to one property.
package struct Change {
  package var node: String
  package var property: Property
  /// One value for `set`, and one for each keyframe otherwise.
  package var values: [Value]
  package var keyframes: [Keyframe.Kind] = []
  package var place: SourceLocation?

  package init(node: String, property: Property, values: [Value], at place: SourceLocation? = nil) {
    (self.node, self.property, self.values, self.place) = (node, property, values, place)
  }
}
