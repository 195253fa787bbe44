extension XMLText {
  /// For text that starts with `url(`: the address without its quotes, and what follows the bracket.
  var url: (address: XMLText, rest: XMLText)? {
    guard let (inside, rest) = after(prefix: "url(")?.cut(at: ")") else { return nil }
    let address = inside.trimmed
    return (address.first?.isQuote == true ? address.dropFirst().dropLast() : address, rest.trimmed)
  }

  /// The id in an address of the form `#id`.
  var fragment: XMLText? { after(prefix: "#") }

  /// The text with an address's `%20` escapes decoded, and the backslashes of CSS and SMIL taken out. A percent sign
  /// that starts no escape stays, where Foundation's decoding would refuse the whole text.
  fileprivate var unescaped: XMLText {
    var decoded: ArraySlice<UInt8> = []
    var rest = self
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "%"), let escaped = UInt8(rest.prefix(2).string, radix: 16) {
        decoded.append(escaped)
        rest = rest.dropFirst(2)
      } else if byte != UInt8(ascii: "\\") {
        decoded.append(byte)
      }
    }
    return XMLText(decoded)
  }
}

extension [XMLText: XMLTag] {
  /// Among elements listed by id, the one that a reference names, with or without escapes.
  func element(referredToAs id: XMLText) -> XMLTag? { self[id] ?? self[id.unescaped] }
}
