import WhorlGeometry
import WhorlSupport

/// One link of a Swift expression such as `.spring(duration: 0.6).delay(1)`.
/// Places are columns in the expression, on line 1.
struct Call {
  struct Argument {
    enum Value {
      case number(Double)
      case call(Call)
    }

    let label: String
    let place: SourceLocation
    let value: Value
    let valuePlace: SourceLocation
  }

  let name: String
  let place: SourceLocation
  var arguments: [Argument] = []

  static func chain(in text: String) throws(Diagnostic) -> [Call] {
    var parser: CallParser = CallParser(scanner: NumberScanner(text))
    var calls: [Call] = [try parser.call(depth: 0)]
    while parser.take(".") {
      guard calls.count < 32 else { throw parser.expected("at most 32 modifiers") }
      calls.append(try parser.call(depth: 0))
    }
    guard parser.scanner.offset == parser.scanner.bytes.count else { throw parser.expected("'.' or the end") }
    return calls
  }

  func has(_ label: String) -> Bool { arguments.contains { $0.label == label } }

  /// Refuses other labels, a label given twice, and more unlabelled arguments than `unlabelled`.
  func allow(_ labels: [String], unlabelled: Int = 0) throws(Diagnostic) {
    var loose: Int = 0
    for (index, argument) in arguments.enumerated() {
      if argument.label.isEmpty {
        loose += 1
        guard loose > unlabelled else { continue }
        let hint: String = labels.first.map { "name it, as in \(name)(\($0): …)" } ?? "remove it"
        throw .error("'\(name)' does not take this argument", at: argument.place, hint: hint)
      }
      guard labels.contains(argument.label) else {
        throw .error(
          "this form of '\(name)' has no argument \(argument.label.quoted)", at: argument.place,
          hint: labels.isEmpty ? "remove the label" : Suggestion.hint(for: argument.label, among: labels))
      }
      guard !arguments[..<index].contains(where: { $0.label == argument.label }) else {
        throw .error("'\(argument.label)' is given twice", at: argument.place, hint: "remove one of them")
      }
    }
  }

  /// The labelled number, or the unlabelled one at `position`.
  func number(
    _ label: String, position: Int? = nil, default fallback: Double? = nil, in range: ClosedRange<Double> = -1e9...1e9
  ) throws(Diagnostic) -> Double {
    guard let argument: Argument = argument(label, position: position) else {
      if let fallback: Double { return fallback }
      throw .error(
        "'\(name)' needs its \(label)", at: place, hint: "write \(name)(\(position == nil ? "\(label): " : "")…)")
    }
    guard case .number(let value) = argument.value else {
      throw .error("\(label) must be a number", at: argument.valuePlace, hint: "write a parameter as $name")
    }
    guard range.contains(value) else {
      let side: String =
        value < range.lowerBound ? "below \(range.lowerBound.plain)" : "above the limit of \(range.upperBound.plain)"
      throw .error(
        "\(label) \(value.plain) is \(side)", at: argument.valuePlace,
        hint: "use \(range.lowerBound.plain) to \(range.upperBound.plain)")
    }
    return value
  }

  func flag(_ label: String, default fallback: Bool) throws(Diagnostic) -> Bool {
    guard let argument: Argument = argument(label, position: nil) else { return fallback }
    if case .call(let call) = argument.value, let value: Bool = Bool(call.name) { return value }
    throw .error("\(label) must be true or false", at: argument.valuePlace, hint: "write \(label): false")
  }

  func nested(_ label: String = "", position: Int? = 0) -> Call? {
    if case .call(let call)? = argument(label, position: position)?.value { call } else { nil }
  }

  private func argument(_ label: String, position: Int?) -> Argument? {
    guard let position: Int else { return arguments.first { $0.label == label } }
    return arguments.lazy.filter { $0.label.isEmpty }.dropFirst(position).first
  }
}

private struct CallParser {
  var scanner: NumberScanner

  var place: SourceLocation { SourceLocation(line: 1, column: scanner.offset + 1) }

  mutating func skipSpace() {
    while scanner.offset < scanner.bytes.count && scanner.bytes[scanner.offset] <= 0x20 { scanner.offset += 1 }
  }

  mutating func take(_ character: Unicode.Scalar) -> Bool {
    skipSpace()
    return scanner.take(character)
  }

  mutating func word() -> String {
    let start: Int = scanner.offset
    while isLetter(at: scanner.offset)
      || scanner.offset > start && (byte(at: scanner.offset) == 0x2D || isDigit(at: scanner.offset))
    {
      scanner.offset += 1
    }
    return String(decoding: scanner.bytes[start..<scanner.offset], as: UTF8.self)
  }

  mutating func call(depth: Int) throws(Diagnostic) -> Call {
    _ = take(".")
    var call: Call = try name()
    if ["Animation", "Spring", "UnitCurve"].contains(call.name) && take(".") { call = try name() }
    guard take("(") && !take(")") else { return call }
    repeat {
      guard call.arguments.count < 16 && depth < 4 else { throw expected("')'") }
      call.arguments.append(try argument(depth: depth))
    } while take(",")
    guard take(")") else { throw expected("',' or ')'") }
    return call
  }

  mutating func name() throws(Diagnostic) -> Call {
    let start: SourceLocation = place
    let name: String = word()
    guard !name.isEmpty else { throw expected("a name") }
    return Call(name: name, place: start)
  }

  mutating func argument(depth: Int) throws(Diagnostic) -> Call.Argument {
    skipSpace()
    let (mark, start): (Int, SourceLocation) = (scanner.offset, place)
    var label: String = word()
    if label.isEmpty || !take(":") { (label, scanner.offset) = ("", mark) }
    skipSpace()
    let valuePlace: SourceLocation = place
    let isName: Bool =
      isLetter(at: scanner.offset) || byte(at: scanner.offset) == 0x2E && !isDigit(at: scanner.offset + 1)
    let value: Call.Argument.Value = isName ? .call(try call(depth: depth + 1)) : .number(try sum(depth: 0))
    return Call.Argument(label: label, place: start, value: value, valuePlace: valuePlace)
  }

  mutating func sum(depth: Int) throws(Diagnostic) -> Double {
    var value: Double = try product(depth: depth)
    while true {
      let subtracts: Bool = take("-")
      guard subtracts || take("+") else { return value }
      value = try finite(value + product(depth: depth) * (subtracts ? -1 : 1))
    }
  }

  mutating func product(depth: Int) throws(Diagnostic) -> Double {
    var value: Double = try factor(depth: depth)
    while true {
      let divides: Bool = take("/")
      guard divides || take("*") else { return value }
      let operand: Double = try factor(depth: depth)
      value = try finite(divides ? value / operand : value * operand)
    }
  }

  /// Signs may pile up, as a parameter brings its own to `-$name`.
  mutating func factor(depth: Int) throws(Diagnostic) -> Double {
    var sign: Double = 1
    while true {
      if take("-") { sign = -sign } else if !take("+") { break }
    }
    guard take("(") else { return try sign * literal() }
    guard depth < 24 else { throw expected("at most 24 levels of brackets") }
    let value: Double = try sum(depth: depth + 1)
    guard take(")") else { throw expected("')'") }
    return sign * value
  }

  /// Digits may be grouped by underscores.
  mutating func literal() throws(Diagnostic) -> Double {
    let start: Int = scanner.offset
    // The scanner alone would step over a comma.
    guard byte(at: start) != 0x2C, let value: Double = scanner.number() else { throw expected("a finite number") }
    guard byte(at: scanner.offset) == 0x5F else { return value }
    while isDigit(at: scanner.offset) || "_.eE".utf8.contains(byte(at: scanner.offset))
      || "+-".utf8.contains(byte(at: scanner.offset)) && byte(at: scanner.offset - 1) | 0x20 == 0x65
    {
      scanner.offset += 1
    }
    let digits: String = String(decoding: scanner.bytes[start..<scanner.offset].filter { $0 != 0x5F }, as: UTF8.self)
    if let grouped: Double = Double(digits), grouped.isFinite { return grouped }
    scanner.offset = start
    throw expected("a finite number")
  }

  func finite(_ value: Double) throws(Diagnostic) -> Double {
    guard value.isFinite else { throw expected("a number that keeps the result finite") }
    return value
  }

  /// Zero past the end.
  func byte(at offset: Int) -> UInt8 { offset < scanner.bytes.count ? scanner.bytes[offset] : 0 }
  func isDigit(at offset: Int) -> Bool { byte(at: offset) &- 0x30 < 10 }
  func isLetter(at offset: Int) -> Bool { (byte(at: offset) | 0x20) &- 0x61 < 26 }

  func expected(_ wanted: String) -> Diagnostic {
    .error(
      "expected \(wanted) in the animation", at: place, hint: "write it as in Swift: .spring(duration: 0.6).delay(1)")
  }
}
