import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// What the parts of one SVG file share: names, definitions and the style sheet.
///
/// Every id and class starts with a prefix derived from the file's content, so files inlined in one page keep apart.
final class SVGDocument {
  enum Medium: UInt64 {
    case dark, reducedMotion

    var query: StaticString { self == .dark ? "prefers-color-scheme:dark" : "prefers-reduced-motion" }
  }

  private struct Rule {
    let medium: Medium
    let name: String
    /// Where it lies among the declarations.
    let declaration: Range<Int>
  }

  /// Stands for the prefix until the content is known. No text that is let into the file can hold it.
  private static let placeholder: String = "\u{1}\u{1}\u{1}\u{1}\u{1}"
  private static let alphabet: StaticString = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

  private let prefix: String
  @exclusivity(unchecked) private var nameCount: Int = 0
  @exclusivity(unchecked) private var rules: [Rule] = []
  @exclusivity(unchecked) private var declarations: TextBuffer = TextBuffer()
  @exclusivity(unchecked) private var definitions: [Element] = []
  /// The names of classes and of definitions, by the fingerprints of their content.
  @exclusivity(unchecked) private var names: [UInt64: String] = [:]
  @exclusivity(unchecked) var hasLinks: Bool = false
  var hasBlending: Bool = false
  var takesClicks: Bool = false

  init(idPrefix: String?) throws(Diagnostic) {
    guard let idPrefix: String else {
      prefix = SVGDocument.placeholder
      return
    }
    // A hyphen or a dot in an id would stop a `begin` that names it.
    guard let first: UInt8 = idPrefix.utf8.first, first > 0x39, idPrefix.utf8.count <= 64,
      idPrefix.utf8.allSatisfy({ $0 == 0x5F || SVGDocument.alphabet.description.utf8.contains($0) })
    else {
      throw .error(
        "\(idPrefix.quoted) cannot start an id", hint: "use up to 64 letters, digits and _, starting with a letter")
    }
    // Without the underscore, the prefixes `a` and `ab` could make one name.
    prefix = idPrefix + "_"
  }

  func newName() -> String {
    defer { nameCount += 1 }
    return .built { text in
      text.add(prefix)
      var rest: Int = nameCount
      repeat {
        // Small letters only, as a page in quirks mode ignores the case of classes.
        text.add(byte: 0x61 + UInt8(rest % 26))
        rest /= 26
      } while rest > 0
    }
  }

  /// Puts the element among the definitions, unless its like is there, and returns its id.
  func define(_ element: Element) -> String {
    let fingerprint: UInt64 = element.fingerprint
    if let known: String = names[fingerprint] { return known }
    let id: String = newName()
    element.addFirst("id") { $0.add(id) }
    names[fingerprint] = id
    definitions.append(element)
    return id
  }

  /// A copy of an element that stands elsewhere in the file, which gets an id if it has none.
  func use(_ original: Element) -> Element {
    hasLinks = true
    if !original.has("id") { original.add("id", newName()) }
    let copy: Element = Element("use")
    copy.add("xlink:href") { text in
      text.add(byte: 0x23)
      if let id: UnsafeBufferPointer<UInt8> = original["id"] { text.add(bytes: id) }
    }
    return copy
  }

  /// Gives the element the class whose rule has this declaration.
  func style(_ element: Element, when medium: Medium, declaration: Element.Printer) {
    let start: Int = declarations.count
    declaration(&declarations)
    var fingerprint: Fingerprint = Fingerprint()
    fingerprint.add(medium.rawValue)
    fingerprint.add(UnsafeRawBufferPointer(UnsafeBufferPointer(rebasing: declarations.view[start...])))
    if let known: String = names[fingerprint.value] {
      declarations.remove(start..<declarations.count)
      return element.append(word: known, to: "class")
    }
    let name: String = newName()
    if rules.isEmpty {
      rules.reserveCapacity(6)
      names.reserveCapacity(6)
    }
    names[fingerprint.value] = name
    rules.append(Rule(medium: medium, name: name, declaration: start..<declarations.count))
    element.append(word: name, to: "class")
  }

  func bytes(metadata: Metadata, body: [Element], pretty: Bool) throws(Diagnostic) -> [UInt8] {
    let root: Element = Element("svg")
    root.add("xmlns", literal: "http://www.w3.org/2000/svg")
    if hasLinks { root.add("xmlns:xlink", literal: "http://www.w3.org/1999/xlink") }
    root.add("viewBox") { $0.add(svg: [0, 0, metadata.size.x, metadata.size.y], decimals: 3) }
    root.add("width", metadata.size.x, decimals: 3)
    root.add("height", metadata.size.y, decimals: 3)
    root.add("role", literal: "img")
    // Without these, WebKit blends with the page behind, and tints the picture as selected after two quick clicks.
    if hasBlending || takesClicks {
      let styles: [String] =
        (hasBlending ? ["isolation:isolate"] : []) + (takesClicks ? ["-webkit-user-select:none"] : [])
      root.add("style", styles.joined(separator: ";"))
    }
    root.children.reserveCapacity(4 + body.count)
    func add(_ name: StaticString, _ text: String?) throws(Diagnostic) {
      guard var text: String, !text.isEmpty else { return }
      guard text.withUTF8({ $0.allSatisfy { $0 >= 0x20 || $0 == 0x09 || $0 == 0x0A || $0 == 0x0D } }) else {
        throw .error("the \(name) \(text.quoted) holds a control character", hint: "remove it")
      }
      root.children.append(Element(name, text: text))
    }
    try add("title", metadata.title)
    try add("desc", metadata.description)
    if !rules.isEmpty {
      let sheet: Element = Element("style", text: styleSheet(pretty: pretty))
      sheet.add("type", literal: "text/css")
      root.children.append(sheet)
    }
    if !definitions.isEmpty { root.children.append(Element("defs", children: definitions)) }
    root.children += body
    var bytes: [UInt8] = root.serialized(pretty: pretty)
    if nameCount > 0 && prefix == SVGDocument.placeholder { SVGDocument.fillInPrefix(&bytes) }
    return bytes
  }

  private func styleSheet(pretty: Bool) -> String {
    var text: TextBuffer = TextBuffer(capacity: 256)
    func addRules(for medium: Medium) {
      guard rules.contains(where: { $0.medium == medium }) else { return }
      text.add(literal: pretty ? "\n    @media (" : "@media(")
      text.add(literal: medium.query)
      text.add(literal: pretty ? ") {" : "){")
      for rule in rules where rule.medium == medium {
        text.add(literal: pretty ? "\n      ." : ".")
        text.add(rule.name)
        text.add(literal: pretty ? " { " : "{")
        text.add(bytes: UnsafeBufferPointer(rebasing: declarations.view[rule.declaration]))
        text.add(literal: pretty ? " }" : "}")
      }
      text.add(literal: pretty ? "\n    }" : "}")
    }
    addRules(for: .dark)
    addRules(for: .reducedMotion)
    if pretty { text.add(literal: "\n  ") }
    return text.string
  }

  private static func fillInPrefix(_ bytes: inout [UInt8]) {
    var fingerprint: Fingerprint = Fingerprint()
    bytes.withUnsafeBytes { fingerprint.add($0) }
    var rest: UInt64 = fingerprint.value
    let prefix: [UInt8] = (0..<5).map { index in
      let choices: UInt64 = index == 0 ? 52 : 62
      defer { rest /= choices }
      return alphabet.utf8Start[Int(rest % choices)]
    }
    bytes.withUnsafeMutableBufferPointer { bytes in
      guard var rest: UnsafeMutablePointer<UInt8> = bytes.baseAddress else { return }
      let end: UnsafeMutablePointer<UInt8> = rest + bytes.count
      while let found: UnsafeMutablePointer<UInt8> = memchr(rest, 1, end - rest)?.assumingMemoryBound(to: UInt8.self) {
        found.update(from: prefix, count: min(prefix.count, end - found))
        rest = min(found + prefix.count, end)
      }
    }
  }
}
