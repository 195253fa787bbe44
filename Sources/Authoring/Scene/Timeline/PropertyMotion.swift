import WhorlComposition
import WhorlSignal

/// What the timeline does to one property of one node.
struct PropertyMotion {
  let property: Property
  /// What the signals stand for.
  let encoding: ValueEncoding
  let signals: [Signal]
  /// Every value that a step gives the property, in the order in which they are written.
  let newValues: [Value]
  /// The changes that made the signals, in the order of their times.
  let changes: [TimedChange]

  /// The values of a text, a path or a drawing. Nil for any other property.
  var choices: [Choice]? {
    guard case .choices(let distinct) = encoding else { return nil }
    return zip(distinct.values, signals).map(Choice.init)
  }

  /// A colour as a paint, or nil for any other property. `locate` turns a unit point into the shape's coordinates.
  func paint(locate: (Vector) -> Vector) -> Paint? {
    guard case .colors(let colors) = encoding else { return nil }
    return colors.paint(from: signals, locate: locate)
  }
}

/// One of the texts, paths or drawings that a property takes.
struct Choice {
  let value: Value
  /// How much of the value shows. The weights of a property's choices add up to 1.
  let weight: Signal
}
