import WhorlMotion
import WhorlSupport

/// One entry of a scene's timeline.
package struct Step {
  package enum Start {
    case afterPrevious
    /// At this many seconds into the scene.
    case time(Double)
    /// This many seconds after the start of the step at this index, which is an earlier one.
    case with(step: Int, offset: Double = 0)
  }

  /// When a step is over for the step that follows it. The names are those of SwiftUI's completion criteria.
  package enum Completion: String, CaseIterable {
    /// When it looks finished, although a spring still creeps.
    case logicallyComplete
    /// When everything rests.
    case removed
  }

  package enum Action {
    /// Lets this many seconds pass.
    case wait(Double)
    /// Takes properties to new values, as SwiftUI's `withAnimation` does. Without an animation, they jump there.
    case set([Change], Animation?)
    /// Takes properties through a list of keyframes each.
    case keyframes([Change])
  }

  /// A step with a name becomes a marker.
  package var name: String?
  package var start: Start = .afterPrevious
  /// Nil is `removed`, unless the animation says when it is logically complete.
  package var completion: Completion?
  package var action: Action
  package var place: SourceLocation?

  package init(_ action: Action, at place: SourceLocation? = nil) {
    self.action = action
    self.place = place
  }

  var changes: [Change] {
    switch action {
    case .wait: []
    case .set(let changes, _), .keyframes(let changes): changes
    }
  }

  var animation: Animation? {
    if case .set(_, let animation) = action { animation } else { nil }
  }

  /// How long the next step waits, if that is not until everything rests.
  var logicalDuration: Double? {
    guard let animation, completion.map({ $0 == .logicallyComplete }) ?? animation.statesLogicalDuration else {
      return nil
    }
    return animation.logicalDuration
  }

  var followsPrevious: Bool {
    if case .afterPrevious = start { true } else { false }
  }

  /// Whether the step's animation repeats for ever.
  var isEndless: Bool { animation?.isEndless == true }
}

/// What one step does to one property.
package struct Change {
  /// The id of a node, or the name of a part of artwork.
  package var node: String
  package var property: Property
  /// The one new value in a `set` step, or the value of each keyframe.
  package var values: [Value]
  /// How the property reaches each of `values`. Empty in a `set` step.
  package var keyframes: [Keyframe.Kind] = []
  package var place: SourceLocation?

  package init(node: String, property: Property, values: [Value], at place: SourceLocation? = nil) {
    self.node = node
    self.property = property
    self.values = values
    self.place = place
  }
}
