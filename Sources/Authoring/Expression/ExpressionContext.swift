import WhorlSupport

/// Where an expression is written. That decides how much of the language it may use, and how its errors are worded.
package enum ExpressionContext {
  /// A string in a scene file, which has the whole language.
  case scene(any Variables)
  /// An argument of an animation, which has no text: parameters were inserted in its text beforehand.
  case animation

  var allowsText: Bool {
    if case .scene = self { true } else { false }
  }

  /// How many expressions may enclose each other, the outermost included. The limit keeps the parser's recursion short.
  var deepestNesting: Int { allowsText ? 23 : 25 }

  /// The error for finding something other than `wanted`.
  package func expected(_ wanted: String, at location: SourceLocation) -> Diagnostic {
    switch self {
    case .scene:
      .error("expected \(wanted) in this expression", at: location, hint: "expressions look like \"($size + 12) / 2\"")
    case .animation:
      .error(
        "expected \(wanted) in the animation", at: location,
        hint: "write it as in Swift: .spring(duration: 0.6).delay(1)")
    }
  }

  func nestedTooDeeply(at location: SourceLocation) -> Diagnostic {
    switch self {
    case .scene: .error("this expression is beyond the nesting limit of 24", at: location, hint: "simplify it")
    case .animation: expected("at most 24 levels of brackets", at: location)
    }
  }

  func notFinite(at location: SourceLocation) -> Diagnostic {
    switch self {
    case .scene:
      .error("this expression's value is not finite", at: SourceLocation(line: 1), hint: "does it divide by zero?")
    case .animation: expected("a number that keeps the result finite", at: location)
    }
  }
}
