/// The custom properties that one element declares, and those that it inherits.
final class CSSVariables {
  private let own: [XMLText: XMLText]
  private let outer: CSSVariables?

  /// Fails if the element declares none of its own. `declarations` come weakest first.
  init?(_ declarations: [CSSDeclaration], outer: CSSVariables?) {
    var own: [XMLText: XMLText] = [:]
    for declaration in declarations where declaration.name.hasPrefix("--") { own[declaration.name] = declaration.value }
    guard !own.isEmpty else { return nil }
    self.own = own
    self.outer = outer
  }

  /// A variable's value, and the element's variables that declare it, among which that value is resolved in turn.
  fileprivate func lookUp(_ name: XMLText) -> (value: XMLText, scope: CSSVariables)? {
    for scope in sequence(first: self, next: \.outer) {
      if let value = scope.own[name] { return (value, scope) }
    }
    return nil
  }
}

extension CSSDeclaration {
  /// How many variables may lead on to each other, which also ends a cycle.
  private static let variableDepthLimit: Int = 8

  /// If the value is one `var()`, the declaration with its variable, or else its fallback, in its place. Any other
  /// declaration, and one that cannot be resolved, stays as it is.
  func resolvingVariable(in variables: CSSVariables?) -> CSSDeclaration {
    var resolved = self
    var scope = variables
    for _ in 0..<Self.variableDepthLimit {
      guard let call = resolved.value.after(prefix: "var(") else { return resolved }
      guard call.firstIndexOutsideBrackets(of: ")") == call.endIndex - 1 else { return self }

      let (name, fallback) = call.dropLast().cutOutsideBrackets(at: ",")
      if let declared = scope?.lookUp(name.trimmed) {
        resolved.value = declared.value
        scope = declared.scope
      } else {
        guard let fallback else { return self }
        resolved.value = fallback.trimmed
      }
    }
    return self
  }
}
