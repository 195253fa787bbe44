import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// Nodes that have state, and a timeline of steps that change it.
///
/// Parameters, `if` and `repeat` are already resolved, and each value has its property's type and range. Whatever
/// depends on other nodes, such as an id that a step names, is checked when the scene is compiled.
package struct Scene {
  package static let canvasSizes: ClosedRange<Double> = 0.001...Property.farthest

  package var title: String?
  package var description: String?
  /// The size of the canvas, in pixels. A side of 0 is made to fit the nodes.
  package var size: Point
  package var background: SceneColor?
  package var nodes: [Node] = []
  package var steps: [Step] = []
  package var expectations: [Expectation] = []
  /// The ids of the nodes that `if` left out. Changes to those nodes are dropped.
  package var omittedIDs: Set<String> = []
  /// Where to cut the scene off, in seconds. Without a duration, the scene lasts until its last step ends.
  package var duration: Double?
  /// Nil plays once.
  package var loop: LoopChoice?
  /// The time of the picture that stands for the scene where nothing may move.
  package var poster: Double?
  /// Whether this is the reduced-motion variant, which may lack the time or the steps that `poster` and `expect` name.
  package var isReduced: Bool = false
  /// Whether the scene is one of Whorl's templates, whose way of writing things a user cannot change.
  package var isBuiltIn: Bool = false
  package var overrides: Overrides = .init()
  /// Where `loop` is written, if it is.
  package var loopPlace: SourceLocation?
  /// Where `poster` is written, if it is.
  package var posterPlace: SourceLocation?

  package init(size: Point) {
    self.size = size
  }
}

extension Set<String> {
  /// Whether the set holds this id or, for a part of artwork such as `logo/leaf`, the id of the part's node.
  package func covers(_ id: String) -> Bool {
    contains(id) || contains(String(id.prefix { $0 != "/" }))
  }
}
