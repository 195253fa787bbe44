import Foundation

extension SMIL {
  /// An attribute's value, parsed once.
  enum Value {
    /// A number, a list of numbers, or a colour's red, green and blue from 0 to 1.
    case numbers([Double])
    case word(String)

    init(_ text: String, of attribute: String) {
      if ["fill", "stroke"].contains(attribute), text.hasPrefix("#") {
        let digits = text.dropFirst().compactMap(\.hexDigitValue)
        let bytes = digits.count == 3 ? digits.map { $0 * 17 } : [0, 2, 4].map { digits[$0] * 16 + digits[$0 + 1] }
        self = .numbers(bytes.map { Double($0) / 255 })
      } else {
        self = (try? SMIL.numbers(in: text)).map(Value.numbers) ?? .word(text)
      }
    }

    var numbers: [Double]? { if case .numbers(let numbers) = self { numbers } else { nil } }
    var word: String? { if case .word(let word) = self { word } else { nil } }
  }

  /// An XML element. Its `animate` and `animateTransform` children are kept apart from the others.
  struct Element {
    let name: String
    let attributes: [String: Value]
    let transform: Matrix
    var animations: [Animation] = []
    var children: [Element] = []

    var descendants: [Element] { children.flatMap { [$0] + $0.descendants } }
  }
}

extension SMIL.Element {
  private init(name: String, texts: [String: String]) throws {
    self.name = name
    attributes = Dictionary(uniqueKeysWithValues: texts.map { ($0, $0 == "id" ? .word($1) : SMIL.Value($1, of: $0)) })
    transform = try SMIL.Matrix(list: texts["transform"] ?? "")
  }

  /// Reads a document's root. Attributes are in double quotes, and text between the tags is skipped.
  init(document: String) throws {
    var open = [try Self(name: "document", texts: [:])]

    for chunk in document.split(separator: "<") {
      let tag = chunk.prefix { $0 != ">" }
      let name = String(tag.prefix { !$0.isWhitespace && $0 != "/" })

      if name == "animate" || name == "animateTransform" {
        open[open.count - 1].animations.append(try SMIL.Animation(Self.attributes(in: tag.dropFirst(name.count))))
        continue
      }
      if !name.isEmpty { open.append(try Self(name: name, texts: Self.attributes(in: tag.dropFirst(name.count)))) }
      if name.isEmpty || tag.hasSuffix("/") {
        let closed = open.removeLast()
        open[open.count - 1].children.append(closed)
      }
    }

    guard open.count == 1, let root = open[0].children.first else { throw SMIL.Unplayable(reason: "unbalanced tags") }
    self = root
  }

  private static func attributes(in text: Substring) -> [String: String] {
    let parts = text.split(separator: "\"", omittingEmptySubsequences: false)
    let pairs = stride(from: 0, to: parts.count - 1, by: 2).map { index in
      (parts[index].filter { !$0.isWhitespace && $0 != "=" }, String(parts[index + 1]))
    }
    return Dictionary(pairs.map { (String($0), $1) }) { first, _ in first }
  }
}
