import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// What the parts of one SVG file share: names, definitions and the style sheet.
final class SVGDocument {
  /// What the root element must declare.
  struct Needs {
    var links: Bool = false
    var blending: Bool = false
    var clicks: Bool = false
  }

  /// A thousandth of a pixel.
  static let sizeDecimals: Int = 3

  var needs: Needs = .init()
  /// How often a definition that holds an animation has been asked for.
  private(set) var movingDefinitionUses: Int = 0
  private var names: SVGNames
  private var styleSheet: MediaStyleSheet = .init()
  private var definitions: [Element] = []
  /// The id of each definition, by its serialized content.
  private var definitionIDs: [[UInt8]: String] = [:]
  private var images: [Bitmap: Element] = [:]

  init(idPrefix: String?) throws(Diagnostic) {
    names = try SVGNames(prefix: idPrefix)
  }

  /// A name for an id or a class that no other has.
  func newName() -> String { names.next() }

  /// Puts the element among the definitions, unless its like is there, and returns its id.
  func define(_ element: Element) -> String {
    if element.holdsAnimation { movingDefinitionUses += 1 }
    let content = element.serialized()
    if let known = definitionIDs[content] { return known }

    let id = newName()
    element.addFirst("id", id)
    definitionIDs[content] = id
    definitions.append(element)
    return id
  }

  /// A copy of an element that stands elsewhere in the file. The original gets an id if it has none.
  func use(_ original: Element) -> Element {
    needs.links = true
    let id = original["id"] ?? newName()
    original["id"] = id
    return Element("use", ["xlink:href": "#" + id])
  }

  /// A copy of the image, which is among the definitions once.
  func use(_ image: Bitmap) -> Element {
    if let known = images[image] { return use(known) }

    let element = Element("image")
    element.add("width", image.storedSize.x, decimals: 0)
    element.add("height", image.storedSize.y, decimals: 0)
    element.add("xlink:href", image.dataURL)
    images[image] = element
    definitions.append(element)
    return use(element)
  }

  /// Gives the element the class whose rule has this declaration.
  func style(_ element: Element, when medium: MediaStyleSheet.Medium, _ declaration: String) {
    let name = styleSheet.className(for: declaration, when: medium) { names.next() }
    element["class"] = element["class"].map { $0 + " " + name } ?? name
  }

  func serialized(metadata: Metadata, body: [Element], isPretty: Bool) throws(Diagnostic) -> [UInt8] {
    var head = [try caption("title", metadata.title), try caption("desc", metadata.description)].compactMap { $0 }
    if !styleSheet.isEmpty {
      head.append(Element("style", ["type": "text/css"], text: styleSheet.text(isPretty: isPretty)))
    }
    if !definitions.isEmpty {
      head.append(Element("defs", children: definitions))
    }

    var bytes = root(size: metadata.size, children: head + body).serialized(pretty: isPretty)
    names.fillInPrefix(&bytes)
    return bytes
  }

  private func root(size: Point, children: [Element]) -> Element {
    let root = Element("svg", ["xmlns": "http://www.w3.org/2000/svg"], children: children)
    if needs.links { root.add("xmlns:xlink", "http://www.w3.org/1999/xlink") }
    root.add("viewBox", .built { $0.add(svg: [0, 0, size.x, size.y], decimals: SVGDocument.sizeDecimals) })
    root.add("width", size.x, decimals: SVGDocument.sizeDecimals)
    root.add("height", size.y, decimals: SVGDocument.sizeDecimals)
    root.add("role", "img")

    // Without these, WebKit blends with the page behind, and tints the picture as selected after two quick clicks.
    var styles: [String] = []
    if needs.blending { styles.append("isolation:isolate") }
    if needs.clicks { styles.append("-webkit-user-select:none") }
    if !styles.isEmpty { root.add("style", styles.joined(separator: ";")) }
    return root
  }

  private func caption(_ name: XMLName, _ text: String?) throws(Diagnostic) -> Element? {
    guard let text, !text.isEmpty else { return nil }
    // XML has no way to write these, not even as references.
    let hasControlCharacter = text.hasByte { $0 < UInt8(ascii: " ") && !"\t\n\r".utf8.contains($0) }
    guard !hasControlCharacter else {
      throw .error("the \(name) \(text.quoted) holds a control character", hint: "remove it")
    }
    return Element(name, text: text)
  }
}
