import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

/// `whorl preview`.
struct PreviewCommand: Command {
  private static let pageName: String = "preview.html"
  private static let watchOption: Option = .init(name: "watch", help: "Keep the page current as the scenes are saved")
  private static let serveOption: Option = .init(
    name: "serve", help: "Serve the page to this computer, with a control for each parameter")
  private static let portOption: Option = .init(
    name: "port", value: .count(Listener.ports), help: "The port for --serve (any free one)")

  static let syntax: CommandSyntax = .init(
    name: "preview",
    summary: "Write a page that plays, slows and steps through scenes",
    operands: .init(
      placeholder: "SCENE...", count: 0...Int.max, completions: { SceneSource.templateNames }, takesPaths: true),
    options: [.output("The page (\(pageName)), its folder, or - for standard output")]
      + [watchOption, serveOption, portOption] + Option.compiling,
    details: SceneOperands.help + "\nThe page is one file. Open it in a browser; it needs no server."
      + "\nWith --serve, nothing is written, and without a SCENE the page shows all the templates.",
    examples: ["whorl preview hero --set bounce=0.3", "whorl preview ring flower -o site/motion.html"])

  private let invocation: Invocation
  private let scenes: SceneOperands
  private let destination: Destination
  private let pagePath: String
  private let watches: Bool

  init(_ invocation: Invocation) throws(Diagnostic) {
    try Self.checkServing(invocation)
    self.invocation = invocation
    scenes = SceneOperands(invocation)
    destination = Destination(invocation.output)
    pagePath = destination.path(forFileNamed: Self.pageName)
    watches = invocation.has(Self.watchOption)

    if let path = destination.ordinaryFile, ![".html", ".htm"].contains(where: path.lowercased().hasSuffix) {
      throw .error("\(path.quoted) is not the name of a page", hint: "end it with .html, or end a folder with /")
    }
    if watches { try (scenes.operands.map(\.text) + [pagePath]).checkWatchable() }
  }

  func run() throws(Diagnostic) -> ExitCode {
    if invocation.has(Self.serveOption) { return try serve() }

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

  /// Answers the browser until a signal ends the command.
  private func serve() throws(Diagnostic) -> ExitCode {
    let served = try ServedScene.all(for: invocation)
    let listener = try Listener(port: invocation.text(Self.portOption).flatMap { UInt16($0) })
    let room = ControlRoom(scenes: served, port: listener.port)

    Console.say("serving; open this address in a browser, and press Ctrl-C to stop")
    try Console.show(room.address)
    listener.serve(room.answer)
    return .success
  }

  private static func checkServing(_ invocation: Invocation) throws(Diagnostic) {
    if invocation.has(serveOption) {
      guard let other = [watchOption, .output("")].first(where: invocation.has) else { return }
      throw .error("--serve writes no page, so it takes no --\(other.name)", hint: "drop one of the two")
    }
    if invocation.has(portOption) { throw .error("--port needs --serve", hint: "add --serve") }
    if invocation.operands.isEmpty { throw .error("SCENE is missing", hint: "for example: \(syntax.examples[0])") }
  }
}
