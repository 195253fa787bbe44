import CWhorlXML
import Foundation
import WhorlSupport

/// The text of an XML file as UTF-8, checked for what libxml2 would misread or take too long over.
///
/// The text is decoded before it is parsed, so that the parser's offsets are indices into it.
struct XMLSource: Sendable {
  /// What becomes of a file that is not UTF-8, and neither declares nor marks its encoding.
  enum UndeclaredEncoding {
    /// The parser refuses the file, as a browser does.
    case refused
    /// The file is read as any other text file is.
    case decoded
  }

  private static let byteLimit: Int = 100_000_000
  /// libxml2 compares each attribute of an element with every other.
  private static let attributeLimit: Int = 1000
  /// A file of up to this size has too few attributes to be slow, and is not searched for them.
  private static let largestUnsearchedFile: Int = 16_000
  private static let gzipSignature: [UInt8] = [0x1F, 0x8B]

  /// The text, without a byte-order mark.
  private(set) var utf8: [UInt8]
  /// The note for a file that was taken for Windows-1252.
  private(set) var encodingNote: Diagnostic?

  init(_ bytes: [UInt8], undeclaredEncoding: UndeclaredEncoding = .refused) throws(Diagnostic) {
    let start = SourceLocation(line: 1)
    guard bytes.count <= Self.byteLimit else {
      throw .error("the file is larger than \(Self.byteLimit / 1_000_000) MB", at: start, hint: "simplify it")
    }
    guard !bytes.starts(with: Self.gzipSignature) else {
      throw .error("the file is compressed", at: start, hint: "unpack it first: gzip -dc FILE.svgz > FILE.svg")
    }

    utf8 = bytes
    try decode(undeclaredEncoding)

    guard !utf8.isEmpty else { throw .malformedXML("the file is empty", at: start) }
    try refuseZeroBytes()
    try refuseCrowdedTags()
  }

  // MARK: Decoding

  private mutating func decode(_ undeclaredEncoding: UndeclaredEncoding) throws(Diagnostic) {
    // UTF-16, UTF-32 and a byte-order mark all start otherwise.
    let startsWithASCIITag = utf8.first == UInt8(ascii: "<") && utf8.dropFirst().first != 0
    guard startsWithASCIITag || utf8.count < 2 else { return try decodeAsTextFile() }

    // Some programs save the zero that ends their string.
    while utf8.last == 0 { utf8.removeLast() }

    // Editors save UTF-8 under a declaration that says otherwise, and text in any other encoding is hardly ever valid
    // UTF-8. So the declaration counts only for text that is not.
    if let encoding = declaredEncoding {
      guard !encoding.matchesIgnoringCase("utf-8") && !isValidUTF8 else { return }
      guard let converted = converted(from: encoding.string) else { return try decodeAsTextFile() }
      utf8 = converted
    } else if undeclaredEncoding == .decoded && !isValidUTF8 {
      try decodeAsTextFile()
    }
  }

  private var isValidUTF8: Bool { String(validating: utf8, as: UTF8.self) != nil }

  private mutating func decodeAsTextFile() throws(Diagnostic) {
    let text = try DecodedText(utf8)
    utf8 = text.utf8
    encodingNote = text.note
  }

  /// The name in `<?xml … encoding="NAME"?>`.
  private var declaredEncoding: XMLText? {
    guard let declaration = XMLText(utf8[...]).after(prefix: "<?xml")?.cut(at: ">")?.before,
      let rest = declaration.cut(at: "encoding")?.after
    else { return nil }
    return rest.drop { !$0.isQuote }.dropFirst().prefix { !$0.isQuote }
  }

  /// The text as libxml2 converts it, or nil if libxml2 does not know the encoding or the text is not in it.
  private func converted(from encoding: String) -> [UInt8]? {
    // A byte of an older encoding stands for at most three of UTF-8.
    var result = [UInt8](repeating: 0, count: 3 * utf8.count)
    let count = whorl_xml_convert(utf8, Int32(utf8.count), encoding, &result, Int32(3 * utf8.count))
    // A file that says "UTF-16" in single bytes converts to nonsense.
    guard count > 0 && result.starts(with: "<?xml".utf8) else { return nil }
    return Array(result[..<Int(count)])
  }

  // MARK: Guards

  /// XML allows no zero, and libxml2 would take one for the end of the file.
  private func refuseZeroBytes() throws(Diagnostic) {
    guard memchr(utf8, 0, utf8.count) != nil, let offset = utf8.firstIndex(of: 0) else { return }
    throw .malformedXML("the file holds a zero byte", at: location(at: offset))
  }

  private func refuseCrowdedTags() throws(Diagnostic) {
    guard utf8.count > Self.largestUnsearchedFile else { return }

    for start in utf8.indices where utf8[start] == UInt8(ascii: "<") {
      // No value can hold a `<`, so the tag ends before the next one. A comment or a declaration starts with `!`.
      let markup = utf8[(start + 1)...].prefix { $0 != UInt8(ascii: "<") }
      guard markup.first != UInt8(ascii: "!") && Self.valueCount(inTag: markup) > Self.attributeLimit else { continue }
      throw .error(
        "an element has more than \(Self.attributeLimit) attributes", at: location(at: start),
        hint: "remove those that draw nothing")
    }
  }

  /// Counts the quoted values before the tag's `>`.
  private static func valueCount(inTag markup: ArraySlice<UInt8>) -> Int {
    var count = 0
    var openQuote: UInt8?
    for byte in markup {
      if openQuote != nil {
        if byte == openQuote { openQuote = nil }
      } else if byte.isQuote {
        openQuote = byte
        count += 1
      } else if byte == UInt8(ascii: ">") {
        break
      }
    }
    return count
  }

  private func location(at offset: Int) -> SourceLocation {
    var counter = LocationCounter(utf8)
    return counter.location(at: offset)
  }
}
