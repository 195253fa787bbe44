/// Checks the syntax of JSON and fills a tape. Each step returns false at the first fault.
struct JSONTapeScanner {
  let text: UnsafeBufferPointer<UInt8>
  let tokens: UnsafeMutableBufferPointer<JSONTape.Token>
  let isRelaxed: Bool
  var offset: Int = 0
  var count: Int = 0

  mutating func scan() -> Bool {
    skipSpace()
    guard value(key: 0, keyStart: 0, depth: 0) else { return false }
    skipSpace()
    return offset == text.count
  }

  /// Zero at the end, which no rule accepts.
  @inline(__always) private var next: UInt8 { offset < text.count ? text[offset] : 0 }

  @inline(__always) private mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard UInt32(next) == character.value else { return false }
    offset &+= 1
    return true
  }

  private mutating func take(word: StaticString) -> Bool {
    guard word.withUTF8Buffer({ text[offset...].starts(with: $0) }) else { return false }
    offset += word.utf8CodeUnitCount
    return true
  }

  @inline(__always) private mutating func skipSpace() {
    while next <= UInt8(ascii: "/") {
      if next == 0x20 || next == 0x0A || next == 0x0D || next == 0x09 {
        offset &+= 1
      } else if !(isRelaxed && next == UInt8(ascii: "/") && skipComment()) {
        return
      }
    }
  }

  private mutating func skipComment() -> Bool {
    let start: Int = offset
    if take(word: "//") {
      while offset < text.count && next != 0x0A && next != 0x0D { offset += 1 }
      return true
    }
    guard take(word: "/*") else { return false }
    while offset < text.count {
      if take(word: "*/") { return true }
      offset += 1
    }
    offset = start
    return false
  }

  @inline(__always) private mutating func value(key: UInt32, keyStart: Int, depth: Int) -> Bool {
    guard depth < JSON.maximumDepth else { return false }
    let (index, start): (Int, Int) = (count, offset)
    count &+= 1
    let isValid: Bool =
      switch next {
      case UInt8(ascii: "{"): members(depth: depth &+ 1)
      case UInt8(ascii: "["): items(depth: depth &+ 1)
      case UInt8(ascii: "\""): string() != nil
      case UInt8(ascii: "a")...: take(word: "true") || take(word: "false") || take(word: "null")
      default: number()
      }
    guard isValid else { return false }
    precondition(index < tokens.count, "the tape has room for the densest text")
    tokens[index] = JSONTape.Token(
      key: key, keyStart: UInt32(truncatingIfNeeded: keyStart), start: UInt32(truncatingIfNeeded: start),
      end: UInt32(truncatingIfNeeded: offset), span: UInt32(truncatingIfNeeded: count &- index))
    return true
  }

  @inline(never) private mutating func items(depth: Int) -> Bool {
    offset &+= 1
    skipSpace()
    if take("]") { return true }
    while value(key: 0, keyStart: 0, depth: depth) {
      skipSpace()
      guard take(",") else { return take("]") }
      skipSpace()
      if isRelaxed && take("]") { return true }
    }
    return false
  }

  @inline(never) private mutating func members(depth: Int) -> Bool {
    offset &+= 1
    skipSpace()
    if take("}") { return true }
    while next == UInt8(ascii: "\"") {
      let keyStart: Int = offset
      guard let key: UInt32 = string() else { return false }
      skipSpace()
      guard take(":") else { return false }
      skipSpace()
      guard value(key: key, keyStart: keyStart, depth: depth) else { return false }
      skipSpace()
      guard take(",") else { return take("}") }
      skipSpace()
      if isRelaxed && take("}") { return true }
    }
    return false
  }

  /// Steps over a string, and returns its fingerprint.
  @inline(__always) private mutating func string() -> UInt32? {
    let start: Int = offset
    var end: Int = start &+ 1
    while end < text.count && text[end] != 0x22 {
      guard text[end] >= 0x20 && text[end] != 0x5C else { return escapedString() }
      end &+= 1
    }
    guard end < text.count else { return nil }
    offset = end &+ 1
    return JSONTape.fingerprint(UnsafeBufferPointer(rebasing: text[(start &+ 1)..<end]))
  }

  @inline(never) private mutating func escapedString() -> UInt32? {
    var end: Int = offset + 1
    while end < text.count && text[end] != 0x22 { end += text[end] == 0x5C ? 2 : 1 }
    guard end < text.count, var string: String = JSONTape.decoded(.init(rebasing: text[offset...end]))?.string else {
      return nil
    }
    offset = end + 1
    return string.withUTF8 { JSONTape.fingerprint($0) }
  }

  @inline(__always) private mutating func digits() -> Bool {
    var end: Int = offset
    while end < text.count && text[end] &- 0x30 < 10 { end &+= 1 }
    defer { offset = end }
    return end > offset
  }

  @inline(__always) private mutating func number() -> Bool {
    let start: Int = offset
    _ = take("-")
    guard take("0") || digits(), !take(".") || digits() else { return false }
    let hasExponent: Bool = take("e") || take("E")
    if hasExponent {
      _ = take("-") || take("+")
      guard digits() else { return false }
    }
    let mayOverflow: Bool = hasExponent || offset &- start > 300
    return !mayOverflow || JSONTape.decoded(UnsafeBufferPointer(rebasing: text[start..<offset])) != nil
  }
}
