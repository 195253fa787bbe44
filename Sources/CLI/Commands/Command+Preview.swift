import WhorlPipeline
import WhorlSupport
import WhorlSystem

extension Command {
  private static let watch: Option = Option(name: "watch", help: "Keep the page current as the scenes are saved")

  static let preview: Command = Command(
    name: "preview", summary: "Write a page that plays, slows and steps through scenes", operands: .scenes(),
    options: [.output("The page (preview.html), its folder, or - for standard output"), watch] + Option.compiling,
    details: sceneDetails + "\nThe page is one file. Open it in a browser; it needs no server.",
    examples: ["whorl preview hero --set bounce=0.3", "whorl preview ring flower -o site/motion.html"]
  ) { invocation throws(Diagnostic) in
    let destination: Destination = Destination(invocation.output)
    let path: String
    do throws(Diagnostic) {
      path = try pagePath(at: destination)
      if invocation.has(watch) { try checkWatchable(invocation.operands + [path]) }
    } catch {
      return invocation.misuse(error)
    }
    let preview: Preview = Preview(
      scenes: invocation.operands, arguments: invocation.arguments, options: invocation.pipelineOptions)
    let outcome: ExitCode = Console.report(preview.log)
    if invocation.has(watch) { return try keepCurrent(preview, at: path) }
    guard outcome == .success else { return outcome }
    var delivery: Delivery = Delivery()
    delivery.add(preview.page, at: path)
    delivery.spare(preview.paths)
    try delivery.send(to: destination)
    return .success
  }

  private static func pagePath(at destination: Destination) throws(Diagnostic) -> String {
    switch destination {
    case .standardOutput: return "-"
    case .folder(let folder): return FilePath.joined(folder, "preview.html")
    case .file(let path):
      guard destination.name == nil || [".html", ".htm"].contains(where: path.lowercased().hasSuffix) else {
        throw .error("\(path.quoted) is not the name of a page", hint: "end it with .html, or end a folder with /")
      }
      return path
    }
  }

  private static func checkWatchable(_ paths: [String]) throws(Diagnostic) {
    let stream: String? = paths.first { $0 == "-" || $0.hasPrefix("/dev/std") || Files.kind(of: $0) == .other }
    guard let stream: String else { return }
    throw .error("--watch needs ordinary files, and \(stream.quoted) is a stream", hint: "name a file, or drop --watch")
  }

  private static func keepCurrent(_ preview: Preview, at path: String) throws(Diagnostic) -> ExitCode {
    Interruption.expect()
    var watch: PreviewWatch = try PreviewWatch(preview, path: path)
    Console.say("watching; open \(path.printable) in a browser, and press Ctrl-C to stop")
    do {
      while Interruption.wait(milliseconds: PreviewWatch.intervalInMilliseconds) {
        guard try watch.poll() else { continue }
        let isGood: Bool = Console.report(watch.preview.log) == .success
        Console.say("updated \(path.printable)" + (isGood ? "" : " with the error"))
      }
    } catch {
      try? watch.end()
      throw error
    }
    try watch.end()
    return .success
  }
}
