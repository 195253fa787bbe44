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
  /// The declaration with each `var()` replaced by its variable, or else by its fallback. A declaration that cannot be
  /// resolved stays as it is.
  func resolvingVariables(in variables: CSSVariables?) -> CSSDeclaration {
    var substitution = Substitution()
    var resolved = self
    resolved.value = substitution.resolve(value, in: variables) ?? value
    return resolved
  }
}

/// The replacing of the variables in one value.
private struct Substitution {
  /// How many `var()` one value may lead to, which also ends a cycle.
  private static let callLimit: Int = 16
  /// A longer text is resolved only if all of it is one `var()`, so that variables cannot multiply a value's length.
  /// Path data and embedded images are not searched either.
  private static let lengthLimit: Int = 1000

  private var callCount: Int = 0

  mutating func resolve(_ text: XMLText, in scope: CSSVariables?) -> XMLText? {
    if let arguments = text.arguments(ofFunction: "var") { return value(ofCall: arguments, in: scope) }
    guard text.count <= Self.lengthLimit, text.bytes.contains(UInt8(ascii: "(")),
      let start = text.indices.first(where: { text[$0...].hasPrefixIgnoringCase("var(") })
    else { return text }

    let (arguments, rest) = text[start...].dropFirst("var(".utf8.count).cutOutsideBrackets(at: ")")
    guard let rest, let value = value(ofCall: arguments, in: scope), let tail = resolve(rest, in: scope),
      value.count + tail.count <= Self.lengthLimit
    else { return nil }
    // The space keeps a number from joining a unit that follows the call, which CSS does not allow either.
    return XMLText("\(text[..<start])\(value) \(tail)").trimmed
  }

  private mutating func value(ofCall arguments: XMLText, in scope: CSSVariables?) -> XMLText? {
    callCount += 1
    guard callCount <= Self.callLimit else { return nil }

    let (name, fallback) = arguments.cutOutsideBrackets(at: ",")
    if let declared = scope?.lookUp(name.trimmed) { return resolve(declared.value, in: declared.scope) }
    guard let fallback else { return nil }
    return resolve(fallback.trimmed, in: scope)
  }
}
