import WhorlSupport
import WhorlText

/// A text that a scene goes through line by line, from a file or from a parameter.
struct TextDocument: Sendable {
  /// A scene could hardly draw the glyphs of a larger file.
  static let fileSizeLimit: Int = 100_000
  private static let lineLimit: Int = 10_000

  /// The name of the file, or nothing.
  private let name: String
  private let lines: [Substring]

  /// Every kind of line ending counts, and those at the very end are dropped.
  init(_ text: String, name: String = "") throws(Diagnostic) {
    var lines = text.split(maxSplits: Self.lineLimit + 1, omittingEmptySubsequences: false) {
      $0.breaksLine || $0 == "\r"
    }
    while lines.count > 1 && lines.last == "" { lines.removeLast() }
    guard lines.count <= Self.lineLimit else {
      throw .error("the text has more than the limit of \(Self.lineLimit) lines", hint: "show a part of it")
    }
    self.name = name
    self.lines = lines
  }

  init(file bytes: [UInt8], name: String) throws(Diagnostic) {
    try self.init(String(decoding: DecodedText(bytes).utf8, as: UTF8.self), name: name)

    for (row, line) in lines.enumerated() {
      guard let (column, control) = line.unicodeScalars.enumerated().first(where: \.element.isUnwritable) else {
        continue
      }
      throw .error(
        "this text holds the control character \(control.escaped(asASCII: true))",
        at: SourceLocation(line: row + 1, column: column + 1), hint: "remove it")
    }
  }

  var byteCount: Int { lines.reduce(0) { $0 + $1.utf8.count + 1 } }

  /// The object that a scene sees.
  var json: JSON {
    .object(of: [
      "text": .string(lines.joined(separator: "\n")),
      "name": .string(name),
      "language": .string(Language(fileName: name).rawValue),
      "lines": .array(lineObjects),
      "paragraphs": .array(paragraphs.map(\.json)),
    ])
  }

  /// Each line with how many characters come before its start, and before its end.
  private var lineObjects: [JSON] {
    var start = 0
    return lines.map { line in
      let end = start + line.count
      defer { start = end + 1 }
      return .object(of: ["text": .string(String(line)), "start": .number(Double(start)), "end": .number(Double(end))])
    }
  }

  /// The runs of lines between blank ones.
  private var paragraphs: [NumberRange] {
    lines.indices { !$0.allSatisfy(\.isWhitespace) }.ranges.map {
      NumberRange(first: $0.lowerBound + 1, last: $0.upperBound)
    }
  }
}

extension JSON {
  /// An object that is written nowhere.
  static func object(of members: KeyValuePairs<String, Value>) -> JSON {
    JSON(.object(members.map { Member($0.key, JSON($0.value), at: nil) }))
  }
}
