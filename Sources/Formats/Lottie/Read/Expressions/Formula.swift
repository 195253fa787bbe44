/// The part of JavaScript that links are written in: names, lists, calls and arithmetic. It has no branches or loops.
indirect enum Formula {
  case number(Double)
  case text(String)
  case name(String)
  case list([Formula])
  case member(Formula, String)
  case item(Formula, Formula)
  /// An operator is a call too, of the function by which exporters replace it.
  case call(Formula, [Formula])
}

/// Reads formulas from the start of some tokens. Each step returns nil at anything else.
struct FormulaParser {
  /// No formula is nested or chained further than this.
  private static let depthLimit: Int = 40
  /// The loosest first.
  private static let operators: [[(token: Token, function: String)]] = [
    [("+", "sum"), ("-", "sub")], [("*", "mul"), ("/", "div")],
  ]

  private(set) var rest: ArraySlice<Token>

  init(_ tokens: ArraySlice<Token>) {
    rest = tokens
  }

  /// The assignments in order, if the tokens hold nothing else but declarations.
  mutating func assignments() -> [(name: String, value: Formula)]? {
    var assignments: [(name: String, value: Formula)] = []
    while let token = rest.popFirst() {
      if [";", ",", "var", "let", "const"].contains(token) { continue }
      guard let name = token.name else { return nil }
      if skip("=") {
        guard let value = formula() else { return nil }
        assignments.append((name, value))
      }
      guard rest.isEmpty || skip(";") || skip(",") else { return nil }
    }
    return assignments
  }

  mutating func formula(level: Int = 0, depth: Int = 0) -> Formula? {
    guard level < Self.operators.count else { return operand(depth: depth) }
    guard var result = formula(level: level + 1, depth: depth) else { return nil }

    var depth = depth
    while let function = Self.operators[level].first(where: { $0.token == rest.first })?.function {
      rest.removeFirst()
      depth += 1
      guard let next = formula(level: level + 1, depth: depth) else { return nil }
      result = .call(.name(function), [result, next])
    }
    return result
  }

  /// A value, and the members, items and calls that follow it.
  private mutating func operand(depth: Int) -> Formula? {
    guard depth < Self.depthLimit else { return nil }
    if skip("-") { return operand(depth: depth + 1).map { .call(.name("neg"), [$0]) } }

    var result = value(depth: depth)
    for depth in depth + 1..<Self.depthLimit {
      guard let base = result else { return nil }
      if skip(".") {
        result = rest.popFirst()?.name.map { .member(base, $0) }
      } else if skip("(") {
        result = list(until: ")", depth: depth).map { .call(base, $0) }
      } else if skip("[") {
        result = list(until: "]", depth: depth)?.first.map { .item(base, $0) }
      } else {
        return base
      }
    }
    return nil
  }

  private mutating func value(depth: Int) -> Formula? {
    switch rest.popFirst() {
    case .number(let number): .number(number)
    case .text(let text): .text(text)
    case "(": list(until: ")", depth: depth + 1)?.last
    case "[": list(until: "]", depth: depth + 1).map(Formula.list)
    case let token: token?.name.map(Formula.name)
    }
  }

  private mutating func list(until end: Token, depth: Int) -> [Formula]? {
    var items: [Formula] = []
    while !skip(end) {
      guard items.isEmpty || skip(","), let item = formula(depth: depth) else { return nil }
      items.append(item)
    }
    return items
  }

  private mutating func skip(_ token: Token) -> Bool {
    guard rest.first == token else { return false }
    rest.removeFirst()
    return true
  }
}
