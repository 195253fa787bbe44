import WhorlPipeline
import WhorlSceneFile
import WhorlSystem

/// Hints for a parameter's value that was given without `--set`.
extension Invocation {
  /// The hint for an operand of the form `NAME=VALUE`, unless a file has that name.
  func setHint(forAssignment operand: String) -> String? {
    let name = operand.prefix(while: \.isWordCharacter)
    let isAssignment = !name.isEmpty && operand.dropFirst(name.count).first == "="
    guard isAssignment && takesSet && Files.kind(of: operand) == nil else { return nil }
    return Self.hint(setting: operand)
  }

  /// The hint for `--NAME VALUE` or `--NAME=VALUE`, if a scene on the command line has that parameter.
  func setHint(forOption word: String, before rest: [String]) -> String? {
    let assignment = String(word.drop { $0 == "-" })
    let name = String(assignment.prefix { $0 != "=" })
    guard anyScene(among: operands.map(\.text) + rest, hasParameter: name) else { return nil }

    if assignment.contains("=") { return Self.hint(setting: assignment) }
    let value = rest.first.flatMap { $0.hasPrefix("--") ? nil : $0 }
    return Self.hint(setting: "\(name)=\(value ?? "VALUE")")
  }

  /// The hint for a file of artwork after a scene that takes one.
  func setHint(forArtwork operand: String) -> String? {
    guard let format = FormatTable.standard.format(forEndingOf: operand), format.traits.contains(.artwork),
      anyScene(among: operands.map(\.text), hasParameter: "file")
    else { return nil }
    return Self.hint(setting: "file=\(operand)")
  }

  private var takesSet: Bool {
    syntax.options.contains { $0.name == Option.set.name }
  }

  private func anyScene(among words: [String], hasParameter name: String) -> Bool {
    guard takesSet else { return false }

    return words.contains { word in
      // Reading a stream would wait for it, so only templates and ordinary files are looked at.
      guard SceneSource.templateNames.contains(word) || Files.kind(of: word) == .file,
        let input = try? SceneInput.named(word)
      else { return false }
      return input.parameters.contains { $0.name == name }
    }
  }

  private static func hint(setting assignment: String) -> String {
    let needsQuotes = !assignment.allSatisfy { $0.isWordCharacter || "=-+.,:/%#".contains($0) }
    return "write --set \(needsQuotes ? assignment.shellQuoted : assignment)"
  }
}
