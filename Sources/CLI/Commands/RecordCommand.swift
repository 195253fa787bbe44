import WhorlPipeline
import WhorlRecorder
import WhorlSupport
import WhorlSystem

/// `whorl record`.
struct RecordCommand: Command {
  private static let watchOption: Option = .init(name: "watch", help: "Record again whenever a file is saved")
  private static let toleranceOption: Option = .init(
    name: Option.tolerance.name, value: Option.tolerance.value, help: "How far a point may stray (0.1)")
  /// The options of `export` that mean nothing here, and what to do instead.
  private static let hintsForMissingOptions: [String: String] = [
    "--set": "Swift source has no parameters to set; give the view its arguments, as in --view 'Ring(progress: 0.8)'",
    "--interactive": "a recording has no named steps for a click to play; --tap records what a tap does",
  ]
  /// A recording's tolerance does not depend on its size, so that option has other help.
  private static let exportOptions: [Option] = ExportCommand.options
    .filter { hintsForMissingOptions["--\($0.name)"] == nil }
    .map { $0.name == toleranceOption.name ? toleranceOption : $0 }

  static let syntax: CommandSyntax = .init(
    name: "record",
    summary: "Run SwiftUI source, and write its motion as export does",
    operands: .init(placeholder: "FILE.swift...", count: 1...Int.max, takesPaths: true),
    options: Option.recording + [watchOption] + exportOptions,
    hintsForMissingOptions: hintsForMissingOptions,
    details: """
      This command runs the code that it is given, with your rights. Record only files that you trust.
      It needs swiftc. The files are compiled together, and the output is named after the first.
      """,
    examples: [
      "whorl record Spinner.swift -o spinner.svg",
      "whorl record Ring.swift Theme.swift --view 'Ring(progress: 0.8)' --size 200x200 -f svg,lottie",
      "whorl record Player.swift --tap 1@Play --tap 3 --assets Assets.xcassets --watch",
    ])

  private let recorder: Recorder
  private let export: SceneExport
  private let watches: Bool

  init(_ invocation: Invocation) throws(Diagnostic) {
    export = try SceneExport(invocation, formats: invocation.formats, sceneCount: 1)
    watches = invocation.has(Self.watchOption)

    var recorder = invocation.recorder
    recorder.options.appearances = export.appearances
    self.recorder = recorder

    if watches { try (recorder.paths + [invocation.output ?? "."]).checkWatchable() }
    if let other = recorder.paths.first(where: { !$0.lowercased().hasSuffix(".swift") }) {
      throw .error(
        "\(other.quoted) is not the name of a Swift file",
        hint: "name files that end in .swift; 'whorl export' takes scenes, templates, Lottie and SVG")
    }
  }

  func run() -> ExitCode {
    guard watches else { return record().exitCode }

    Interruption.countsAsSuccess()
    var watch = FileWatch(namedPaths + [recorder.options.assetFolder].compactMap { $0 })
    while true {
      watch.add(record().otherPaths)
      Console.say("watching; press Ctrl-C to stop")
      watch.waitForChange()
    }
  }

  /// The files that the command line names. A font may be a family instead, which is at no path.
  private var namedPaths: [String] { recorder.paths + [recorder.options.font].compactMap { $0 } }

  /// Records once, and reports how that went. `otherPaths` are the files that it turned out to depend on.
  private func record() -> (exitCode: ExitCode, otherPaths: [String]) {
    var otherPaths: [String] = []
    do {
      switch try recorder.record(announce: { Console.say($0.printable) }) {
      case .errors(let errors):
        for error in errors { Console.say(error.description) }
      case .motion(let file, let assetPaths):
        otherPaths = assetPaths
        return (try export.run([SceneInput(recording: file, files: namedPaths + assetPaths)]), otherPaths)
      }
    } catch {
      Console.say(error.description)
      // An asset that could not be read is worth watching too.
      if let file = error.file { otherPaths.append(file) }
    }
    return (.failure, otherPaths)
  }
}
