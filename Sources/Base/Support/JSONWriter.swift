/// Writes JSON in the order of the calls, which Lottie players depend on. The writer places commas and indentation.
package struct JSONWriter: ~Copyable {
  private var text: TextBuffer = TextBuffer(capacity: 4096)
  private let isPretty: Bool
  private var depth: Int = 0
  /// The depth from which everything stays on one line, while an inline container is open.
  private var inlineDepth: Int = .max
  private var needsComma: Bool = false
  private var followsKey: Bool = false

  package init(pretty: Bool = false) { isPretty = pretty }

  package var bytes: [UInt8] { text.bytes }

  /// Starts a member; its value comes next.
  package mutating func key(_ name: String) {
    string(name)
    text.add(byte: 0x3A)
    if isPretty { text.add(byte: 0x20) }
    followsKey = true
  }

  package mutating func object(inline: Bool = false, _ members: (inout JSONWriter) -> Void) {
    container(0x7B, 0x7D, inline: inline, members)
  }

  package mutating func array(inline: Bool = false, _ items: (inout JSONWriter) -> Void) {
    container(0x5B, 0x5D, inline: inline, items)
  }

  package mutating func number(_ value: Double, decimals: Int = 0) {
    startValue()
    text.add(value, decimals: decimals)
  }

  package mutating func numbers(_ values: some Sequence<Double>, decimals: Int) {
    array(inline: true) { json in for value in values { json.number(value, decimals: decimals) } }
  }

  package mutating func bool(_ value: Bool) { literal(value ? "true" : "false") }

  /// Adds JSON text as it is: a value, or whole members.
  package mutating func literal(_ json: String) {
    startValue()
    text.add(json)
  }

  package mutating func string(_ value: String) {
    startValue()
    text.add(byte: 0x22)
    var value: String = value
    value.withUTF8 { bytes in
      for byte in bytes {
        if byte == 0x22 || byte == 0x5C { text.add(byte: 0x5C) }
        // `<` is escaped so that the JSON can stand inside a page's script element.
        if byte < 0x20 || byte == 0x3C { addEscape(byte) } else { text.add(byte: byte) }
      }
    }
    text.add(byte: 0x22)
  }

  package mutating func member(_ name: String, _ value: String) {
    key(name)
    string(value)
  }

  package mutating func member(_ name: String, _ value: Double, decimals: Int = 0) {
    key(name)
    number(value, decimals: decimals)
  }

  package mutating func object(_ name: String, inline: Bool = false, _ members: (inout JSONWriter) -> Void) {
    key(name)
    object(inline: inline, members)
  }

  package mutating func array(_ name: String, inline: Bool = false, _ items: (inout JSONWriter) -> Void) {
    key(name)
    array(inline: inline, items)
  }

  package mutating func value(_ json: JSON) {
    switch json.value {
    case .null: literal("null")
    case .bool(let value): bool(value)
    case .number(let value): number(value, decimals: Double.maximumDecimals)
    case .string(let value): string(value)
    case .array(let items):
      array(inline: items.allSatisfy { $0.members == nil }) { writer in for item in items { writer.value(item) } }
    case .object(let members):
      object { writer in
        for member in members {
          writer.key(member.key)
          writer.value(member.value)
        }
      }
    }
  }

  private mutating func container(_ open: UInt8, _ close: UInt8, inline: Bool, _ body: (inout JSONWriter) -> Void) {
    startValue()
    text.add(byte: open)
    let outer: Int = inlineDepth
    depth += 1
    if inline { inlineDepth = min(inlineDepth, depth) }
    needsComma = false
    body(&self)
    if isPretty && needsComma && depth < inlineDepth { newLine(depth - 1) }
    (depth, inlineDepth, needsComma) = (depth - 1, outer, true)
    text.add(byte: close)
  }

  @inline(__always) private mutating func startValue() {
    if !followsKey {
      if needsComma { text.add(byte: 0x2C) }
      if isPretty && depth > 0 {
        if depth < inlineDepth { newLine(depth) } else if needsComma { text.add(byte: 0x20) }
      }
    }
    (needsComma, followsKey) = (true, false)
  }

  @inline(never) private mutating func addEscape(_ byte: UInt8) {
    text.add((byte < 16 ? "\\u000" : "\\u00") + String(byte, radix: 16))
  }

  @inline(never) private mutating func newLine(_ level: Int) { text.add("\n" + String(repeating: "  ", count: level)) }
}
