import WhorlPipeline
import WhorlSupport

/// `whorl check`.
struct CheckCommand: Command {
  static let syntax: CommandSyntax = .init(
    name: "check",
    summary: "Test the motion against the scene's own expectations",
    operands: .scenes,
    options: Option.compiling,
    details: SceneOperands.help + "\nA scene that expects nothing fails.",
    examples: ["whorl check hero", "whorl check hero --set bounce=0 --strict"])

  private static let refusal: Diagnostic = .error(
    "this is finished motion, and only a scene can hold expectations",
    hint: #"play it in a scene's "animation" node and add "expect" there, or look for faults with 'whorl validate'"#)

  private let scenes: SceneOperands

  init(_ invocation: Invocation) {
    scenes = SceneOperands(invocation)
  }

  func run() throws(Diagnostic) -> ExitCode {
    var log = DiagnosticLog(isStrict: scenes.options.isStrict)
    try scenes.compileEach(log: &log) { input, compilation, log throws(Diagnostic) in
      guard input.isScene else { throw Self.refusal.inFile(input.label) }
      try check(compilation, log: &log)
    }
    return Console.report(log)
  }

  private func check(_ compilation: Compilation, log: inout DiagnosticLog) throws(Diagnostic) {
    guard compilation.expectationCount > 0 else {
      throw Diagnostic.error(
        "the scene expects nothing, so there is nothing to check",
        hint: #"add "expect": [{ "node": "dot", "measure": "width", "from": 20, "to": 40 }]"#
      ).inFile(compilation.label)
    }

    let failures = compilation.failures
    log.add(failures, inFile: compilation.label)
    if failures.isEmpty {
      let expectations = TextLayout.counted(compilation.expectationCount, "expectation")
      try Console.show("\(compilation.label.printable): \(expectations) met")
    }
  }
}
