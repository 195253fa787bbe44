import WhorlComposition

/// When a file's frames show, and which moment each of them pictures.
///
/// The frames last for the composition's duration together. An endless loop stops a frame short of its end, which is its
/// start. Anything else ends on its last picture.
struct Schedule: Sendable {
  /// The unit in which a format times its frames.
  enum Clock: Sendable {
    /// Frames last whole ticks, and at least so many that browsers do not slow them down.
    case ticks(perSecond: Double, fewest: Int)
    /// Each frame is one tick.
    case frames
  }

  /// In one play.
  let frameCount: Int
  private let tickCount: Int
  private let secondsPerTick: Double
  private let lastTime: Double?

  init(of metadata: Metadata, frameRate: Double, clock: Clock) {
    let wanted = max(Int((metadata.duration * frameRate).rounded()), 1)
    switch clock {
    case .ticks(let perSecond, let fewest):
      tickCount = max(Int((metadata.duration * perSecond).rounded()), fewest)
      frameCount = min(wanted, tickCount / fewest)
      secondsPerTick = 1 / perSecond
    case .frames:
      tickCount = wanted
      frameCount = wanted
      // A loop that is no whole number of frames long is spread evenly over them, so that it does not stutter.
      secondsPerTick = metadata.loop == .once ? 1 / frameRate : metadata.duration / Double(wanted)
    }
    lastTime = metadata.loop == .forever ? nil : metadata.duration
  }

  /// The tick on which a frame starts. That of `frameCount` is the end.
  func start(of frame: Int) -> Int { frame * tickCount / frameCount }

  func time(of frame: Int) -> Double {
    if frame == frameCount - 1, let lastTime { return lastTime }
    return Double(start(of: frame)) * secondsPerTick
  }

  /// How many ticks each of some frames shows, if those between them are left out. The numbers rise from 0.
  func durations(ofFrames numbers: [Int]) -> [Int] {
    zip(numbers, numbers.dropFirst() + [frameCount]).map { start(of: $1) - start(of: $0) }
  }
}
