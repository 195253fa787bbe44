import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// A node with what the timeline does to it. Layout and figures read all properties from here, and need not care
/// whether a property is animated, only written, or left at its default.
struct AnimatedNode {
  private let node: IndexedNode
  /// One motion for each property that some step changes.
  var motions: [PropertyMotion] = []

  init(_ node: IndexedNode) {
    self.node = node
  }

  /// The node as it is written.
  var written: Node { node.written }
  var kind: NodeKind { node.written.kind }
  var recolorer: Recolorer? { node.recolorer }
  /// The node as a message names it.
  var name: String { node.written.name }
  var place: SourceLocation? { node.written.place }

  /// Where the property is written, or else where the node is.
  func place(of property: Property) -> SourceLocation? {
    node.written.place(of: property)
  }

  /// Where the property is given this text: in the node, or else in the earliest step that does so.
  func place(of property: Property, text: String) -> SourceLocation? {
    guard node.written[property]?.text != text else { return place(of: property) }
    let change = motion(of: property)?.changes.lazy.map(\.change).first { $0.values.contains { $0.text == text } }
    return change?.place ?? place(of: property)
  }

  /// Whether the property is written or animated.
  func has(_ property: Property) -> Bool {
    motionIndex(of: property) != nil || node.written[property] != nil
  }

  /// The value of a property before any step.
  func initialValue(of property: Property) -> Value? {
    node.initialValue(of: property)
  }

  func motion(of property: Property) -> PropertyMotion? {
    motionIndex(of: property).map { motions[$0] }
  }

  private func motionIndex(of property: Property) -> Int? {
    motions.indices.first { motions[$0].property == property }
  }

  // MARK: Properties by type

  /// A spring may carry a number beyond the range in which it can be written. `length` and `fraction` stop that.
  func number(_ property: Property) -> Signal {
    guard let index = motionIndex(of: property) else { return Signal(initialValue(of: property)?.number ?? 0) }
    return motions[index].signals[0]
  }

  /// A number that never falls below 0.
  func length(_ property: Property) -> Signal {
    number(property).clamped(to: 0)
  }

  /// A number that stays within 0 to 1.
  func fraction(_ property: Property) -> Signal {
    number(property).clamped(to: 0, 1)
  }

  func vector(_ property: Property) -> Vector {
    guard let index = motionIndex(of: property) else { return Vector(initialValue(of: property)?.pair ?? .zero) }
    return Vector(motions[index].signals[0], motions[index].signals[1])
  }

  /// Each number of a property that has several. Empty if it is not written and has no default.
  func numbers(_ property: Property) -> [Signal] {
    motion(of: property)?.signals ?? (initialValue(of: property)?.numbers ?? []).map { Signal($0) }
  }

  /// The `size` property, which never falls below 0.
  var size: Vector { vector(.size).clampedToZero }

  var padding: Padding {
    guard has(.padding) else { return Padding() }
    let sides = numbers(.padding)
    return Padding(top: sides[0], leading: sides[1], bottom: sides[2], trailing: sides[3])
  }

  func flag(_ property: Property) -> Bool {
    initialValue(of: property)?.flag ?? false
  }

  /// A word from a fixed list, or nil if it is not written.
  func word<Word: RawRepresentable<String>>(_ property: Property) -> Word? {
    node.written[property]?.text.flatMap(Word.init(rawValue:))
  }

  /// Each text, path or drawing that the property takes, with the first value first.
  func choices(_ property: Property) -> [Choice] {
    if let choices = motion(of: property)?.choices { return choices }
    return initialValue(of: property).map { [Choice(value: $0, weight: 1)] } ?? []
  }

  /// A colour or a gradient for a shape whose frame is centred on the origin.
  func paint(_ property: Property, inFrameOf size: Vector) throws(Diagnostic) -> Paint {
    try paint(property) { $0.located(inFrameOf: size) }
  }

  /// A colour or a gradient. `locate` turns a unit point of the frame into the shape's coordinates.
  func paint(_ property: Property, locate: (Vector) -> Vector) throws(Diagnostic) -> Paint {
    if let paint = motion(of: property)?.paint(locate: locate) { return paint }
    do {
      return try (initialValue(of: property)?.color ?? .clear).paint(locate: locate)
    } catch {
      throw error.placed(at: place(of: property))
    }
  }
}

/// The space around a node's frame.
struct Padding {
  /// At the leading and the top edge.
  var before: Vector = .zero
  /// At the trailing and the bottom edge.
  var after: Vector = .zero
}

extension Padding {
  fileprivate init(top: Signal, leading: Signal, bottom: Signal, trailing: Signal) {
    self.init(before: Vector(leading, top), after: Vector(trailing, bottom))
  }
}
