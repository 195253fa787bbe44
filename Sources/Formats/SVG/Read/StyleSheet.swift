/// One `name: value` of CSS.
struct Declaration {
  let name: XMLText
  var value: XMLText
  var isImportant: Bool = false
  var isAttribute: Bool = false
}

/// The rules of a file's `style` elements, and the cascade that orders them.
final class StyleSheet {
  private struct Rule {
    let selector: Selector
    let declarations: [Declaration]
  }

  private var rules: [Rule] = []
  /// Indices of rules, under one name that an element must have for them to match, or under `*`.
  private var candidates: [XMLText: [Int]] = [:]
  /// Copies of text with its comments blanked, which declarations point into.
  private var copies: [UnsafeMutableBufferPointer<UInt8>] = []

  deinit { for copy in copies { copy.deallocate() } }

  /// Returns the heads of the rules that it had to skip.
  func add(_ element: XMLTag) -> [XMLText] {
    if let media: XMLText = element["media"]?.trimmed, !(media.isEmpty || media == "all" || media == "screen") {
      return [media]
    }
    var (rest, skipped): (XMLText, [XMLText]) = (withoutComments(element.text).trimmed, [])
    while !rest.isEmpty {
      let open: Int = rest.findOutsideBrackets("{", or: rest[0] == UInt8(ascii: "@") ? ";" : "{")
      let head: XMLText = rest.part(from: 0, to: open).trimmed
      let hasBlock: Bool = rest[open] == UInt8(ascii: "{")
      rest = rest.part(from: open + 1)
      let body: XMLText = rest.part(from: 0, to: hasBlock ? rest.findOutsideBrackets("}") : 0)
      rest = rest.part(from: hasBlock ? body.count + 1 : 0).trimmed
      // Fonts matter only to text, which is reported where it stands.
      if head.hasPrefix("@font-face") || head.hasPrefix("@charset") || head.hasPrefix("@namespace") { continue }
      if head.hasPrefix("@") || !hasBlock || body.find("{") != nil {
        skipped.append(head)
        continue
      }
      let declarations: [Declaration] = Self.declarations(in: body)
      for text in head.splitOutsideBrackets(at: ",") where !declarations.isEmpty {
        guard let selector: Selector = Selector(text) else {
          skipped.append(text)
          continue
        }
        candidates[selector.key, default: []].append(rules.count)
        rules.append(Rule(selector: selector, declarations: declarations))
      }
    }
    return skipped
  }

  /// All that applies to the element, weakest first: attributes, rules, `style`, then whatever is `!important`.
  func cascade(for tag: XMLTag, work: inout Int) -> [Declaration] {
    var result: [Declaration] = []
    for attribute in tag.attributes where attribute.space.isEmpty {
      result.append(Declaration(name: attribute.name, value: attribute.value.trimmed, isAttribute: true))
    }
    for index in matches(for: tag, work: &work) where work < Importer.Limit.rereadBytes {
      result += rules[index].declarations
      work += rules[index].declarations.reduce(0) { $0 + 1 + $1.value.count / 8 }
    }
    if let inline: XMLText = tag["style"] { result += Self.declarations(in: withoutComments(inline)) }
    return result.contains(where: \.isImportant)
      ? result.filter { !$0.isImportant } + result.filter(\.isImportant) : result
  }

  private func matches(for tag: XMLTag, work: inout Int) -> [Int] {
    guard !rules.isEmpty else { return [] }
    let keys: Set<XMLText> = Set([XMLText("*"), tag.name, tag["id"] ?? tag.name] + (tag["class"]?.words ?? []))
    return keys.flatMap { candidates[$0] ?? [] }.filter { rules[$0].selector.matches(tag, work: &work) }
      .sorted { (rules[$0].selector.specificity, $0) < (rules[$1].selector.specificity, $1) }
  }

  private static func declarations(in body: XMLText) -> [Declaration] {
    body.splitOutsideBrackets(at: ";").compactMap { item in
      guard let colon: Int = item.find(":") else { return nil }
      let bang: Int? = item.find("!", from: colon).flatMap { item.part(from: $0 + 1).trimmed == "important" ? $0 : nil }
      return Declaration(
        name: item.part(from: 0, to: colon).trimmed, value: item.part(from: colon + 1, to: bang ?? item.count).trimmed,
        isImportant: bang != nil)
    }
  }

  private func withoutComments(_ text: XMLText) -> XMLText {
    guard text.find("/*") != nil else { return text }
    let copy: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: text.count)
    _ = copy.initialize(from: text)
    copies.append(copy)
    var end: Int = 0
    while let start: Int = text.find("/*", from: end) {
      end = text.find("*/", from: start + 2).map { $0 + 2 } ?? text.count
      copy[start..<end].update(repeating: 0x20)
    }
    return copy.baseAddress.map { XMLText(start: $0, count: text.count) } ?? text
  }
}

extension XMLText {
  /// The parts between runs of white space.
  var words: [XMLText] { split { $0 <= 0x20 }.map { part(from: $0.startIndex, to: $0.endIndex) } }

  /// The first such character that no quote or bracket encloses, or the end.
  func findOutsideBrackets(_ wanted: Unicode.Scalar, or other: Unicode.Scalar? = nil) -> Int {
    var (depth, quote): (Int, Unicode.Scalar?) = (0, nil)
    for index in 0..<count {
      let character: Unicode.Scalar = Unicode.Scalar(self[index])
      if quote != nil {
        if character == quote { quote = nil }
        continue
      }
      if depth == 0 && (character == wanted || character == other) { return index }
      switch character {
      case "\"", "'": quote = character
      case "(", "{", "[": depth += 1
      case ")", "}", "]": depth = Swift.max(0, depth - 1)
      default: break
      }
    }
    return count
  }

  fileprivate func splitOutsideBrackets(at separator: Unicode.Scalar) -> [XMLText] {
    var (rest, parts): (XMLText, [XMLText]) = (self, [])
    while !rest.isEmpty {
      let end: Int = rest.findOutsideBrackets(separator)
      parts.append(rest.part(from: 0, to: end).trimmed)
      rest = rest.part(from: end + 1)
    }
    return parts
  }
}
