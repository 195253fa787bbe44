import WhorlComposition
import WhorlKeyframes
import WhorlMotion
import WhorlSVG
import WhorlScene
import WhorlSceneFile
import WhorlSupport

/// An input compiled once, from which every format and appearance is made.
package struct Compilation {
  package private(set) var composition: Composition
  private var expectations: [Expectation] = []
  /// The file that holds them: the template, for a file that only fills one in.
  private var home: String
  /// Set when the outputs are a still picture of this moment.
  package private(set) var frozenAt: Double?
  package let options: PipelineOptions
  /// What messages call the input.
  package let label: String
  private var reduction: Reduction = .ready(.poster)

  /// The other timeline costs a second compile, which only SVG needs.
  private enum Reduction {
    case ready(ReducedMotion)
    case pending(SceneSource, [Argument], Resources, MotionCache)
  }

  /// `name` is the title of a scene that has none, and `title` replaces the scene's own.
  package init(
    _ input: SceneInput, arguments: [Argument], name: String, title: String? = nil, options: PipelineOptions,
    resources: Resources, log: inout DiagnosticLog
  ) throws(Diagnostic) {
    (self.options, label, home) = (options, input.label, input.label)
    switch input.content {
    case .keyframes(let json):
      do { composition = try KeyframeFile.composition(from: json) } catch { throw error.inFile(input.label) }
    case .scene(let source):
      let cache: MotionCache = MotionCache()
      var scene: CompiledScene = try source.compile(with: arguments, resources: resources, cache: cache)
      if case .keep = scene.reducedMotion { reduction = .ready(.keep) }
      if case .arguments(let more) = scene.reducedMotion, options.reducedMotion == nil {
        if options.reducesMotion {
          scene = try source.compile(with: arguments + more, resources: resources, cache: cache, isReduced: true)
        }
        reduction = options.reducesMotion ? .ready(.keep) : .pending(source, arguments + more, resources, cache)
      }
      (composition, expectations, home) = (scene.composition, scene.expectations, source.name)
      log.add(scene.warnings, inFile: label)
    }
    if let choice: PipelineOptions.ReducedMotionChoice = options.reducedMotion {
      reduction = .ready(choice == .keep ? .keep : .poster)
    }
    if options.reducesMotion, case .ready(.poster) = reduction { frozenAt = composition.metadata.poster }
    let shown: String = title ?? composition.metadata.title.flatMap { $0.isEmpty ? nil : $0 } ?? name
    do { try Compilation.check(title: shown, at: nil) } catch { throw error.inFile(label) }
    composition.metadata.title = shown
  }

  /// Refuses control characters other than tabs and line breaks.
  static func check(title: String, at place: SourceLocation?) throws(Diagnostic) {
    let control: Unicode.Scalar? = title.unicodeScalars.first(where: \.isUnwritable)
    guard let control: Unicode.Scalar else { return }
    throw .error(
      "the title \(title.quoted) holds the control character \(control.escaped(asASCII: true))", at: place,
      hint: "remove it")
  }

  package var expectationCount: Int { expectations.count }

  /// How the exact motion falls short of what the scene expects.
  package var failures: [Diagnostic] { expectations.flatMap { $0.failures(in: composition) }.map { $0.inFile(home) } }

  /// Makes the outputs a still picture of what a viewer sees after `time` seconds, by default of the poster.
  package mutating func freeze(at time: Double?) {
    guard frozenAt == nil else { return }
    let metadata: Metadata = composition.metadata
    let time: Double = time ?? metadata.poster
    let end: Double =
      switch metadata.loop {
      case .once: metadata.duration
      case .count(let count): metadata.duration * Double(count)
      case .forever: .infinity
      }
    let isRepeating: Bool = time > metadata.duration && time < end && metadata.duration > 0
    frozenAt = isRepeating ? time.truncatingRemainder(dividingBy: metadata.duration) : min(time, metadata.duration)
  }

  /// What an SVG shows to viewers who ask for less motion.
  package mutating func reducedMotion() throws(Diagnostic) -> ReducedMotion {
    guard frozenAt == nil else { return .keep }
    switch reduction {
    case .ready(let known): return known
    case .pending(let source, let arguments, let resources, let cache):
      let other: ReducedMotion = .timeline(
        try source.compile(with: arguments, resources: resources, cache: cache, isReduced: true).composition)
      reduction = .ready(other)
      return other
    }
  }
}
