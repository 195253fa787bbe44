import WhorlKeyframes
import WhorlSceneFile
import WhorlSupport

/// `whorl schema`.
struct SchemaCommand: Command {
  private enum Subject: String, ChoiceOperand { case scene, keyframes }

  static let syntax: CommandSyntax = .init(
    name: "schema",
    summary: "Print the JSON Schema of scene files or keyframe files",
    operands: Subject.operands,
    examples: ["whorl schema scene > scene.schema.json"])

  private let subject: Subject

  init(_ invocation: Invocation) throws(Diagnostic) {
    subject = try Subject(operandOf: invocation)
  }

  func run() throws(Diagnostic) -> ExitCode {
    let schema =
      switch subject {
      case .scene: SceneSource.schema
      case .keyframes: KeyframeFile.schema
      }
    try Console.show(schema.hasSuffix("\n") ? String(schema.dropLast()) : schema)
    return .success
  }
}
