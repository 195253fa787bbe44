import Foundation
import WhorlGeometry
import WhorlSupport

/// Evaluates the arithmetic in a scene file's strings. An error's place is a column of the text, on line 1.
struct Expression {
  static let functions: [String] = ["min", "max", "abs", "floor", "ceil", "round", "sqrt", "sin", "cos", "mod"]
  /// Makes 0.285 × 100 round as 28.5 does, although in binary it falls short. Counting digits allow the same.
  private static let slack: Double = 1e-9

  private var scanner: NumberScanner
  private let bindings: Bindings
  private var depth: Int = 0
  /// Inside a branch that is not taken, where dividing by zero does no harm.
  private var isIdle: Bool = false

  init(_ text: String, bindings: Bindings) {
    self.scanner = NumberScanner(text)
    self.bindings = bindings
  }

  static func isName(_ utf8: some Collection<UInt8>) -> Bool {
    utf8.first.map(isLetter) == true && utf8.allSatisfy { isLetter($0) || $0 &- 0x30 < 10 }
  }

  private static func isLetter(_ byte: UInt8) -> Bool { (byte | 0x20) &- 0x61 < 26 || byte == 0x5F }

  /// The whole text as one expression.
  mutating func value() throws(Diagnostic) -> JSON.Value {
    let value: JSON.Value = try conditional()
    guard next == nil else { throw expected("an operator") }
    return value
  }

  /// The text with `$name`, `$(expression)` and `$$` replaced. With a `column` of the result, it stops there, and
  /// `place` is then where that came from.
  mutating func interpolated(upTo column: Int = .max) throws(Diagnostic) -> String {
    var result: TextBuffer = TextBuffer(capacity: scanner.bytes.count + 16)
    while scanner.offset < scanner.bytes.count && result.count < column - 1 {
      let start: Int = scanner.offset
      guard scanner.take("$") else {
        result.add(byte: scanner.bytes[start])
        scanner.offset += 1
        continue
      }
      let following: UInt8 = scanner.offset < scanner.bytes.count ? scanner.bytes[scanner.offset] : 0
      guard following == UInt8(ascii: "(") || Expression.isLetter(following) else {
        _ = scanner.take("$")
        result.add(byte: 0x24)
        continue
      }
      if following != UInt8(ascii: "(") { scanner.offset = start }
      switch try primary() {
      case .number(let number): result.add(number, decimals: Double.maximumDecimals)
      case .string(let text): result.add(text)
      case .bool(let flag): result.add("\(flag)")
      default:
        scanner.offset = start
        throw .error("a list or an object cannot be inserted in text", at: place, hint: "use it as the whole value")
      }
      guard result.count <= SceneSource.sizeLimit else {
        throw .error("this text grows beyond the file size limit", at: place, hint: "insert less")
      }
      if result.count >= column {
        scanner.offset = start
        break
      }
    }
    return result.string
  }

  var place: SourceLocation {
    SourceLocation(line: 1, column: scanner.bytes[..<scanner.offset].count { $0 & 0xC0 != 0x80 } + 1)
  }

  private var next: UInt8? {
    mutating get {
      while scanner.offset < scanner.bytes.count && scanner.bytes[scanner.offset] <= 0x20 { scanner.offset += 1 }
      return scanner.offset < scanner.bytes.count ? scanner.bytes[scanner.offset] : nil
    }
  }

  private mutating func take(_ symbol: StaticString) -> Bool {
    guard next == symbol.utf8Start[0],
      scanner.bytes[scanner.offset...].starts(
        with: UnsafeBufferPointer(start: symbol.utf8Start, count: symbol.utf8CodeUnitCount))
    else { return false }
    scanner.offset += symbol.utf8CodeUnitCount
    return true
  }

  private mutating func conditional() throws(Diagnostic) -> JSON.Value {
    depth += 1
    defer { depth -= 1 }
    guard depth < 24 else {
      throw .error("this expression is beyond the nesting limit of 24", at: place, hint: "simplify it")
    }
    var condition: JSON.Value = try conjunction()
    while take("||") {
      let other: Bool = try flag(conjunction())
      condition = .bool(try flag(condition) || other)
    }
    guard take("?") else { return condition }
    let (holds, wasIdle): (Bool, Bool) = (try flag(condition), isIdle)
    isIdle = wasIdle || !holds
    let first: JSON.Value = try conditional()
    guard take(":") else { throw expected("':'") }
    isIdle = wasIdle || holds
    let second: JSON.Value = try conditional()
    isIdle = wasIdle
    return holds ? first : second
  }

  private mutating func conjunction() throws(Diagnostic) -> JSON.Value {
    var value: JSON.Value = try comparison()
    while take("&&") {
      let other: Bool = try flag(comparison())
      value = .bool(try flag(value) && other)
    }
    return value
  }

  private mutating func comparison() throws(Diagnostic) -> JSON.Value {
    let left: JSON.Value = try sum()
    let differs: Bool = take("!=")
    if differs || take("==") {
      switch (left, try sum()) {
      case (.string(let a), .string(let b)): return .bool((a == b) != differs)
      case (.bool(let a), .bool(let b)): return .bool((a == b) != differs)
      case (.object, .string), (.string, .object): return .bool(differs)
      case (let a, let b): return .bool(try (number(a) == number(b)) != differs)
      }
    }
    if take("<=") { return .bool(try number(left) <= number(sum())) }
    if take(">=") { return .bool(try number(left) >= number(sum())) }
    if take("<") { return .bool(try number(left) < number(sum())) }
    if take(">") { return .bool(try number(left) > number(sum())) }
    return left
  }

  private mutating func sum() throws(Diagnostic) -> JSON.Value {
    var value: JSON.Value = try product()
    while let symbol: UInt8 = next, take("+") || take("-") {
      value = try finite(number(value) + number(product()) * (symbol == 0x2B ? 1 : -1))
    }
    return value
  }

  private mutating func product() throws(Diagnostic) -> JSON.Value {
    var value: JSON.Value = try unary()
    while let symbol: UInt8 = next, take("*") || take("/") {
      let (left, right): (Double, Double) = (try number(value), try number(unary()))
      value = try finite(symbol == 0x2A ? left * right : left / right)
    }
    return value
  }

  private mutating func unary() throws(Diagnostic) -> JSON.Value {
    if take("-") { return .number(-(try number(primary()))) }
    if take("!") { return .bool(!(try flag(primary()))) }
    return try primary()
  }

  private mutating func primary() throws(Diagnostic) -> JSON.Value {
    guard let byte: UInt8 = next else { throw expected("a value") }
    let start: Int = scanner.offset
    if take("(") || take("$(") {
      let value: JSON.Value = try conditional()
      guard take(")") else { throw expected("')'") }
      return value
    }
    if take("$") {
      do { return try bindings.value(of: word()).json.value } catch {
        scanner.offset = start
        throw error.placed(at: place)
      }
    }
    if take("'") {
      guard let end: Int = scanner.bytes[scanner.offset...].firstIndex(of: byte) else {
        throw expected("a closing quote")
      }
      defer { scanner.offset = end + 1 }
      return .string(String(decoding: scanner.bytes[scanner.offset..<end], as: UTF8.self))
    }
    if Expression.isLetter(byte) {
      let name: String = word()
      return take("(") ? try call(name, at: start) : Bool(name.lowercased()).map { .bool($0) } ?? .string(name)
    }
    guard byte != UInt8(ascii: ","), let value: Double = scanner.number() else { throw expected("a finite number") }
    return try finite(take("%") ? value / 100 : value)
  }

  private mutating func call(_ name: String, at start: Int) throws(Diagnostic) -> JSON.Value {
    var values: [Double] = []
    repeat { values.append(try number(conditional())) } while take(",")
    guard take(")") else { throw expected("')'") }
    let x: Double = values[0]
    switch (name, values.count) {
    case ("min", _): return try finite(values.min() ?? x)
    case ("max", _): return try finite(values.max() ?? x)
    case ("abs", 1): return try finite(abs(x))
    case ("floor", 1): return try finite(floor(x + Expression.slack))
    case ("ceil", 1): return try finite(0 - floor(Expression.slack - x))
    case ("round", 1): return try finite(round(x < 0 ? x - Expression.slack : x + Expression.slack))
    case ("sqrt", 1): return try finite(x.squareRoot())
    case ("sin", 1): return try finite(sin(x * .pi / 180))
    case ("cos", 1): return try finite(cos(x * .pi / 180))
    case ("mod", 2): return try finite(x - values[1] * floor(x / values[1]))
    default:
      scanner.offset = start
      throw .error(
        "there is no function \(name.quoted) of \(values.count) number\(values.count == 1 ? "" : "s")", at: place,
        hint: Suggestion.hint(for: name, among: Expression.functions.filter { $0 != name }))
    }
  }

  private mutating func word() -> String {
    let start: Int = scanner.offset
    scanner.offset =
      scanner.bytes[start...].firstIndex { !Expression.isLetter($0) && $0 &- 0x30 >= 10 } ?? scanner.bytes.count
    return String(decoding: scanner.bytes[start..<scanner.offset], as: UTF8.self)
  }

  private func number(_ value: JSON.Value) throws(Diagnostic) -> Double {
    if case .number(let number) = value { return number }
    if case .bool(let flag) = value { return flag ? 1 : 0 }
    throw .error(
      "expected a number, found \(JSON(value).summary)", at: SourceLocation(line: 1),
      hint: "a parameter is written $name")
  }

  private func flag(_ value: JSON.Value) throws(Diagnostic) -> Bool {
    if case .string = value {
      throw .error(
        "expected true or false, found \(JSON(value).summary)", at: SourceLocation(line: 1),
        hint: "compare it: $mode == 'scale'"
      )
    }
    return try number(value) != 0
  }

  private func finite(_ number: Double) throws(Diagnostic) -> JSON.Value {
    guard number.isFinite || isIdle else {
      throw .error(
        "this expression's value is not finite", at: SourceLocation(line: 1), hint: "does it divide by zero?")
    }
    return .number(number.isFinite ? number : 0)
  }

  private func expected(_ wanted: String) -> Diagnostic {
    .error("expected \(wanted) in this expression", at: place, hint: "expressions look like \"($size + 12) / 2\"")
  }
}
