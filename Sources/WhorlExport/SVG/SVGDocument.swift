import WhorlComposition
import WhorlGeometry
import WhorlSyntax

/// What the parts of one SVG file share: names, definitions and the style sheet.
///
/// Every id and class starts with a prefix derived from the file's content, so files inlined in one page keep apart.
final class SVGDocument {
  enum Medium: CaseIterable {
    case dark, reducedMotion

    var query: String { self == .dark ? "prefers-color-scheme:dark" : "prefers-reduced-motion" }
  }

  private struct Rule: Hashable {
    let medium: Medium
    let declaration: String
  }

  /// Stands for the prefix until the content is known. No text that is let into the file can hold it.
  private static let placeholder: String = "\u{1}\u{1}\u{1}\u{1}\u{1}"
  private static let alphabet: [UInt8] = Array("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789".utf8)

  private let prefix: String
  private var nameCount: Int = 0
  private var classes: [Rule: String] = [:]
  private var rules: [Rule] = []
  private var definitions: [Element] = []
  private var definedIDs: [UInt64: String] = [:]
  var hasLinks: Bool = false
  var hasBlending: Bool = false
  var takesClicks: Bool = false

  init(idPrefix: String?) throws(Diagnostic) {
    guard let idPrefix: String else {
      prefix = SVGDocument.placeholder
      return
    }
    // A hyphen or a dot in an id would stop a `begin` that names it.
    guard let first: UInt8 = idPrefix.utf8.first, first > 0x39, idPrefix.utf8.count <= 64,
      idPrefix.utf8.allSatisfy({ $0 == 0x5F || SVGDocument.alphabet.contains($0) })
    else {
      throw .error(
        "\(idPrefix.quoted) cannot start an id", hint: "use up to 64 letters, digits and _, starting with a letter")
    }
    // Without the underscore, the prefixes `a` and `ab` could make one name.
    prefix = idPrefix + "_"
  }

  func newName() -> String {
    var (name, rest): (String, Int) = (prefix, nameCount)
    repeat {
      // Small letters only, as a page in quirks mode ignores the case of classes.
      name.unicodeScalars.append(Unicode.Scalar(SVGDocument.alphabet[rest % 26]))
      rest /= 26
    } while rest > 0
    nameCount += 1
    return name
  }

  /// Puts the element among the definitions, unless its like is there, and returns its id.
  func define(_ element: Element) -> String {
    let fingerprint: UInt64 = element.fingerprint
    if let known: String = definedIDs[fingerprint] { return known }
    let id: String = newName()
    element.attributes.insert(Element.Attribute(name: "id", value: id), at: 0)
    definedIDs[fingerprint] = id
    definitions.append(element)
    return id
  }

  func use(_ id: String) -> Element {
    hasLinks = true
    return Element("use", ["xlink:href": "#" + id])
  }

  func style(_ element: Element, _ declaration: String, when medium: Medium) {
    let rule: Rule = Rule(medium: medium, declaration: declaration)
    let name: String = classes[rule] ?? newName()
    if classes.updateValue(name, forKey: rule) == nil { rules.append(rule) }
    element["class"] = element["class"].map { $0 + " " + name } ?? name
  }

  func bytes(header: Header, body: [Element], pretty: Bool) throws(Diagnostic) -> [UInt8] {
    let (width, height): (String, String) = (
      String(svg: header.size.x, decimals: 3), String(svg: header.size.y, decimals: 3)
    )
    let root: Element = Element("svg", ["xmlns": "http://www.w3.org/2000/svg"])
    if hasLinks { root.add("xmlns:xlink", "http://www.w3.org/1999/xlink") }
    root.add("viewBox", "0 0 " + width + " " + height)
    root.add("width", width)
    root.add("height", height)
    root.add("role", "img")
    // Without these, WebKit blends with the page behind, and tints the picture as selected after two quick clicks.
    let styles: [String] =
      (hasBlending ? ["isolation:isolate"] : []) + (takesClicks ? ["-webkit-user-select:none"] : [])
    if !styles.isEmpty { root.add("style", styles.joined(separator: ";")) }
    for (name, text) in [("title", header.title), ("desc", header.description)] {
      guard let text: String, !text.isEmpty else { continue }
      guard !text.utf8.contains(where: { $0 < 0x20 && $0 != 0x09 && $0 != 0x0A && $0 != 0x0D }) else {
        throw .error("the \(name) \(text.quoted) holds a control character", hint: "remove it")
      }
      root.children.append(Element(name, text: text))
    }
    if !rules.isEmpty { root.children.append(Element("style", ["type": "text/css"], text: styleSheet(pretty: pretty))) }
    if !definitions.isEmpty { root.children.append(Element("defs", children: definitions)) }
    root.children += body
    var bytes: [UInt8] = root.serialized(pretty: pretty)
    if nameCount > 0 && prefix == SVGDocument.placeholder { SVGDocument.fillInPrefix(&bytes) }
    return bytes
  }

  private func styleSheet(pretty: Bool) -> String {
    var text: TextBuffer = TextBuffer(capacity: 256)
    for medium in Medium.allCases where rules.contains(where: { $0.medium == medium }) {
      text.add(pretty ? "\n    @media (" : "@media(")
      text.add(medium.query)
      text.add(pretty ? ") {" : "){")
      for rule in rules where rule.medium == medium {
        text.add(pretty ? "\n      ." : ".")
        text.add(classes[rule] ?? "")
        text.add(pretty ? " { " : "{")
        text.add(rule.declaration)
        text.add(pretty ? " }" : "}")
      }
      text.add(pretty ? "\n    }" : "}")
    }
    return text.string + (pretty ? "\n  " : "")
  }

  private static func fillInPrefix(_ bytes: inout [UInt8]) {
    var fingerprint: Fingerprint = Fingerprint()
    bytes.withUnsafeBytes { fingerprint.add($0) }
    var rest: UInt64 = fingerprint.value
    let prefix: [UInt8] = [52, 62, 62, 62, 62].map { (choices: UInt64) in
      defer { rest /= choices }
      return alphabet[Int(rest % choices)]
    }
    bytes.withUnsafeMutableBufferPointer { bytes in
      guard var rest: UnsafeMutablePointer<UInt8> = bytes.baseAddress else { return }
      let end: UnsafeMutablePointer<UInt8> = rest + bytes.count
      while let found: UnsafeMutablePointer<UInt8> = memchr(rest, 1, end - rest)?.assumingMemoryBound(to: UInt8.self) {
        found.update(from: prefix, count: min(prefix.count, end - found))
        rest = found + 1
      }
    }
  }
}
