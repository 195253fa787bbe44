import WhorlSupport

/// Gets a file's bytes ready for libxml2.
enum XMLSource {
  static let byteLimit: Int = 100_000_000
  /// libxml2 compares each attribute of an element with every other.
  static let attributeLimit: Int = 1000

  /// The text as UTF-8 without a byte-order mark, so that the parser's offsets are offsets into it.
  static func prepared(_ bytes: [UInt8]) throws(Diagnostic) -> [UInt8] {
    guard bytes.count <= byteLimit else {
      throw .error(
        "the file is larger than \(byteLimit / 1_000_000) MB", at: SourceLocation(line: 1), hint: "simplify it")
    }
    guard !bytes.starts(with: [0x1F, 0x8B]) else {
      throw .error(
        "the file is compressed", at: SourceLocation(line: 1), hint: "unpack it first: gzip -dc FILE.svgz > FILE.svg")
    }
    let isPlain: Bool =
      bytes.count < 2 || (bytes[0] == UInt8(ascii: "<") && bytes[1] != 0 && !declaresOtherEncoding(bytes))
    let text: [UInt8] = isPlain ? bytes : try TextDecoding.utf8(from: bytes)
    if text.count > 16 * attributeLimit, let offset: Int = crowdedTag(in: text) {
      var source: SourceMap = SourceMap(text)
      throw .error(
        "an element has more than \(attributeLimit) attributes", at: source.place(at: offset),
        hint: "remove those that draw nothing")
    }
    return text
  }

  private static func declaresOtherEncoding(_ bytes: [UInt8]) -> Bool {
    guard bytes[1] == UInt8(ascii: "?") else { return false }
    return bytes.prefix(200).prefix { $0 != UInt8(ascii: ">") }.map { $0 | 0x20 }.withUnsafeBufferPointer { head in
      guard let start: UnsafePointer<UInt8> = head.baseAddress else { return false }
      let declaration: XMLText = XMLText(start: start, count: head.count)
      return declaration.find("encoding") != nil && declaration.find("utf-8") == nil
    }
  }

  private static func crowdedTag(in text: [UInt8]) -> Int? {
    var (opening, values, quote): (Int?, Int, UInt8) = (nil, 0, 0)
    for (offset, byte) in text.enumerated() {
      if byte == UInt8(ascii: "<") {
        let isTag: Bool = offset + 1 < text.count && text[offset + 1] != UInt8(ascii: "!")
        (opening, values, quote) = (isTag ? offset : nil, 0, 0)
      } else if quote != 0 {
        if byte == quote { quote = 0 }
      } else if byte == UInt8(ascii: ">") {
        opening = nil
      } else if opening != nil && (byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'")) {
        (values, quote) = (values + 1, byte)
        if values > attributeLimit { return opening }
      }
    }
    return nil
  }
}
