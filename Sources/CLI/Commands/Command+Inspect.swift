import WhorlPipeline
import WhorlSupport

extension Command {
  private static let node: Option = Option(
    name: "node", value: .text("ID"), help: "List this node's centre, size and opacity in each frame")
  private static let fps: Option = Option(name: "fps", value: .number("N", 0.001...1000), help: "Frames a second (60)")
  private static let json: Option = Option(name: "json", help: "Print JSON in place of tables")
  private static let plot: Option = Option(
    name: "plot", value: .path, help: "Write an SVG chart of the exact curves and the keys; - prints it alone")

  static let inspect: Command = Command(
    name: "inspect", summary: "Show a scene's markers, keys and errors, or a node frame by frame",
    operands: .scenes(upTo: 1), options: [node, fps, json, plot] + Option.compiling + [.linear],
    details: sceneDetails + "\nKeys and errors are those of keyframe JSON. Frames show the exact motion.",
    examples: ["whorl inspect hero", "whorl inspect hero --set bounce=0.3 --plot curves.svg"]
  ) { invocation throws(Diagnostic) in
    let destination: Destination = invocation.text(plot).map { $0 == "-" ? .standardOutput : .file($0) } ?? .folder(".")
    do throws(Diagnostic) { try destination.checkTakesSVG() } catch { return invocation.misuse(error) }
    var log: DiagnosticLog = DiagnosticLog(isStrict: invocation.has(.strict))
    var (delivery, text): (Delivery, String) = (Delivery(), "")
    let inputs: [String] = try invocation.forEachScene(log: &log) { _, compilation, log throws(Diagnostic) in
      let inspection: Inspection = try Inspection(
        compilation, node: invocation.text(node), rate: invocation.number(fps) ?? 60, log: &log)
      text = invocation.has(json) ? inspection.json : inspection.tables
      if let path: String = invocation.text(plot) { delivery.add(try MotionPlot(inspection.report).bytes(), at: path) }
    }
    guard Console.report(log) == .success else { return .failure }
    delivery.spare(inputs)
    try delivery.send(to: destination)
    if invocation.text(plot) != "-" { try Console.show(text) }
    return .success
  }
}
