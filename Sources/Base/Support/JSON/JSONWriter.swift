/// Writes JSON in the order of the calls, which Lottie players depend on. The writer places commas and indentation.
package struct JSONWriter: ~Copyable {
  /// What was written last, which decides what must come before the next value.
  private enum Position { case atStart, afterKey, afterValue }

  private var text: TextBuffer = .init(capacity: 4096)
  private let isPretty: Bool
  private var position: Position = .atStart
  /// How many lists and objects are open.
  private var depth: Int = 0
  /// Whether the open list or object stays on one line even in pretty text.
  private var isInline: Bool = false

  package init(pretty: Bool = false) {
    isPretty = pretty
  }

  package var bytes: [UInt8] { text.bytes }

  /// A whole file: one object, and the line feed that ends it.
  package static func file(pretty: Bool, _ members: (inout JSONWriter) -> Void) -> [UInt8] {
    var json = JSONWriter(pretty: pretty)
    json.object(members)
    json.text.add("\n")
    return json.bytes
  }

  // MARK: Values

  /// Writes an object. An `inline` one stays on one line, with all that it holds.
  package mutating func object(inline: Bool = false, _ members: (inout JSONWriter) -> Void) {
    container(opener: UInt8(ascii: "{"), closer: UInt8(ascii: "}"), inline: inline, members)
  }

  /// Writes a list. An `inline` one stays on one line, with all that it holds.
  package mutating func array(inline: Bool = false, _ items: (inout JSONWriter) -> Void) {
    container(opener: UInt8(ascii: "["), closer: UInt8(ascii: "]"), inline: inline, items)
  }

  package mutating func number(_ value: Double, decimals: Int = 0) {
    startValue()
    text.add(value, decimals: decimals)
  }

  /// Writes a list of numbers on one line.
  package mutating func numbers(_ values: some Sequence<Double>, decimals: Int) {
    array(inline: true) { json in
      for value in values { json.number(value, decimals: decimals) }
    }
  }

  package mutating func bool(_ value: Bool) {
    literal(value ? "true" : "false")
  }

  /// Adds JSON text as it is: a value, or whole members.
  package mutating func literal(_ json: String) {
    startValue()
    text.add(json)
  }

  package mutating func string(_ value: String) {
    startValue()
    text.add(byte: UInt8(ascii: "\""))
    var value = value
    value.withUTF8 { bytes in
      for byte in bytes {
        switch byte {
        case UInt8(ascii: "\""): text.add(literal: #"\""#)
        case UInt8(ascii: "\\"): text.add(literal: #"\\"#)
        // `<` is escaped so that the JSON can stand inside a page's script element.
        case 0..<UInt8(ascii: " "), UInt8(ascii: "<"): addUnicodeEscape(for: byte)
        default: text.add(byte: byte)
        }
      }
    }
    text.add(byte: UInt8(ascii: "\""))
  }

  /// Writes a whole tree. A list stays on one line unless it holds objects.
  package mutating func value(_ json: JSON) {
    switch json.value {
    case .null: literal("null")
    case .bool(let value): bool(value)
    case .number(let value): number(value, decimals: Double.maximumDecimals)
    case .string(let value): string(value)
    case .array(let items):
      array(inline: items.allSatisfy { $0.kind != .object }) { writer in
        for item in items { writer.value(item) }
      }
    case .object(let members):
      object { writer in
        for member in members {
          writer.key(.text(member.key))
          writer.value(member.value)
        }
      }
    }
  }

  // MARK: Members

  /// Starts a member, whose value comes next.
  package mutating func key(_ name: JSONKey) {
    switch name {
    case .literal(let literal):
      startValue()
      text.add(byte: UInt8(ascii: "\""))
      text.add(literal: literal)
      text.add(byte: UInt8(ascii: "\""))
    case .text(let name):
      string(name)
    }
    text.add(byte: UInt8(ascii: ":"))
    if isPretty { text.add(byte: UInt8(ascii: " ")) }
    position = .afterKey
  }

  package mutating func member(_ name: JSONKey, _ value: String) {
    key(name)
    string(value)
  }

  package mutating func member(_ name: JSONKey, _ value: Double, decimals: Int = 0) {
    key(name)
    number(value, decimals: decimals)
  }

  package mutating func object(_ name: JSONKey, inline: Bool = false, _ members: (inout JSONWriter) -> Void) {
    key(name)
    object(inline: inline, members)
  }

  package mutating func array(_ name: JSONKey, inline: Bool = false, _ items: (inout JSONWriter) -> Void) {
    key(name)
    array(inline: inline, items)
  }

  // MARK: Punctuation

  private mutating func container(opener: UInt8, closer: UInt8, inline: Bool, _ contents: (inout JSONWriter) -> Void) {
    startValue()
    text.add(byte: opener)

    let wasInline = isInline
    isInline = wasInline || inline
    position = .atStart
    depth += 1
    contents(&self)
    depth -= 1

    let isEmpty = position == .atStart
    if isPretty && !isInline && !isEmpty { startLine() }
    text.add(byte: closer)
    isInline = wasInline
    position = .afterValue
  }

  @inline(__always) private mutating func startValue() {
    if position == .afterValue { text.add(byte: UInt8(ascii: ",")) }
    if isPretty && depth > 0 && position != .afterKey { addSpaceBeforeItem() }
    position = .afterValue
  }

  private mutating func addSpaceBeforeItem() {
    if !isInline {
      startLine()
    } else if position == .afterValue {
      text.add(byte: UInt8(ascii: " "))
    }
  }

  private mutating func startLine() {
    text.add("\n" + String(repeating: "  ", count: depth))
  }

  private mutating func addUnicodeEscape(for byte: UInt8) {
    let digits = String(byte, radix: 16)
    text.add("\\u" + String(repeating: "0", count: 4 - digits.count) + digits)
  }
}
