import WhorlSupport

/// Evaluates an expression while reading it, by recursive descent. An error's place is a column of the text, on line 1.
///
/// Each rule of the grammar is a method. From the loosest binding to the tightest:
///
///     conditional  = disjunction ["?" expression ":" expression]
///     disjunction  = conjunction {"||" conjunction}
///     conjunction  = comparison {"&&" comparison}
///     comparison   = sum [("==" | "!=" | "<=" | ">=" | "<" | ">") sum]
///     sum          = product {("+" | "-") product}
///     product      = unary {("*" | "/" | "%") unary}
///     unary        = ("!" | {"+" | "-"}) operand
///     operand      = number ["%"] | ".pi" | "(" expression ")" | function "(" arguments ")" | variable | 'text' | word
///     variable     = $name {"." name | "[" expression "]"}
///
/// An expression is a `conditional`. A `%` is a remainder if an operand follows it, and otherwise a percent sign.
package struct ExpressionParser {
  var scanner: ExpressionScanner
  private let context: ExpressionContext
  private var depth: Int = 0
  /// True inside a branch that is not taken, where dividing by zero does no harm.
  private var isInUnusedBranch: Bool = false
  private var piCount: Int = 0

  init(_ scanner: ExpressionScanner, in context: ExpressionContext) {
    self.scanner = scanner
    self.context = context
  }

  /// The value of a scene's string that is one expression from end to end.
  package static func value(of text: String, variables: any Variables) throws(Diagnostic) -> JSON.Value {
    var parser = ExpressionParser(ExpressionScanner(text), in: .scene(variables))
    let value = try parser.expression()

    parser.scanner.skipSpace()
    guard parser.scanner.isAtEnd else { throw parser.expected("an operator") }
    return value
  }

  /// Takes the arithmetic of one argument of an animation, and returns its value. An error leaves `scanner` unmoved.
  package static func takeArgument(from scanner: inout ExpressionScanner) throws(Diagnostic) -> Double {
    var parser = ExpressionParser(scanner, in: .animation)
    let value = try parser.expression().asNumber()
    scanner = parser.scanner
    return value
  }

  private mutating func expression() throws(Diagnostic) -> JSON.Value {
    depth += 1
    defer { depth -= 1 }
    guard depth <= context.deepestNesting else { throw context.nestedTooDeeply(at: scanner.location) }

    return try conditional()
  }

  // MARK: Conditions

  private mutating func conditional() throws(Diagnostic) -> JSON.Value {
    let value = try disjunction()
    guard scanner.take("?") else { return value }

    let holds = try value.asFlag()
    let whenTrue = try branch(isUsed: holds)
    guard scanner.take(":") else { throw expected("':'") }
    let whenFalse = try branch(isUsed: !holds)
    return holds ? whenTrue : whenFalse
  }

  private mutating func branch(isUsed: Bool) throws(Diagnostic) -> JSON.Value {
    let wasInUnusedBranch = isInUnusedBranch
    defer { isInUnusedBranch = wasInUnusedBranch }
    if !isUsed { isInUnusedBranch = true }
    return try expression()
  }

  private mutating func disjunction() throws(Diagnostic) -> JSON.Value {
    var value = try conjunction()
    while scanner.take("|", "|") {
      let right = try conjunction().asFlag()
      value = .bool(try value.asFlag() || right)
    }
    return value
  }

  private mutating func conjunction() throws(Diagnostic) -> JSON.Value {
    var value = try comparison()
    while scanner.take("&", "&") {
      let right = try comparison().asFlag()
      value = .bool(try value.asFlag() && right)
    }
    return value
  }

  private mutating func comparison() throws(Diagnostic) -> JSON.Value {
    let left = try sum()
    if scanner.take("=", "=") { return .bool(try left.equals(sum())) }
    if scanner.take("!", "=") { return .bool(try !left.equals(sum())) }
    if scanner.take("<", "=") { return .bool(try left.asNumber() <= sum().asNumber()) }
    if scanner.take(">", "=") { return .bool(try left.asNumber() >= sum().asNumber()) }
    if scanner.take("<") { return .bool(try left.asNumber() < sum().asNumber()) }
    if scanner.take(">") { return .bool(try left.asNumber() > sum().asNumber()) }
    return left
  }

  // MARK: Arithmetic

  private mutating func sum() throws(Diagnostic) -> JSON.Value {
    var value = try product()
    while let symbol = scanner.take(either: "+", or: "-") {
      let rightStart = scanner.offset
      let left = try value.asNumber()
      let right = try product().asNumber()
      value = try finite(symbol == "+" ? left + right : left - right, blaming: rightStart)
    }
    return value
  }

  private mutating func product() throws(Diagnostic) -> JSON.Value {
    var value = try unary()
    while let symbol = scanner.take(either: "*", or: "/") ?? (scanner.take("%") ? "%" : nil) {
      let left = try value.asNumber()
      let right = try unary().asNumber()
      let result =
        switch symbol {
        case "*": left * right
        case "/": left / right
        default: left.truncatingRemainder(dividingBy: right)
        }
      value = try finite(result, blaming: scanner.offset)
    }
    return value
  }

  private mutating func unary() throws(Diagnostic) -> JSON.Value {
    if scanner.take("!") { return .bool(try !operand().asFlag()) }
    guard let sign = takeSigns() else { return try operand() }
    return .number(try sign * operand().asNumber())
  }

  /// Takes the signs before an operand, and returns 1 or -1, or nil if there are none. Signs may pile up, since a
  /// parameter that is inserted in `-$name` brings its own.
  private mutating func takeSigns() -> Double? {
    let start = scanner.offset
    var sign: Double?
    while let symbol = scanner.take(either: "+", or: "-") {
      sign = (sign ?? 1) * (symbol == "-" ? -1 : 1)
    }
    guard sign != nil && context.allowsText && !isAtArithmetic else { return sign }

    // Before text, or before nothing, any sign but a first minus is the mistake that a scene's error points at.
    scanner.offset = start
    return scanner.take("-") ? -1 : nil
  }

  // MARK: Operands

  private var isAtArithmetic: Bool {
    scanner.isAtNumber || "($".utf8.contains(scanner.peek()) || scanner.isAtFunctionCall || scanner.isAtPi
  }

  mutating func operand() throws(Diagnostic) -> JSON.Value {
    if scanner.take("(") { return try restOfBrackets() }
    if scanner.takePi() {
      piCount += 1
      return .number(.pi)
    }
    guard case .scene(let variables) = context else {
      return try scanner.isAtFunctionCall || scanner.isAtFlag ? wordOrCall() : number()
    }

    if scanner.isAtEnd { throw expected("a value") }
    if scanner.take("$", "(") { return try restOfBrackets() }
    if scanner.peek() == UInt8(ascii: "$") { return try variable(among: variables) }
    if scanner.take("'") { return try restOfQuotedText() }
    return try scanner.peek().startsName ? wordOrCall() : number()
  }

  private mutating func restOfBrackets() throws(Diagnostic) -> JSON.Value {
    let value = try expression()
    guard scanner.take(")") else { throw expected("')'") }
    return value
  }

  private mutating func number() throws(Diagnostic) -> JSON.Value {
    guard let number = scanner.takeNumber() else { throw expected("a finite number") }
    let end = scanner.offset
    if scanner.take("%") {
      scanner.skipSpace()
      if !isAtArithmetic || scanner.isAtEnd { return .number(number / 100) }
    }

    // An error about this number points at its end, not past the space that follows.
    scanner.offset = end
    return .number(number)
  }

  private mutating func variable(among variables: any Variables) throws(Diagnostic) -> JSON.Value {
    let start = scanner.offset
    scanner.offset += 1
    do {
      var value = try variables.value(named: scanner.take(while: \.continuesName))
      while let key = try takeKey(into: value) {
        value = try part(key, of: value, among: variables)
      }
      return value
    } catch {
      throw error.placed(at: scanner.location(at: start))
    }
  }

  /// Takes `.name` or `[index]`, but only after a list or an object. After `$i`, a dot may start a property.
  private mutating func takeKey(into value: JSON.Value) throws(Diagnostic) -> JSON.Value? {
    guard value.hasParts else { return nil }
    if scanner.peek() == UInt8(ascii: ".") && scanner.peek(1).startsName {
      scanner.offset += 1
      return .string(scanner.take(while: \.continuesName))
    }
    guard scanner.peek() == UInt8(ascii: "[") else { return nil }

    scanner.offset += 1
    let key = try expression()
    guard scanner.take("]") else { throw expected("']'") }
    return key
  }

  /// A branch that is not taken may ask for an item beyond the end of a list.
  private func part(_ key: JSON.Value, of value: JSON.Value, among variables: any Variables) throws(Diagnostic)
    -> JSON.Value
  {
    do {
      return try value.part(key, among: variables)
    } catch {
      guard isInUnusedBranch, case .number = key, case .array(let items) = value else { throw error }
      return items.first?.value ?? .number(0)
    }
  }

  private mutating func restOfQuotedText() throws(Diagnostic) -> JSON.Value {
    let start = scanner.offset
    let text = scanner.take { $0 != UInt8(ascii: "'") }
    guard scanner.take("'") else { throw context.expected("a closing quote", at: scanner.location(at: start)) }
    return .string(text)
  }

  /// A bare word is text, unless it is `true` or `false` in any letter case.
  private mutating func wordOrCall() throws(Diagnostic) -> JSON.Value {
    let start = scanner.offset
    let name = scanner.take(while: \.continuesName)
    guard scanner.take("(") else { return Bool(name.lowercased()).map { .bool($0) } ?? .string(name) }

    let piCountBefore = piCount
    var values: [JSON.Value] = []
    repeat {
      values.append(try expression())
    } while scanner.take(",")
    guard scanner.take(")") else { throw expected("')'") }
    if case .scene(let variables) = context,
      let result = try ListFunction(rawValue: name)?.apply(to: values, among: variables)
    {
      return result
    }

    var arguments: [Double] = []
    for value in values { try append(numbersIn: value, to: &arguments) }

    // Swift's take radians, so a pasted angle would silently be another.
    if piCount > piCountBefore && ["sin", "cos"].contains(name) {
      throw .error(
        "\(name.quoted) takes degrees here, not radians", at: scanner.location(at: start),
        hint: "write 180 in place of .pi")
    }
    if let result = MathFunction(rawValue: name)?.apply(to: arguments) { return try finite(result, blaming: start) }
    let otherNames = MathFunction.allCases.map(\.rawValue).filter { $0 != name }
    throw .error(
      "there is no function \(name.quoted) of \(arguments.count) number\(arguments.count == 1 ? "" : "s")",
      at: scanner.location(at: start), hint: Suggestion.hint(for: name, among: otherNames))
  }

  /// A list stands for all the numbers in it, and in the lists that it holds.
  private func append(numbersIn value: JSON.Value, to numbers: inout [Double]) throws(Diagnostic) {
    guard case .array(let items) = value, case .scene(let variables) = context else {
      return numbers.append(try value.asNumber())
    }
    try variables.visit(items: items.count)
    for item in items { try append(numbersIn: item.value, to: &numbers) }
  }

  // MARK: Errors

  /// The number as a value. If it is not finite, the error may point at the byte at `offset`.
  private func finite(_ number: Double, blaming offset: Int) throws(Diagnostic) -> JSON.Value {
    if number.isFinite { return .number(number) }
    guard isInUnusedBranch else { throw context.notFinite(at: scanner.location(at: offset)) }
    return .number(0)
  }

  private func expected(_ wanted: String) -> Diagnostic {
    context.expected(wanted, at: scanner.location)
  }
}

extension JSON.Value {
  /// In arithmetic, true is 1 and false is 0.
  fileprivate func asNumber() throws(Diagnostic) -> Double {
    switch self {
    case .number(let number): return number
    case .bool(let flag): return flag ? 1 : 0
    default:
      throw .error(
        "expected a number, found \(JSON(self).summary)", at: SourceLocation(line: 1),
        hint: "a parameter is written $name")
    }
  }

  /// In a condition, any number but 0 is true.
  fileprivate func asFlag() throws(Diagnostic) -> Bool {
    if case .string = self {
      throw .error(
        "expected true or false, found \(JSON(self).summary)", at: SourceLocation(line: 1),
        hint: "compare it: $mode == 'scale'")
    }
    return try asNumber() != 0
  }

  fileprivate func equals(_ other: JSON.Value) throws(Diagnostic) -> Bool {
    switch (self, other) {
    case (.string(let left), .string(let right)): left == right
    // A colour parameter may hold a gradient, and still be compared with a colour's name.
    case (.object, .string), (.string, .object): false
    default: try asNumber() == other.asNumber()
    }
  }
}
