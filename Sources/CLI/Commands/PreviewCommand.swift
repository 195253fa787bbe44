import WhorlPipeline
import WhorlSupport
import WhorlSystem

/// `whorl preview`.
struct PreviewCommand: Command {
  private static let pageName: String = "preview.html"
  private static let watchOption: Option = .init(name: "watch", help: "Keep the page current as the scenes are saved")

  static let syntax: CommandSyntax = .init(
    name: "preview",
    summary: "Write a page that plays, slows and steps through scenes",
    operands: .scenes,
    options: [.output("The page (\(pageName)), its folder, or - for standard output"), watchOption] + Option.compiling,
    details: SceneOperands.help + "\nThe page is one file. Open it in a browser; it needs no server.",
    examples: ["whorl preview hero --set bounce=0.3", "whorl preview ring flower -o site/motion.html"])

  private let scenes: SceneOperands
  private let destination: Destination
  private let pagePath: String
  private let watches: Bool

  init(_ invocation: Invocation) throws(Diagnostic) {
    scenes = SceneOperands(invocation)
    destination = Destination(invocation.output)
    pagePath = destination.path(forFileNamed: Self.pageName)
    watches = invocation.has(Self.watchOption)

    if let path = destination.ordinaryFile, ![".html", ".htm"].contains(where: path.lowercased().hasSuffix) {
      throw .error("\(path.quoted) is not the name of a page", hint: "end it with .html, or end a folder with /")
    }
    if watches, let stream = (scenes.operands.map(\.text) + [pagePath]).first(where: Self.isStream) {
      throw .error(
        "--watch needs ordinary files, and \(stream.quoted) is a stream", hint: "name a file, or drop --watch")
    }
  }

  func run() throws(Diagnostic) -> ExitCode {
    let preview = Preview(scenes)
    let outcome = Console.report(preview.log)

    // A watch starts even with errors, which its page shows until they are mended.
    if watches {
      try keepCurrent(preview)
      return .success
    }
    guard outcome == .success else { return outcome }

    var delivery = Delivery()
    delivery.add(PreviewPage.html(showing: preview.content), at: pagePath)
    delivery.protectFromOverwrite(preview.paths)
    try destination.send(delivery)
    return .success
  }

  /// Updates the page until the user stops the command.
  private func keepCurrent(_ preview: Preview) throws(Diagnostic) {
    StopRequest.startListening()
    var watch = try PreviewWatch(preview, path: pagePath)
    Console.say("watching; open \(pagePath.printable) in a browser, and press Ctrl-C to stop")

    do {
      while !StopRequest.arrives(within: PreviewWatch.pollInterval) {
        guard try watch.poll() else { continue }
        let hasErrors = Console.report(watch.preview.log) != .success
        Console.say("updated \(pagePath.printable)" + (hasErrors ? " with the error" : ""))
      }
    } catch {
      try? watch.end()
      throw error
    }
    try watch.end()
  }

  private static func isStream(_ path: String) -> Bool {
    path == "-" || path.hasPrefix("/dev/std") || Files.kind(of: path) == .other
  }
}
