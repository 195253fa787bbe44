import WhorlGeometry

/// The value of `transform-origin`: the point that a transform leaves where it is.
struct TransformOrigin {
  private let x: SVGLength
  private let y: SVGLength

  init?(_ text: XMLText, fonts: FontSizes) {
    let words = text.lowercased.words
    guard var horizontal = words.first else { return nil }
    var vertical = words.count > 1 ? words[1] : XMLText("center")
    // Keywords may come in either order.
    if horizontal.isOne(of: ["top", "bottom"]) || vertical.isOne(of: ["left", "right"]) {
      swap(&horizontal, &vertical)
    }

    guard let x = Self.length(horizontal, fonts: fonts), let y = Self.length(vertical, fonts: fonts) else {
      return nil
    }
    self.x = x
    self.y = y
  }

  /// The point, measured from the corner of a box of that size.
  func resolved(in size: Point) -> Point {
    Point(x.resolved(along: .x, in: size), y.resolved(along: .y, in: size))
  }

  private static func length(_ word: XMLText, fonts: FontSizes) -> SVGLength? {
    switch word {
    case "left", "top": .fraction(0)
    case "center": .fraction(0.5)
    case "right", "bottom": .fraction(1)
    default: SVGLength(word, fonts: fonts)
    }
  }
}
