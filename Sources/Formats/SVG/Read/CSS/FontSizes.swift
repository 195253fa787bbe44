/// The size of an element's text and that of the root's, in pixels. Lengths may refer to both.
struct FontSizes {
  /// A browser's font size, until a style sets another.
  private static let initial: Double = 16.0
  /// How much `larger` and `smaller` change the size.
  private static let step: Double = 1.2

  private(set) var em: Double = Self.initial
  /// The root element's font size. Nil until the root has one.
  private var root: Double?

  var rem: Double { root ?? Self.initial }

  /// The sizes of a child with these declarations, which come weakest first.
  func ofChild(declaring declarations: [CSSDeclaration]) -> FontSizes {
    var child = self
    for declaration in declarations {
      if declaration.name == "font-size" {
        child.em = size(of: declaration.value.lowercased) ?? child.em
      } else if declaration.name == "font" && !declaration.isAttribute {
        child.em = size(inShorthand: declaration.value.lowercased) ?? child.em
      }
    }
    child.root = root ?? child.em
    return child
  }

  /// A child's `font-size` in pixels. The keywords have the sizes that browsers give them.
  func size(of text: XMLText) -> Double? {
    switch text {
    case "xx-small": return 9
    case "x-small": return 10
    case "small": return 13
    case "medium", "initial": return Self.initial
    case "large": return 18
    case "x-large": return 24
    case "xx-large": return 32
    case "xxx-large": return 48
    case "larger": return em * Self.step
    case "smaller": return em / Self.step
    case "inherit", "unset": return em
    default:
      guard let length = SVGLength(text, fonts: self), length.number >= 0 else { return nil }
      if case .fraction(let fraction) = length { return fraction * em }
      return length.number
    }
  }

  /// The size in a value such as `italic 700 20px/1.5 serif`, where a bare number is the weight.
  private func size(inShorthand text: XMLText) -> Double? {
    let beforeLineHeight = text.cut(at: "/")?.before ?? text
    return beforeLineHeight.words.lazy.filter { $0.number == nil }.compactMap(size(of:)).first
  }
}
