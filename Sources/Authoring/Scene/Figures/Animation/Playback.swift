import WhorlComposition
import WhorlSignal

/// When, how fast and how often an `animation` node plays its file. Times are the scene's seconds.
///
/// The first picture shows until the first play starts, and the last picture holds after the last play.
struct Playback {
  let node: Node
  let footage: Footage
  /// When the first play starts. Before 0, the scene starts in the middle of the motion.
  let start: Double
  private let speed: Double
  private let loop: Loop

  /// Nil unless the node names a file of finished motion.
  init?(of node: Node) {
    guard let footage = node[.file]?.footage else { return nil }
    self.node = node
    self.footage = footage
    start = node[.delay]?.number ?? 0
    speed = node[.speed]?.number ?? 1
    loop = node[.loop]?.loop ?? footage.composition.metadata.loop
  }

  /// How long one play takes. It is 0 for a still picture.
  var period: Double { footage.composition.metadata.duration / speed }

  var isEndless: Bool { loop == .forever && period > 0 }

  /// When the last play is over. Of endless motion, that is one whole play after it first shows.
  var end: Double {
    guard period > 0 else { return 0 }
    return switch loop {
    case .once: max(0, start + period)
    case .count(let count): max(0, start + Double(count) * period)
    case .forever: max(0, start) + period
    }
  }

  var endlessMotion: EndlessMotion? {
    isEndless ? EndlessMotion(name: node.name, start: max(0, start), period: period) : nil
  }

  /// How many plays start before `time`, counting at least one.
  func playCount(before time: Double) -> Double {
    guard period > 0 else { return 1 }
    let started = max(1, ((time - start) / period).rounded(.up))
    return switch loop {
    case .once: 1
    case .count(let count): min(Double(count), started)
    case .forever: started
    }
  }

  /// One of the file's signals on the scene's clock, for this many plays.
  func played(_ signal: Signal, count: Double) -> Signal {
    let metadata = footage.composition.metadata
    guard period > 0 else { return Signal(signal.value(at: 0)) }

    // A jump at the very end of an endless loop belongs to the next round.
    let play = signal.stopped(at: metadata.duration, inclusive: metadata.loop != .forever)
    guard play.isAnimated else { return play }

    let repetition = Repetition(start: 0, period: period, until: count * period)
    if speed == 1 && repetition == nil { return play.delayed(by: start) }

    let retimed = Signal(pieces: play.pieces.map { $0.retimed(speed: speed, delay: 0) })
    return (repetition.map(retimed.unfolded) ?? retimed).delayed(by: start)
  }
}

extension [Node] {
  /// The playback of each `animation` node among these nodes and inside them.
  var playbacks: [Playback] {
    flatMap { node in
      guard node.kind == .animation else { return node.children.playbacks }
      return Playback(of: node).map { [$0] } ?? []
    }
  }
}
