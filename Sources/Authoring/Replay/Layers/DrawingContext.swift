import WhorlComposition
import WhorlRecording
import WhorlScene
import WhorlSignal
import WhorlSupport

/// A frame of the layout in motion.
struct Box {
  let origin: Vector
  let size: Vector
  let center: Vector
}

/// What all parts of one drawing share: the recording's numbers within a window, the limits, and the warnings.
final class DrawingContext {
  let played: PlayedRecording
  let window: Window
  let limits: SceneLimits
  let blending: StopBlending
  private(set) var warnings: [Diagnostic] = []
  /// A measure of the work that the drawing has taken.
  var drawnLayerCount: Int = 0

  private var knownSignals: [Track.ID: [Signal]] = [:]
  private var knownBoxes: [Track.ID: Box] = [:]

  init(_ played: PlayedRecording, window: Window, limits: SceneLimits, blending: StopBlending = StopBlending()) {
    self.played = played
    self.window = window
    self.limits = limits
    self.blending = blending
  }

  subscript(id: Track.ID) -> [Signal] {
    let original = played.original(of: id)
    if let known = knownSignals[original] { return known }

    let signals = played[original].signals.map(window.part)
    knownSignals[original] = signals
    return signals
  }

  /// Two neighbouring numbers of a track, kept within the range that a scene allows.
  func vector(_ id: Track.ID, from first: Int = 0) -> Vector {
    Vector(self[id][first], self[id][first + 1]).mapSignals { $0.clamped(to: -Property.farthest, Property.farthest) }
  }

  /// A number that cannot be negative.
  func length(_ id: Track.ID, at place: Int = 0) -> Signal {
    self[id][place].clamped(to: 0, Property.farthest)
  }

  /// A number from 0 to 1.
  func fraction(_ id: Track.ID, at place: Int = 0) -> Signal {
    self[id][place].clamped(to: 0, 1)
  }

  /// A track's first number, less the whole turns that it has made before the window.
  func angle(_ id: Track.ID) -> Signal {
    self[id][0].startingInFirstCycle(of: 360)
  }

  func color(_ id: Track.ID, stop: Int = 0) -> AnimatedColor {
    let numbers = Array(self[id].dropFirst(stop * TrackUse.numbersInColor).prefix(TrackUse.numbersInColor))
    return AnimatedColor(oklab: numbers.dropLast(), alpha: numbers[TrackUse.numbersInColor - 1])
  }

  func box(_ id: Track.ID) -> Box {
    let original = played.original(of: id)
    if let known = knownBoxes[original] { return known }

    let origin = vector(id)
    let size = vector(id, from: 2)
    let box = Box(origin: origin, size: size.clampedToZero, center: origin + size * Vector(both: 0.5))
    knownBoxes[original] = box
    return box
  }

  func warn(_ message: String, hint: String) {
    let warning = Diagnostic.warning(message, hint: hint)
    if !warnings.contains(warning) { warnings.append(warning) }
  }
}

extension Signal {
  /// The signal less a whole number of cycles, so that it starts within one cycle of 0.
  func startingInFirstCycle(of length: Double) -> Signal {
    scaled(by: 1, plus: -(value(at: 0) / length).rounded(.towardZero) * length)
  }
}
