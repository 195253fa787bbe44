import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension PropertyReader {
  /// SVG's default, which lottie-web leaves in place.
  static let usualMiterLimit: Double = 4

  /// A shape that has all that a fill or a stroke item says, but no outline yet.
  func pen(_ item: JSONView) -> Shape {
    let type = item["ty"]?.string
    let ink =
      type == "gf" || type == "gs" ? gradient(item) : .solid(color(item["c"], white: file.hasByteColors ? 255 : 1))
    let paint = Paint(Brush(ink, alpha: fraction(item["o"])))

    var shape = Shape(.path(Path()))
    guard type == "st" || type == "gs" else {
      shape.fill = paint
      shape.fillRule = item["r"]?.looseNumber == LottieCode.evenOddRule ? .evenodd : .nonzero
      return shape
    }

    shape.stroke = paint
    shape.lineWidth = number(item["w"], or: 1).clamped(to: 0)
    shape.style = StrokeStyle(
      cap: item.choice("lc", by: \LineCap.lottieCode) ?? .round,
      join: item.choice("lj", by: \LineJoin.lottieCode) ?? .round)
    shape.style.miterLimit = item["ml"]?.looseNumber.flatMap { $0 >= 1 ? $0 : nil } ?? Self.usualMiterLimit
    shape.dashes = dashes(item["d"].itemList)
    return shape
  }

  private func dashes(_ entries: [JSONView]) -> Dashes? {
    func isOffset(_ entry: JSONView) -> Bool { entry["n"]?.string == "o" }
    let lengths = entries.filter { !isOffset($0) }.map { number($0["v"]).clamped(to: 0) }
    return Dashes(repeating: lengths, offset: number(entries.last(where: isOffset)?["v"]))
  }
}
