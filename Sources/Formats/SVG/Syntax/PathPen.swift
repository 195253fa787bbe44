import WhorlGeometry

/// Follows path commands, to say where each ends.
struct PathPen {
  private(set) var point: Point = .zero
  private var start: Point = .zero

  /// Returns the command's numbers with all points made absolute.
  @discardableResult
  mutating func follow(_ command: PathCommand, isRelative: Bool) -> [Double] {
    let origin = isRelative ? point : .zero
    func move(to end: Point, past handles: [Point?] = []) -> [Double] {
      point = origin + end
      return (handles.compactMap { $0.map { origin + $0 } } + [point]).flatMap { [$0.x, $0.y] }
    }

    switch command {
    case .move(let end):
      start = origin + end
      return move(to: end)
    case .line(let end):
      return move(to: end)
    case .cubic(let first, let second, let end):
      return move(to: end, past: [first, second])
    case .quadratic(let handle, let end):
      return move(to: end, past: [handle])
    case .arc(let arc):
      return [arc.radii.x, arc.radii.y, arc.tilt, arc.isLarge ? 1 : 0, arc.isClockwise ? 1 : 0] + move(to: arc.end)
    case .horizontalLine(let x):
      point.x = origin.x + x
      return [point.x]
    case .verticalLine(let y):
      point.y = origin.y + y
      return [point.y]
    case .close:
      point = start
      return []
    }
  }
}
