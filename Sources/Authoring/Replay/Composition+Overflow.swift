import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlSignal
import WhorlSupport

// A view's layout takes no notice of offsets, scales, strokes and shadows, so its picture may be larger than its size.
extension Composition {
  /// The picture may pass the canvas's edge by this many pixels unnoticed.
  private static let overflowTolerance: Double = 0.5
  /// Less than this many pixels is no reason to grow.
  private static let leastGrowth: Double = 0.01
  /// The picture is measured at this many even steps, a prime that falls in step with no symmetry.
  private static let evenSteps: Int = 61
  /// It is also measured at up to this many of the times at which a number turns back.
  private static let mostTurns: Int = 64

  /// Widens the canvas on opposite sides alike, if it may grow, and notes what is still cut off.
  mutating func makeRoom(mayGrow: Bool) -> Diagnostic? {
    var overflow = overflow
    if mayGrow {
      let room = (RecordingRequest.screenSize - metadata.size) * 0.5
      func margin(for overflow: Double, room: Double) -> Double {
        max(min((overflow - Self.leastGrowth).rounded(.up), room.rounded(.down)), 0)
      }
      let margins = Point(margin(for: overflow.x, room: room.x), margin(for: overflow.y, room: room.y))
      layers = Layer(grouping: layers).map { margins == .zero ? layers : [$0.shifted(by: Vector(margins))] } ?? []
      metadata.size = metadata.size + margins * 2
      overflow = overflow - margins
    }

    let farthest = max(overflow.x, overflow.y)
    guard farthest > Self.overflowTolerance else { return nil }
    func side(_ length: Double, _ overflow: Double) -> String {
      (length + 2 * max(overflow, 0) - Self.leastGrowth).rounded(.up).plain
    }
    return .note(
      "the picture reaches \(farthest.rounded(decimals: 1).plain) px beyond the canvas, and is cut off there",
      hint: "--size \(side(metadata.size.x, overflow.x))x\(side(metadata.size.y, overflow.y)) would hold it")
  }

  /// How far the picture ever reaches beyond the canvas: to the left or right, and up or down.
  private var overflow: Point {
    let canvas = Rect(min: .zero, max: metadata.size)
    let reach = timesOfExtremes.reduce(canvas) { $0.union(frame(at: $1).items.reach) }
    let beyond = reach.max - canvas.max
    return Point(max(-reach.min.x, beyond.x), max(-reach.min.y, beyond.y))
  }

  private var timesOfExtremes: [Double] {
    guard metadata.duration > 0 else { return [0] }

    var turns: [Double] = []
    for signal in layers.flatMap(\.signals).filter(\.isAnimated).thinned(to: Self.mostTurns) {
      let pieces = signal.pieces(from: 0, to: metadata.duration)
      for (piece, end) in zip(pieces, pieces.dropFirst().map(\.start) + [metadata.duration]) {
        // The end of a run may be a jump, so the moment before it is taken.
        piece.forEachRun(until: end) { from, to in turns.append(max(from, to - 10 * Signal.instant)) }
      }
    }
    let even = (0...Self.evenSteps).map { metadata.duration * Double($0) / Double(Self.evenSteps) }
    return even + turns.distinctTimes.thinned(to: Self.mostTurns)
  }
}

extension [Frame.Item] {
  /// Beyond this many times its σ, a blur has 2% of its strength.
  private static let blurReach: Double = 2

  /// The bounds of all that can be seen, with clips, masks, blurs and shadows.
  fileprivate var reach: Rect {
    reduce(.empty) { $0.union(Self.reach(of: $1)) }
  }

  private static func reach(of item: Frame.Item) -> Rect {
    switch item {
    case .shape(let shape):
      return blurred(shape.visiblePart?.bounds ?? .empty, by: shape.blur, under: shape.transform)
    case .faded(let items, let opacity):
      return opacity > 0 ? items.reach : .empty
    case .blended(let items, _):
      return items.reach
    case .clipped(let items, let clip):
      return items.reach.intersection(clip.path.bounds)
    case .masked(let items, let mask, let mode):
      return mode.isInverted ? items.reach : items.reach.intersection(mask.reach)
    case .blurred(let items, let deviation, let transform):
      return blurred(items.reach, by: deviation, under: transform)
    case .shadowed(let items, let shadow):
      let own = items.reach
      guard shadow.color.alpha > 0 && !own.isEmpty else { return own }
      let shift = shadow.transform.apply(to: shadow.offset) - shadow.transform.apply(to: .zero)
      return own.union(blurred(own.transformed(by: .translation(shift)), by: shadow.blur, under: shadow.transform))
    }
  }

  private static func blurred(_ bounds: Rect, by deviation: Double, under transform: Transform) -> Rect {
    let margin = deviation * blurReach * transform.singularValues.scale.x
    return bounds.isEmpty ? bounds : bounds.outset(by: Point(margin, margin))
  }
}
