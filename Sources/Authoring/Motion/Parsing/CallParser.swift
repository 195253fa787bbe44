import WhorlExpression
import WhorlSupport

/// Reads a chain of calls such as `.spring(duration: 0.6).delay(1)`, without knowing what any of them means.
struct CallParser {
  // These limits are far beyond any real animation. They bound the work and the recursion that a text can cause.
  private static let longestChain: Int = 32
  private static let mostArguments: Int = 16
  private static let deepestNesting: Int = 4

  /// The types whose name may stand before a call, as in `Animation.bouncy`.
  private static let typeNames: [String] = ["Animation", "Spring", "UnitCurve"]

  private var scanner: ExpressionScanner

  /// The calls in `text`, of which there is at least one.
  static func chain(in text: String) throws(Diagnostic) -> [Call] {
    var parser = CallParser(scanner: ExpressionScanner(text))
    var calls = [try parser.call(depth: 0)]
    while parser.scanner.take(".") {
      guard calls.count < longestChain else { throw parser.expected("at most \(longestChain) modifiers") }
      calls.append(try parser.call(depth: 0))
    }

    guard parser.scanner.isAtEnd else { throw parser.expected("'.' or the end") }
    return calls
  }

  /// The one call in `text`.
  static func singleCall(in text: String) throws(Diagnostic) -> Call {
    let calls = try chain(in: text)
    guard calls.count == 1 else { throw .error("no modifier can stand here", at: calls[1].location, hint: "remove it") }
    return calls[0]
  }

  private mutating func call(depth: Int) throws(Diagnostic) -> Call {
    _ = scanner.take(".")
    var call = try callWithoutArguments()
    if call.name == "SwiftUI" && scanner.take(".") { call = try callWithoutArguments() }
    if Self.typeNames.contains(call.name) && scanner.take(".") { call = try callWithoutArguments() }
    guard scanner.take("(") && !scanner.take(")") else { return call }

    repeat {
      guard call.arguments.count < Self.mostArguments && depth < Self.deepestNesting else { throw expected("')'") }
      call.arguments.append(try argument(depth: depth))
      // Swift allows a comma after the last argument.
      guard scanner.take(",") || scanner.peek() == UInt8(ascii: ")") else { throw expected("',' or ')'") }
    } while !scanner.take(")")
    return call
  }

  private mutating func callWithoutArguments() throws(Diagnostic) -> Call {
    let location = scanner.location
    guard let name = takeName() else { throw expected("a name") }
    return Call(name: name, location: location)
  }

  private mutating func argument(depth: Int) throws(Diagnostic) -> Call.Argument {
    scanner.skipSpace()
    let location = scanner.location
    let label = takeLabel()

    scanner.skipSpace()
    let valueLocation = scanner.location
    return Call.Argument(label: label, location: location, value: try value(depth: depth), valueLocation: valueLocation)
  }

  private mutating func value(depth: Int) throws(Diagnostic) -> Call.Argument.Value {
    let startsWithDot = scanner.peek() == UInt8(ascii: ".") && !scanner.isAtNumber
    guard (startsWithDot || scanner.peek().isLatinLetter) && !scanner.isAtPi && !scanner.isAtCondition else {
      return .number(try ExpressionParser.takeArgument(from: &scanner))
    }

    // A name starts either arithmetic, as in `max(1, 2)`, or a nested call, as in `Spring(bounce: 0.2)`.
    if scanner.isAtFunctionCall, let number = try? ExpressionParser.takeArgument(from: &scanner) {
      return .number(number)
    }
    return .call(try call(depth: depth + 1))
  }

  private mutating func takeLabel() -> String? {
    let start = scanner.offset
    if let label = takeName(), scanner.take(":") { return label }
    scanner.offset = start
    return nil
  }

  /// A name may hold hyphens, for the sake of CSS's `cubic-bezier`.
  private mutating func takeName() -> String? {
    guard scanner.peek().isLatinLetter else { return nil }
    return scanner.take { $0.isLatinLetter || $0.isDecimalDigit || $0 == UInt8(ascii: "-") }
  }

  private func expected(_ wanted: String) -> Diagnostic {
    ExpressionContext.animation.expected(wanted, at: scanner.location)
  }
}
