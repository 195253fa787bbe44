import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// A node with its motion and, once laid out, its frame.
final class Actor {
  let node: Node
  unowned let parent: Actor?
  @exclusivity(unchecked) var children: [Actor] = []
  /// The middle of its frame in its children's coordinates.
  @exclusivity(unchecked) var middle: Point = .zero

  /// What it draws, unless it is a group or a hero.
  @exclusivity(unchecked) var figure: Figure?
  @exclusivity(unchecked) var size: Vector = .zero
  /// Its frame's centre in its parent's coordinates.
  @exclusivity(unchecked) var center: Vector = .zero
  /// The degrees that its motion path adds to its rotation.
  @exclusivity(unchecked) var heading: Signal = 0
  /// A hero draws it, so its parent does not.
  @exclusivity(unchecked) var isHeroEnd: Bool = false

  @exclusivity(unchecked) private var motions: [PropertyMotion] = []

  init(_ node: Node, parent: Actor?) {
    self.node = node
    self.parent = parent
  }

  /// Whether the property is written or animated.
  func has(_ property: Property) -> Bool { existingMotion(of: property) != nil || node[property] != nil }

  /// Its value before any step.
  func initial(_ property: Property) -> Value? {
    if let value: Value = node[property] ?? node.kind.defaultValue(of: property) { return value }
    switch property {
    case .position: return .pair(node[.d]?.path?.bounds.center ?? parent?.middle ?? .zero)
    case .fill: return .color(node[.stroke] == nil ? .primary : .clear)
    case .stroke: return .color(.clear)
    case .file: return node[.source]
    case .size: return initial(.file)?.drawing.map { .pair($0.artwork.size) }
    case .lapColor: return initial(.color)
    default: return nil
    }
  }

  func motion(of property: Property) throws(Diagnostic) -> PropertyMotion {
    if let known: PropertyMotion = existingMotion(of: property) { return known }
    guard node.kind.has(property) else {
      let names: [String] = (node.kind.ownProperties + NodeKind.commonProperties).filter(\.isAnimatable).map(\.rawValue)
      throw .error(
        "\(node.name) is a \(node.kind.rawValue), which has no '\(property.rawValue)'",
        hint: Suggestion.hint(for: property.rawValue, among: names))
    }
    guard let initial: Value = initial(property) else {
      throw .error(
        "\(node.name) has no '\(property.rawValue)' to start from", hint: "give the node its first \(property.rawValue)"
      )
    }
    motions.append(PropertyMotion(property, initial: initial))
    return motions[motions.count - 1]
  }

  func existingMotion(of property: Property) -> PropertyMotion? { motions.first { $0.property == property } }

  func number(_ property: Property) -> Signal {
    existingMotion(of: property)?.signals[0] ?? Signal(initial(property)?.number ?? 0)
  }

  func vector(_ property: Property) -> Vector {
    guard let signals: [Signal] = existingMotion(of: property)?.signals else {
      return Vector(initial(property)?.pair ?? .zero)
    }
    return Vector(signals[0], signals[1])
  }

  /// The padding before its frame, at the top and leading edges, and after it.
  var padding: (before: Vector, after: Vector) {
    guard has(.padding) else { return (.zero, .zero) }
    let sides: [Signal] = existingMotion(of: .padding)?.signals ?? (initial(.padding)?.numbers ?? []).map { Signal($0) }
    return (Vector(sides[1], sides[0]), Vector(sides[3], sides[2]))
  }

  /// Each text or path that the property takes, with how much of it shows.
  func choices(_ property: Property) -> [(value: Value, weight: Signal)] {
    if let motion: PropertyMotion = existingMotion(of: property), case .choices(let values) = motion.encoding {
      return Array(zip(values, motion.signals))
    }
    return initial(property).map { [($0, Signal(1))] } ?? []
  }

  /// Where the property is given this text.
  func place(of property: Property, text: String) -> SourceLocation? {
    (text == node[property]?.text ? nil : existingMotion(of: property)?.place(of: text)) ?? node.place(of: property)
  }

  func word<Word: RawRepresentable<String>>(_ property: Property, or fallback: Word) -> Word {
    node[property]?.text.flatMap(Word.init(rawValue:)) ?? fallback
  }

  /// `locate` turns a unit point of the frame into the shape's coordinates. Only a gradient needs it.
  func paint(_ property: Property, locate: (Vector) -> Vector) throws(Diagnostic) -> Paint {
    if let motion: PropertyMotion = existingMotion(of: property), case .colors(let layout) = motion.encoding {
      return layout.paint(from: motion.signals, locate: locate)
    }
    do { return try (initial(property)?.color ?? .clear).paint(locate: locate) } catch {
      throw error.placed(at: node.place(of: property))
    }
  }
}

extension SceneColor {
  func paint(locate: (Vector) -> Vector) throws(Diagnostic) -> Paint {
    if light.kind == .solid && dark.kind == .solid {
      return Paint(Brush(light.stops[0]), dark: dark.stops[0] == light.stops[0] ? nil : Brush(dark.stops[0]))
    }
    let layout: ColorLayout = try ColorLayout([self])
    return layout.paint(from: layout.numbers(of: self).map { Signal($0) }, locate: locate)
  }
}

extension Vector {
  /// This unit point in a frame of `size` around the origin.
  func located(in size: Vector) -> Vector { map { $0.scaled(by: 1, plus: -0.5) } * size }

  func scaled(by factor: Signal) -> Vector { map { $0 * factor } }
}
