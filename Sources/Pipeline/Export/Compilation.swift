import WhorlComposition
import WhorlKeying
import WhorlMotion
import WhorlScene
import WhorlSceneFile
import WhorlSignal
import WhorlSupport

/// An input compiled once, from which every format and appearance is made.
package struct Compilation {
  /// What viewers who ask for less motion get.
  private enum Reduction {
    case known(ReducedMotion)
    /// Another timeline. It costs a second compile, which is put off until a format needs it.
    case deferred(() throws(Diagnostic) -> Composition)
  }

  /// A relative tolerance is the canvas's longer side divided by this, which is half a pixel at a size of 1,000.
  private static let relativeToleranceDivisor: Double = 2000

  package private(set) var composition: Composition
  /// What was asked for, with the tolerance filled in.
  package private(set) var options: PipelineOptions
  /// What messages call the input.
  package let label: String
  /// The moment that the outputs show, if they are still pictures.
  package private(set) var frozenAt: Double?
  /// Is told, on any thread, how many frames of a file of pictures are done.
  package var progress: (@Sendable (_ done: Int, _ total: Int) -> Void)?
  /// Roughly how many pieces the composition's signals have.
  let pieceCount: Int
  private(set) var isRecording: Bool = false
  private var reduction: Reduction = .known(.poster)
  /// The scene's expectations, and the motion that they speak of.
  private var expected: (expectations: [Expectation], subject: Composition)?
  /// The file in which the expectations are written. For a file that only fills in a template, it is the template.
  private let expectationsFile: String

  /// - Parameters:
  ///   - name: The title of a scene that has none.
  ///   - title: A title that replaces the scene's own.
  package init(
    _ input: SceneInput, arguments: [Argument], name: String, title: String? = nil, options: PipelineOptions,
    resources: Resources, log: inout DiagnosticLog
  ) throws(Diagnostic) {
    self.options = options
    label = input.label

    switch input.content {
    case .motion(let motionFile):
      var file = try motionFile.reading.result.mapError { $0.inFile(input.label) }.get()
      if motionFile.format.traits.contains(.artwork) && file.composition.metadata.duration == 0 {
        file.diagnostics.append(.stillArtwork(at: motionFile.path ?? "logo" + motionFile.format.ending))
      }
      (composition, pieceCount) = try Self.finish(file, overrides: options.overrides, label: label, log: &log)
      expectationsFile = label
    case .recording(let file):
      isRecording = true
      var overrides = options.overrides
      overrides.loop = nil
      overrides.duration = nil
      (composition, pieceCount) = try Self.finish(
        file, overrides: overrides, isRecording: true, label: label, log: &log)
      expectationsFile = label
    case .scene(let source):
      let cache = MotionCache()
      let (scene, reduction) = try Self.compile(
        source, arguments: arguments, options: options, resources: resources, cache: cache)
      pieceCount = cache.limiter.pieceCount
      composition = scene.composition
      self.reduction = reduction
      if !scene.expectations.isEmpty { expected = (scene.expectations, scene.asWritten) }
      expectationsFile = source.name
      log.add(scene.diagnostics, inFile: label)
    }

    setTolerance(for: input)
    applyReducedMotionOptions()
    try setTitle(title, fallback: name)
  }

  package var expectationCount: Int { expected?.expectations.count ?? 0 }

  /// How the exact motion falls short of what the scene expects.
  package var failures: [Diagnostic] {
    guard let (expectations, subject) = expected else { return [] }
    return expectations.flatMap { $0.failures(in: subject) }.map { $0.inFile(expectationsFile) }
  }

  /// Makes the outputs a still picture of what a viewer sees after `time` seconds, by default of the poster.
  package mutating func freeze(at time: Double?) {
    guard frozenAt == nil else { return }
    frozenAt = composition.metadata.moment(after: time ?? composition.metadata.poster)
  }

  /// What a file shows to viewers who ask for less motion. The first call may compile the scene again.
  package mutating func reducedMotion() throws(Diagnostic) -> ReducedMotion {
    guard frozenAt == nil else { return .keep }

    switch reduction {
    case .known(let reducedMotion):
      return reducedMotion
    case .deferred(let compile):
      let timeline = ReducedMotion.timeline(try compile())
      reduction = .known(timeline)
      return timeline
    }
  }

  /// Refuses control characters other than tabs and line breaks.
  static func check(title: String, at place: SourceLocation?) throws(Diagnostic) {
    guard let control = title.unicodeScalars.first(where: \.isUnwritable) else { return }
    throw .error(
      "the title \(title.quoted) holds the control character \(control.escaped(asASCII: true))", at: place,
      hint: "remove it")
  }

  /// Applies the overrides to motion that has no timeline to play again.
  private static func finish(
    _ file: ReadFile, overrides: Overrides, isRecording: Bool = false, label: String, log: inout DiagnosticLog
  ) throws(Diagnostic) -> (Composition, pieceCount: Int) {
    do {
      var diagnostics = file.diagnostics
      let composition = try overrides.applied(to: file.composition, keepsFirstLayer: isRecording, notes: &diagnostics)
      log.add(diagnostics, inFile: label)
      return (composition, composition.layers.flatMap(\.signals).reduce(0) { $0 + $1.pieceCount })
    } catch {
      throw error.inFile(label)
    }
  }

  /// Compiles the timeline that the options ask for: the full one, or the one for reduced motion.
  private static func compile(
    _ source: SceneSource, arguments: [Argument], options: PipelineOptions, resources: Resources, cache: MotionCache
  ) throws(Diagnostic) -> (CompiledScene, Reduction) {
    let scene = try source.compile(with: arguments, overrides: options.overrides, resources: resources, cache: cache)

    switch scene.reducedMotion {
    case .poster:
      return (scene, .known(.poster))
    case .keep:
      return (scene, .known(.keep))
    case .arguments(let changes):
      func compileReduced() throws(Diagnostic) -> CompiledScene {
        try source.compile(
          with: arguments + changes, overrides: options.overrides, resources: resources, cache: cache, isReduced: true)
      }
      if options.reducesMotion && options.reducedMotion == nil { return (try compileReduced(), .known(.keep)) }
      return (scene, .deferred { () throws(Diagnostic) in try compileReduced().composition })
    }
  }

  private mutating func setTolerance(for input: SceneInput) {
    if let tolerance = options.tolerance {
      options.settings.keying.tolerance = tolerance
    } else if case .motion(let file) = input.content, file.format.traits.contains(.relativeTolerance) {
      let size = composition.metadata.size
      let tolerance = max(size.x, size.y) / Self.relativeToleranceDivisor
      let limits = PipelineOptions.tolerances
      options.settings.keying.tolerance = min(max(tolerance, limits.lowerBound), limits.upperBound)
    }
  }

  private mutating func applyReducedMotionOptions() {
    if let choice = options.reducedMotion {
      reduction = .known(choice == .keep ? .keep : .poster)
    }
    if options.reducesMotion, case .known(.poster) = reduction {
      frozenAt = composition.metadata.poster
    }
  }

  private mutating func setTitle(_ replacement: String?, fallback: String) throws(Diagnostic) {
    let ownTitle = composition.metadata.title.flatMap { $0.isEmpty ? nil : $0 }
    let title = replacement ?? ownTitle ?? fallback
    do { try Self.check(title: title, at: nil) } catch { throw error.inFile(label) }
    composition.metadata.title = title
  }
}

extension Diagnostic {
  fileprivate static func stillArtwork(at path: String) -> Diagnostic {
    .note(
      "nothing in this drawing moves",
      hint: "to animate it, give it to a template, as in draw-on --set file=\(path), or to an svg node")
  }
}

extension Metadata {
  /// The time within one play that a viewer sees after `elapsed` seconds.
  fileprivate func moment(after elapsed: Double) -> Double {
    let end =
      switch loop {
      case .once: duration
      case .count(let count): duration * Double(count)
      case .forever: Double.infinity
      }
    let isRepeating = duration > 0 && elapsed > duration && elapsed < end
    return isRepeating ? elapsed.truncatingRemainder(dividingBy: duration) : min(elapsed, duration)
  }
}
