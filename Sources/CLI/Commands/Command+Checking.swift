import WhorlPipeline
import WhorlSupport
import WhorlSystem

extension Command {
  static let check: Command = Command(
    name: "check", summary: "Test the motion against the scene's own expectations", operands: .scenes(),
    options: Option.compiling, details: sceneDetails + "\nA scene that expects nothing fails.",
    examples: ["whorl check hero", "whorl check hero --set bounce=0 --strict"]
  ) { invocation throws(Diagnostic) in
    var log: DiagnosticLog = DiagnosticLog(isStrict: invocation.has(.strict))
    try invocation.forEachScene(log: &log) { input, compilation, log throws(Diagnostic) in
      let count: Int = compilation.expectationCount
      guard count > 0 else {
        throw Diagnostic.error(
          "the scene expects nothing, so there is nothing to check",
          hint: #"add "expect": [{ "node": "dot", "measure": "width", "from": 20, "to": 40 }]"#
        ).inFile(input.label)
      }
      let failures: [Diagnostic] = compilation.failures
      log.add(failures, inFile: input.label)
      if failures.isEmpty {
        try Console.show("\(input.label.printable): \(TextLayout.counted(count, "expectation")) met")
      }
    }
    return Console.report(log)
  }

  static let validate: Command = Command(
    name: "validate", summary: "Find what would break anyone's SVG, Lottie, keyframe or scene file",
    operands: Operands(placeholder: "FILE...", count: 1...Int.max, takesPaths: true), options: Option.compiling,
    details: "The kind of each FILE is told from its content; - is standard input.\n"
      + "Only --strict concerns files other than scenes.",
    examples: ["whorl validate ring.svg ring.lottie.json"]
  ) { invocation throws(Diagnostic) in
    var outcome: ExitCode = .success
    for operand in invocation.operands {
      let label: String = operand == "-" ? "<stdin>" : operand
      var log: DiagnosticLog = DiagnosticLog(isStrict: invocation.has(.strict))
      let kind: String? = log.attempt { log throws(Diagnostic) in
        do throws(Diagnostic) {
          return try examine(operand == "-" ? nil : operand, invocation, log: &log)
        } catch {
          throw error.inFile(label)
        }
      }
      if Console.report(log) == .success, let kind: String {
        try Console.show("\(label.printable): valid \(kind)")
      } else {
        outcome = .failure
      }
    }
    return outcome
  }

  private static let validationLimit: Int = 64_000_000

  /// Logs what is wrong with a file, or with standard input, and returns what kind of file it is.
  private static func examine(
    _ path: String?, _ invocation: Invocation, log: inout DiagnosticLog
  ) throws(Diagnostic) -> String {
    let bytes: [UInt8] =
      if let path: String { try Files.read(path, limit: validationLimit) } else {
        try Files.readStandardInput(limit: validationLimit)
      }
    return try Validation.examine(
      bytes, path: path, arguments: invocation.arguments, options: invocation.pipelineOptions, log: &log)
  }
}
