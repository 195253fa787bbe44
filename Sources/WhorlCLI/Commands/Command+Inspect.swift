import WhorlComposition
import WhorlKit
import WhorlSyntax

extension Command {
  private static let node: Option = Option(
    name: "node", value: .text("ID"), help: "List this node's centre, size and opacity in each frame")
  private static let fps: Option = Option(name: "fps", value: .number("N", 0.001...1000), help: "Frames a second (60)")
  private static let json: Option = Option(name: "json", help: "Print JSON in place of tables")
  private static let plot: Option = Option(
    name: "plot", value: .path, help: "Write an SVG chart of the exact curves and the keys; - prints it alone")
  private static let frameLimit: Double = 250_000

  static let inspect: Command = Command(
    name: "inspect", summary: "Show a scene's markers, keys and errors, or a node frame by frame",
    operands: .scenes(upTo: 1), options: [node, fps, json, plot] + Option.compiling + [.linear],
    details: sceneDetails + "\nKeys and errors are those of keyframe JSON. Frames show the exact motion.",
    examples: ["whorl inspect hero", "whorl inspect hero --set bounce=0.3 --plot curves.svg"]
  ) { invocation throws(Diagnostic) in
    var log: DiagnosticLog = DiagnosticLog(isStrict: invocation.has(.strict))
    var (delivery, text): (Delivery, String) = (Delivery(), "")
    let inputs: [String] = try invocation.forEachScene(log: &log) { _, compilation, log throws(Diagnostic) in
      let report: MotionReport = try MotionReport(compilation, node: invocation.text(node), log: &log)
      var inspection: Inspection = Inspection(report: report, ids: compilation.composition.ids)
      if let id: String = invocation.text(node),
        let gauge: (Double) -> Measurement = compilation.composition.gauge(for: id)
      {
        let times: [Double] = try frameTimes(duration: report.header.duration, rate: invocation.number(fps) ?? 60)
        inspection.node = (id, times.map { ($0, gauge(compilation.frozenAt ?? $0)) })
      }
      text = invocation.has(json) ? inspection.json : inspection.tables
      if let path: String = invocation.text(plot) { delivery.add(try MotionPlot(report).bytes(), at: path) }
    }
    guard Console.report(log) == .success else { return .failure }
    delivery.spare(inputs)
    try delivery.send(to: invocation.text(plot).map { $0 == "-" ? .standardOutput : .file($0) } ?? .folder("."))
    if invocation.text(plot) != "-" { try Console.show(text) }
    return .success
  }

  /// The last is the end, whether or not a frame falls on it.
  private static func frameTimes(duration: Double, rate: Double) throws(Diagnostic) -> [Double] {
    let last: Double = max(0, (duration * rate - 1e-6).rounded(.up))
    guard last <= frameLimit else {
      throw .error("there would be more frames than the limit of \(frameLimit.plain)", hint: "lower --fps")
    }
    return (0...Int(last)).map { min(duration, Double($0) / rate) }
  }
}
