import WhorlPipeline
import WhorlSceneFile
import WhorlSystem

/// Hints for a parameter's value that was given without `--set`.
extension Invocation {
  private var takesValues: Bool { command.options.contains { $0.name == Option.set.name } }

  /// For `NAME=VALUE`, unless a file has that name.
  func hint(forOperand operand: String) -> String? {
    let name: Substring = operand.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
    guard !name.isEmpty && operand.dropFirst(name.count).first == "=" && takesValues && Files.kind(of: operand) == nil
    else { return nil }
    return Invocation.hint(setting: operand)
  }

  /// For `--NAME VALUE` or `--NAME=VALUE`, if a scene on the command line has that parameter.
  func hint(forOption word: String, before rest: [String]) -> String? {
    let assignment: String = String(word.drop { $0 == "-" })
    guard anyScene(among: operands + rest, has: String(assignment.prefix { $0 != "=" })) else { return nil }
    guard !assignment.contains("=") else { return Invocation.hint(setting: assignment) }
    let value: String? = rest.first.flatMap { $0.hasPrefix("--") ? nil : $0 }
    return Invocation.hint(setting: "\(assignment)=\(value ?? "VALUE")")
  }

  /// For an SVG file after a scene that takes one.
  func hint(forArtwork operand: String) -> String? {
    guard OutputFormat(endingOf: operand) == .svg && anyScene(among: operands, has: "file") else { return nil }
    return Invocation.hint(setting: "file=\(operand)")
  }

  private func anyScene(among words: [String], has parameter: String) -> Bool {
    takesValues
      && words.contains { word in
        // Reading a stream would wait for it.
        guard SceneSource.templateNames.contains(word) || Files.kind(of: word) == .file else { return false }
        return (try? SceneInput.named(word))?.parameters.contains { $0.name == parameter } == true
      }
  }

  private static func hint(setting assignment: String) -> String {
    let isPlain: Bool = assignment.allSatisfy { $0.isLetter || $0.isNumber || "=_-+.,:/%#".contains($0) }
    return "write --set \(isPlain ? assignment : Shell.literal(assignment))"
  }
}
