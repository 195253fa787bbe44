import WhorlPipeline
import WhorlSupport

/// `whorl inspect`.
struct InspectCommand: Command {
  private static let defaultFrameRate: Double = 60.0

  private static let nodeOption: Option = .init(
    name: "node", value: .text(placeholder: "ID"), help: "List this node's centre, size and opacity in each frame")
  private static let frameRateOption: Option = .init(
    name: "fps", value: .number(placeholder: "N", 0.001...1000), help: "Frames a second (\(defaultFrameRate.plain))")
  private static let jsonOption: Option = .init(name: "json", help: "Print JSON in place of tables")
  private static let plotOption: Option = .init(
    name: "plot", value: .path, help: "Write an SVG chart of the exact curves and the keys; - prints it alone")

  static let syntax: CommandSyntax = .init(
    name: "inspect",
    summary: "Show a scene's markers, keys and errors, or a node frame by frame",
    operands: .oneScene,
    options: [nodeOption, frameRateOption, jsonOption, plotOption] + Option.compiling + [.linear],
    details: SceneOperands.help + "\nKeys and errors are those of keyframe JSON. Frames show the exact motion.",
    examples: ["whorl inspect hero", "whorl inspect hero --set bounce=0.3 --plot curves.svg"])

  private let scenes: SceneOperands
  private let node: String?
  private let frameRate: Double
  private let printsJSON: Bool
  private let plotPath: String?

  init(_ invocation: Invocation) throws(Diagnostic) {
    scenes = SceneOperands(invocation)
    node = invocation.text(Self.nodeOption)
    frameRate = invocation.number(Self.frameRateOption) ?? Self.defaultFrameRate
    printsJSON = invocation.has(Self.jsonOption)
    plotPath = invocation.text(Self.plotOption)
    try plotDestination?.checkEnding(suits: [MotionPlot.format])
  }

  func run() throws(Diagnostic) -> ExitCode {
    var log = DiagnosticLog(isStrict: scenes.options.isStrict)
    var delivery = Delivery()
    var text = ""

    let inputs = try scenes.compileEach(log: &log) { _, compilation, log throws(Diagnostic) in
      let inspection = try Inspection(compilation, node: node, frameRate: frameRate)
      text = printsJSON ? inspection.json.asPrintableJSON : inspection.tables
      if let plotPath { delivery.add(try MotionPlot(inspection.report).bytes(), at: plotPath) }
    }
    guard Console.report(log) == .success else { return .failure }

    delivery.protectFromOverwrite(inputs)
    try plotDestination?.send(delivery)
    if plotDestination != .standardOutput { try Console.show(text) }
    return .success
  }

  /// Unlike `-o`, `--plot` never names a folder.
  private var plotDestination: Destination? {
    plotPath.map { $0 == "-" ? .standardOutput : .file($0) }
  }
}
