import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlRecording
import WhorlScene
import WhorlSupport

/// Turns the recordings of a user's program into exact motion.
///
/// The program is run to find out what there is to export (`Timing`). Its tracks become signals (`Signals`), and its
/// tree is drawn with their part in that stretch of time (`Layers`).
package struct Replay {
  package struct Options {
    /// Nil leaves the canvas to the view.
    package var size: Point?
    package var taps: [Tap] = []
    package var font: String?
    package var assetFolder: String?
    package var duration: Double?
    package var loop: LoopChoice?
    /// Whether the last picture will rest before each repeat, so that a jump there is meant.
    package var pauses: Bool = false
    package var appearances: [Appearance] = Appearance.allCases

    package init() {}

    /// Zero without taps.
    var lastTap: Double { taps.reduce(0) { max($0, $1.time) } }
    /// Whether endless motion is cut to one period. After a tap, what leads up to that period is wanted too.
    var wantsSeamlessLoop: Bool { loop == .seamless || (loop == nil && taps.isEmpty) }
  }

  package typealias Run = (RecordingRequest) throws(Diagnostic) -> Recording

  /// A sampled curve depends on the next few frames, so this many seconds are recorded beyond what is exported.
  private static let margin: Double = 0.08
  /// With more layers than this that come and go, a format takes the hidden ones out of the drawing.
  private static let fewSwitchedLayers: Int = 16
  private static let jumpInDark: Diagnostic = .warning(
    "the loop has the period of the light appearance, so the dark one jumps when it restarts",
    hint: "record the two apart, with --appearance light and --appearance dark")
  private static let lateTap: Diagnostic = .note(
    "a tap comes after the duration, so its effect is not seen", hint: "lengthen --duration")

  private let options: Options
  private let runner: ProgramRunner
  /// Both appearances share their curves.
  private let cache: MotionCache = .init()
  private var diagnostics: [Diagnostic] = []

  /// Runs the program as often as needed. `assetPaths` are the files that were read (for --watch and overwrite
  /// protection).
  package static func motion(options: Options, run: Run) throws(Diagnostic) -> (file: ReadFile, assetPaths: [String]) {
    var replay = Replay(options: options)
    let composition = try replay.composition(running: run)

    var said: Set<Diagnostic> = []
    let diagnostics = (replay.runner.diagnostics + replay.diagnostics).filter { said.insert($0).inserted }
    return (ReadFile(composition: composition, diagnostics: diagnostics), replay.runner.assetPaths)
  }

  private init(options: Options) {
    self.options = options
    runner = ProgramRunner(options: options)
  }

  private var firstAppearance: Appearance { options.appearances == [.dark] ? .dark : .light }

  private mutating func composition(running run: Run) throws(Diagnostic) -> Composition {
    let (excerpt, recording) = try chooseExcerpt(running: run)
    diagnostics += excerpt.diagnostics

    let played = try play(recording, in: excerpt.window)
    var layers = try draw(played, in: excerpt.window)
    if recording.dependsOnAppearance && firstAppearance == .light && options.appearances.contains(.dark) {
      let dark = try play(
        runner.record(until: horizon(for: excerpt.window.end), in: .dark, by: run), in: excerpt.window)
      layers = layers.joined(withDark: try draw(dark, in: excerpt.window))
      if excerpt.loop != .once && !closes(dark, in: excerpt.window) && closes(played, in: excerpt.window) {
        diagnostics.append(Self.jumpInDark)
      }
    }
    if options.lastTap > options.duration ?? .infinity { diagnostics.append(Self.lateTap) }
    if excerpt.needsSeamCheck && !options.pauses {
      let comparer = PictureComparer(played, pictures: runner.pictures)
      if !comparer.showsSame(at: 0, and: excerpt.window.end) { diagnostics.append(.jumpAtSeam) }
    }
    return composition(of: layers, showing: excerpt, of: played)
  }

  private mutating func composition(of layers: [Layer], showing excerpt: Excerpt, of played: PlayedRecording)
    -> Composition
  {
    let recording = played.recording
    var metadata = Metadata(size: recording.size, duration: excerpt.window.duration)
    metadata.loop = excerpt.loop
    metadata.hidesManyLayers = Self.switchedLayerCount(among: layers) > Self.fewSwitchedLayers

    var composition = Composition(metadata: metadata, layers: layers)
    if recording.sizing == .screen {
      composition.metadata.reachesBeyondCanvas = true
    } else if let note = composition.makeRoom(mayGrow: recording.sizing == .fitted && !hasTapAtPoint) {
      composition.metadata.reachesBeyondCanvas = true
      diagnostics.append(note)
    }

    if let backdrop = recording.backdrop {
      let size = Vector(composition.metadata.size)
      let shape = Shape(
        .rect(size: size, cornerRadius: 0), fill: context(for: played, in: excerpt.window).solidPaint(backdrop.colors))
      composition.layers.insert(Layer(shape: shape, placement: Placement(position: size * Vector(both: 0.5))), at: 0)
    }

    // What plays once is known by how it ends.
    let preferredPoster = excerpt.loop == .once ? metadata.duration : 0
    composition.metadata.poster = PosterSearch(in: composition).time(preferring: preferredPoster)
    return composition
  }

  private mutating func chooseExcerpt(running run: Run) throws(Diagnostic) -> (Excerpt, Recording) {
    if options.duration == nil || options.loop == .seamless {
      var finder = PatternFinder(options: options, runner: runner, appearance: firstAppearance)
      let (pattern, recording) = try finder.find(running: run)
      diagnostics += finder.warnings
      guard options.duration != nil else { return (Excerpt(pattern, options: options), recording) }
      if case .repeats = pattern {
        diagnostics.append(.durationOfSeamlessLoop)
        return (Excerpt(pattern, options: options), recording)
      }
    }

    let duration = options.duration ?? 0
    let recording = try runner.record(until: horizon(for: duration), in: firstAppearance, by: run)
    let activity = try Trial(recording, horizon: duration).activity
    let isEndless = !activity.endlessMotions.isEmpty || (recording.isCutShort && activity.moves)
    return (Excerpt(duration: duration, isEndless: isEndless, choice: options.loop), recording)
  }

  private func horizon(for end: Double) -> Double { max(end, options.lastTap) + 2 * Self.margin }

  /// Recordings of different lengths give the same signals, since each is cut to the same length first.
  private func play(_ recording: Recording, in window: Window) throws(Diagnostic) -> PlayedRecording {
    guard window.end <= Animation.longestDuration else {
      throw .error(
        "the motion lasts \(window.end.plain) s, beyond the duration limit of \(Animation.longestDuration.plain) s",
        hint: "export its beginning with --duration SECONDS")
    }
    let end = window.end + Self.margin
    return try PlayedRecording(recording.cut(after: end), horizon: end, cache: cache)
  }

  private mutating func draw(_ played: PlayedRecording, in window: Window) throws(Diagnostic) -> [Layer] {
    let context = context(for: played, in: window)
    let layers = try LayerDrawer(context: context, pictures: runner.pictures).layers()
    diagnostics += context.warnings
    return layers
  }

  /// Whether the picture just after the window is the one just after its start.
  private func closes(_ played: PlayedRecording, in window: Window) -> Bool {
    let justAfter = 1e-5
    return PictureComparer(played, pictures: runner.pictures).showsSame(
      at: window.start + justAfter, and: window.end + justAfter)
  }

  private func context(for played: PlayedRecording, in window: Window) -> DrawingContext {
    DrawingContext(played, window: window, limits: SceneLimits(limiter: cache.limiter))
  }

  /// A point is one of the canvas, which therefore must stay as it is.
  private var hasTapAtPoint: Bool {
    options.taps.contains { if case .point = $0.target { true } else { false } }
  }

  private static func switchedLayerCount(among layers: [Layer]) -> Int {
    layers.reduce(0) { $0 + ($1.opacity.isSwitch ? 1 : 0) + switchedLayerCount(among: $1.children) }
  }
}
