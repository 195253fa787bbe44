import WhorlFiles
import WhorlKit
import WhorlSceneFile
import WhorlSyntax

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
          return try examine(operand == "-" ? nil : operand, label: label, invocation, log: &log)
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
    _ path: String?, label: String, _ invocation: Invocation, log: inout DiagnosticLog
  ) throws(Diagnostic) -> String {
    let bytes: [UInt8] =
      if let path: String { try Files.read(path, limit: validationLimit) } else {
        try Files.readStandardInput(limit: validationLimit)
      }
    if bytes.starts(with: [0x1F, 0x8B]) {
      throw .error("the file is compressed with gzip", hint: "unpack it first: gunzip < FILE | whorl validate -")
    }
    switch try FileKind(of: bytes) {
    case .output(let format):
      log.add(format.check(bytes, isOwn: false), inFile: label)
      return [.svg: "SVG", .lottie: "Lottie", .dotlottie: "dotLottie"][format] ?? "keyframe file"
    case .scene:
      let input: SceneInput = try SceneInput(bytes: bytes, path: path)
      try invocation.arguments.checkNames(among: input.parameters.map(\.name))
      var compilation: Compilation = try Compilation(
        input, arguments: invocation.arguments, name: input.name, options: invocation.pipelineOptions,
        resources: Resources(), log: &log)
      _ = try compilation.outputs([.svg], log: &log)
      return "scene"
    case .otherJSON:
      throw .error(
        "this JSON is not a Lottie, keyframe or scene file", at: Place(line: 1),
        hint: #"Lottie has "layers", a keyframe file "format": "whorl.keyframes", and a scene "whorl": 1"#)
    }
  }
}
