import WhorlGeometry
import WhorlSupport

/// The state of one import: the file's ids and rules, what has been reported, and how much work is left.
final class Importer {
  /// What `use`, clip paths and gradients may multiply a small file into.
  enum Limit {
    /// Of elements being drawn. It keeps the recursion within a 512 kB stack in a debug build.
    static let depth: Int = 48
    /// Of the resulting nodes, of which one element may need several.
    static let layers: Int = 64
    static let copies: Int = 50_000
    static let points: Int = 4_000_000
    static let rereadBytes: Int = 10_000_000
    static let coordinate: Double = 1e9
    static let warnings: Int = 200
  }

  private struct Report: Hashable {
    let tag: XMLTag
    let message: String
  }

  let tree: XMLTree
  let baseStyle: Style
  var sheet: StyleSheet = StyleSheet()
  var gradients: [XMLTag: GradientDefinition] = [:]
  var definitionStyles: [XMLTag: Style] = [:]
  var hiddenIDs: Set<String> = []
  private(set) var ids: [XMLText: XMLTag] = [:]
  /// The elements being drawn, outermost first.
  private var active: [XMLTag] = []
  private var elementsLeft: Int = Limit.copies
  private var pointsLeft: Int = Limit.points
  private var workLeft: Int
  private var reported: Set<Report> = []
  private var findings: [Diagnostic] = []

  init(tree: XMLTree, byteCount: Int, currentColor: Color?) throws(Diagnostic) {
    self.tree = tree
    baseStyle = Style(color: currentColor)
    workLeft = Limit.rereadBytes + 4 * byteCount
    guard tree.root.name == "svg" && (tree.root.isSVG || tree.root.space.isEmpty) else {
      throw fault("the root element is not SVG's 'svg'", at: tree.root, hint: "export the drawing as SVG")
    }
    if tree.linksStyleSheet { warn("the linked style sheet is not loaded", at: tree.root, hint: Self.embedHint) }
    for tag in tree.root.subtree where isSVG(tag) { survey(tag) }
  }

  var warnings: [Diagnostic] {
    let omitted: Int = reported.count - findings.count
    return findings.sorted {
      ($0.place?.line ?? 0, $0.place?.column ?? 0) < ($1.place?.line ?? 0, $1.place?.column ?? 0)
    }
      + (omitted > 0 ? [.warning("\(omitted) more warnings are not shown", at: findings.last?.place)] : [])
  }

  /// Elements of other namespaces are editors' notes.
  func isSVG(_ tag: XMLTag) -> Bool { tag.space == tree.root.space }

  func warn(_ message: String, at tag: XMLTag, attribute: XMLText? = nil, hint: String) {
    guard reported.insert(Report(tag: tag, message: message)).inserted, findings.count < Limit.warnings else { return }
    findings.append(.warning(message, at: tree.place(of: tag, attribute: attribute), hint: hint))
  }

  func warnUnreadable(_ name: XMLText, _ value: XMLText, at tag: XMLTag) {
    warn(
      "\(value.string.quoted) is not a supported value of \(name.string), and is ignored", at: tag, attribute: name,
      hint: "write a plain value in its place")
  }

  func fault(_ message: String, at tag: XMLTag, hint: String) -> Diagnostic {
    .error(message, at: tree.place(of: tag), hint: hint)
  }

  /// The element that an address names. If there is none, that is reported.
  func target(of address: XMLText, from tag: XMLTag) -> XMLTag? {
    guard let id: XMLText = address.fragment else {
      warnOutside(address, at: tag)
      return nil
    }
    if let found: XMLTag = ids[id] ?? id.withDecodedEscapes({ ids[$0] }) { return found }
    warn("no element has the id \(id.string.quoted)", at: tag, hint: "remove the reference, or add the element")
    return nil
  }

  /// Must be paired with `leave`, unless something throws.
  func enter(_ tag: XMLTag) throws(Diagnostic) {
    guard !active.contains(tag) else { throw cycle(through: tag) }
    guard active.count < Limit.depth else {
      throw fault("groups and references nest more than \(Limit.depth) deep", at: tag, hint: "ungroup some of them")
    }
    active.append(tag)
    elementsLeft -= 1
    guard elementsLeft >= 0 else {
      throw fault("references make more than \(Limit.copies) copies of elements", at: tag, hint: Self.simplifyHint)
    }
    try spend(work: tag.attributes.reduce(0) { $0 + $1.value.count + 4 }, at: tag)
  }

  func leave() { active.removeLast() }

  func cycle(through tag: XMLTag) -> Diagnostic {
    fault(
      "references lead in a circle back to \((tag["id"] ?? tag.name).string.quoted)", at: tag,
      hint: "an element cannot use, clip or inherit from itself")
  }

  /// A unit of work is about that of reading one byte.
  func spend(work: Int = 0, points: Int = 0, at tag: XMLTag) throws(Diagnostic) {
    (workLeft, pointsLeft) = (workLeft - work, pointsLeft - points)
    guard pointsLeft >= 0 else {
      throw fault("the drawing has more than \(Limit.points) points", at: tag, hint: Self.simplifyHint)
    }
    guard workLeft >= 0 else {
      let message: String =
        "references and style rules add more than \(Limit.rereadBytes / 1_000_000) MB to the drawing"
      throw fault(message, at: tag, hint: Self.simplifyHint)
    }
  }

  func requireBounded(_ magnitude: Double, at tag: XMLTag) throws(Diagnostic) {
    guard magnitude <= Limit.coordinate else {
      throw fault("a coordinate or scale is beyond 1,000,000,000", at: tag, hint: "look for a stray exponent")
    }
  }

  static let embedHint: String = "put what it holds into the file itself"
  private static let simplifyHint: String = "simplify it, or look for 'use' elements that multiply each other"

  private func warnOutside(_ address: XMLText, at tag: XMLTag) {
    warn("\(address.string.quoted) is outside the drawing, and is not loaded", at: tag, hint: Self.embedHint)
  }

  /// Takes in what counts wherever it stands, drawn or not.
  private func survey(_ tag: XMLTag) {
    elementsLeft += 1
    for attribute in tag.attributes {
      if attribute.name == "id" && attribute.space.isEmpty {
        if ids[attribute.value] == nil && !attribute.value.isEmpty { ids[attribute.value] = tag }
      } else if attribute.name.hasPrefix("on") && attribute.space.isEmpty {
        warn(
          "the script in \(attribute.name.string) is left out", at: tag, attribute: attribute.name, hint: "remove it")
      } else if attribute.isLink {
        let address: XMLText = attribute.value.trimmed
        if address.fragment == nil && !address.isEmpty && !address.hasPrefix("data:") { warnOutside(address, at: tag) }
      }
    }
    switch tag.name {
    case "script": warn("the script is left out", at: tag, hint: "remove it")
    case "animate", "animateTransform", "animateMotion", "animateColor", "set":
      warn("the file's own animation is left out", at: tag, hint: "animate the element's id in the scene's timeline")
    case "style":
      for skipped in sheet.add(tag) {
        warn(
          "the style rule \(skipped.string.quoted) is not supported", at: tag,
          hint: "select by type, class or id, outside any @ rule")
      }
    default: break
    }
  }
}
