import WhorlGeometry

/// A line that runs along a text, by its name in CSS.
enum TextDecoration: String, CaseIterable {
  case underline
  case overline
  case lineThrough = "line-through"

  /// These two are in font sizes, and are usual for text fonts. A font's own measures are not read.
  private static let thickness: Double = 0.06
  private static let underlineDepth: Double = 0.11

  /// The line for a text, in the same form as its letters: a rectangle to fill, or a line for the pen.
  func contours(along text: TextOutline, fontSize: Double) -> [Contour] {
    let y =
      switch self {
      case .underline: Self.underlineDepth * fontSize
      case .overline: -text.metrics.ascent
      case .lineThrough: -text.metrics.xHeight / 2
      }

    guard text.penWidth == nil else {
      var line = Contour(points: [Point(0, y)])
      line.addLine(to: Point(text.width, y))
      return [line]
    }
    let bar = Path.rectangle(size: Point(text.width, Self.thickness * fontSize))
    return bar.transformed(by: .translation(Point(text.width / 2, y))).contours
  }
}
