import WhorlGeometry

/// An upright rectangle of whole pixels.
struct PixelRect: Equatable, Sendable {
  static let empty: PixelRect = .init(columns: 0..<0, rows: 0..<0)

  let columns: Range<Int>
  let rows: Range<Int>

  var width: Int { columns.count }
  var height: Int { rows.count }
  var isEmpty: Bool { columns.isEmpty || rows.isEmpty }

  var bounds: Rect {
    Rect(
      min: Point(Double(columns.lowerBound), Double(rows.lowerBound)),
      max: Point(Double(columns.upperBound), Double(rows.upperBound)))
  }

  /// The pixels of this rectangle that `other` touches.
  func part(touchedBy other: Rect) -> PixelRect {
    let shared = bounds.intersection(other)
    guard !shared.isEmpty else { return .empty }
    return PixelRect(
      columns: Int(shared.min.x.rounded(.down))..<Int(shared.max.x.rounded(.up)),
      rows: Int(shared.min.y.rounded(.down))..<Int(shared.max.y.rounded(.up)))
  }

  func shifted(x: Int, y: Int) -> PixelRect {
    PixelRect(columns: columns.lowerBound + x..<columns.upperBound + x, rows: rows.lowerBound + y..<rows.upperBound + y)
  }

  func outset(by margin: Int) -> PixelRect {
    PixelRect(
      columns: columns.lowerBound - margin..<columns.upperBound + margin,
      rows: rows.lowerBound - margin..<rows.upperBound + margin)
  }
}

/// The least rectangle around some pixels.
struct PixelBounds {
  private var low: SIMD2<Int> = .init(repeating: .max)
  private var high: SIMD2<Int> = .init(repeating: .min)

  var rect: PixelRect { low.x > high.x ? .empty : PixelRect(columns: low.x..<high.x + 1, rows: low.y..<high.y + 1) }

  mutating func include(x: Int, y: Int) {
    low = SIMD2(min(low.x, x), min(low.y, y))
    high = SIMD2(max(high.x, x), max(high.y, y))
  }
}
