import WhorlSupport
import WhorlSystem

/// Tells in the user's terms why their files did not compile.
struct CompilerReport {
  /// Later errors are often consequences of the first.
  private static let mostErrors: Int = 5
  private static let supportHint: String = "docs/record.md lists what is supported"

  let text: ProgramText

  /// - Parameter folder: The temporary folder that the compiler worked in.
  /// - Returns: At least one error.
  func errors(of outcome: Program.Outcome, folder: String) -> [Diagnostic] {
    if let error = Self.error(forLimit: outcome.ending) { return [error.inFile(text.files[0].path)] }

    let messages = CompilerMessage.errors(in: outcome.messages, files: text.aliases).filter { $0.file != nil }
    let inUsersCode = messages.filter { $0.file != ProgramText.addedCodeAlias }
    var errors: [Diagnostic] = []
    for message in inUsersCode.isEmpty ? messages : inUsersCode where errors.count < Self.mostErrors {
      let error = text.relocating(diagnostic(for: message))
      if !errors.contains(where: { $0.message == error.message }) { errors.append(error) }
    }
    guard errors.isEmpty else { return errors }

    let failure = Diagnostic.error(
      "the compiler failed: \(Self.withUsersNames(outcome.cause(hiding: folder)))",
      hint: "check that swiftc builds other programs, and then remove the folder 'whorl' among your caches")
    return [failure.inFile(text.files[0].path)]
  }

  private func diagnostic(for message: CompilerMessage) -> Diagnostic {
    var error = Diagnostic.error(Self.withUsersNames(message.text), at: message.place)
    error.file = message.file
    let suggestion = message.notes.first { $0.hasPrefix("did you mean") }

    if message.file == ProgramText.addedCodeAlias, case .view(let name) = text.root.kind {
      error.message = "\(name)() cannot be recorded: \(error.message)"
      error.hint = "give its arguments, as in --view '\(name)(…)', or add a #Preview"
    } else if error.message == "no macro named 'Preview'" {
      // Every complete one was taken out before compiling.
      error.message = "this #Preview has no complete closure"
      error.hint = "check that its braces match"
    } else if error.message.hasPrefix("no such module") {
      error.message += ": Whorl's SwiftUI lacks this framework, or it is a module of your own"
      error.hint = "remove the import, and name the files that the view needs; \(Self.supportHint)"
    } else if namesSomethingMissing(error.message) {
      error.message += ": either Whorl's SwiftUI lacks this API, or it is declared in a file that was not named"
      error.hint = suggestion ?? "name every file that the view needs; \(Self.supportHint)"
    } else if !error.message.hasPrefix("expected ") {
      // A missing overload can show as any error but one of syntax.
      error.hint =
        suggestion ?? "if Xcode compiles this, Whorl's SwiftUI lacks this form of the API; \(Self.supportHint)"
    }
    return error
  }

  private func namesSomethingMissing(_ message: String) -> Bool {
    if ["cannot find ", "unknown attribute ", "no macro named "].contains(where: message.hasPrefix) { return true }
    if message.contains(" is not a member type of ") { return true }
    guard let owner = message.firstMatch(of: /type '([\w.]+).*' has no (?:dynamic )?member/)?.1 else { return false }

    // A view of the user's own gets its modifiers from SwiftUI, and so does a shape.
    let types = text.files.flatMap(\.outline.types).filter { $0.name == owner }
    return types.allSatisfy(\.isExtension) || types.contains { $0.isView || $0.conformances.contains("Shape") }
  }

  private static func withUsersNames(_ message: String) -> String {
    let frameworks = Module.otherFrameworks.map { (Module.standInName(for: $0), $0) }
    let clocks = [("_VirtualTimer", "Timer"), ("_VirtualQueue", "DispatchQueue"), ("_VirtualDeadline", "DispatchTime")]
    let names = frameworks + clocks + [(Module.swiftUI, "SwiftUI"), (ProgramText.rootViewName, "Preview")]
    return names.reduce(message) { $0.replacing($1.0, with: $1.1) }
  }

  private static func error(forLimit ending: Program.Ending) -> Diagnostic? {
    let hint = "split long expressions and bodies into smaller ones, and state the types of their numbers"
    return switch ending {
    case .outOfTime: .error("the compiler passed its limit of \(Compiler.limits.seconds.plain) s", hint: hint)
    case .outOfMemory:
      .error("the compiler passed its limit of \(Compiler.limits.bytesOfMemory.asByteCount) of memory", hint: hint)
    case .exited, .signalled: nil
    }
  }
}
