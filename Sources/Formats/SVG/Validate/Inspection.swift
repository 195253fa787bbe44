import WhorlSupport

/// One walk over one file. It makes no string unless it has something to report.
struct Inspection {
  /// An attribute, as the thing to read and the place to blame.
  struct Field {
    let tag: XMLTag
    let name: XMLText
    let value: XMLText

    var label: String { name.string }
  }

  /// A use of an id, which is looked up after the walk because its element may come later.
  private struct Reference {
    let id: XMLText
    let field: Field
    let severity: Diagnostic.Severity
    let needsAnimation: Bool
  }

  /// Of each severity, so that warnings cannot crowd out an error.
  private static let findingLimit: Int = 100
  /// Among more ids than this, looking for the one that was meant takes too long.
  private static let suggestionLimit: Int = 1000

  let tree: XMLTree
  let isOwn: Bool
  private var findings: [Diagnostic] = []
  private var counts: (errors: Int, warnings: Int) = (0, 0)
  private var ids: [XMLText: XMLTag] = [:]
  private var references: [Reference] = []

  init(tree: XMLTree, isOwn: Bool) {
    self.tree = tree
    self.isOwn = isOwn
  }

  /// For what plays badly in some browser: others may choose to write it, but Whorl must not.
  var frowned: Diagnostic.Severity { isOwn ? .error : .warning }

  mutating func run() -> [Diagnostic] {
    guard tree.root.name == "svg" else {
      let message: String = "the root element is \(tree.root.name.string.quoted), not 'svg'"
      return [.error(message, at: tree.place(of: tree.root), hint: "an SVG file starts with <svg>")]
    }
    guard tree.root.isSVG else {
      let hint: String = "write xmlns=\"http://www.w3.org/2000/svg\" on it"
      return [.error("the svg element is not in SVG's namespace", at: tree.place(of: tree.root), hint: hint)]
    }
    findings = tree.violations
    if isOwn && (tree.hasDoctype || tree.linksStyleSheet) {
      findings.append(
        .error("the file has a DOCTYPE or a linked style sheet", at: SourceLocation(line: 1), hint: "remove it"))
    }
    for tag in tree.root.subtree {
      if let id: Field = tag.field("id") { declare(id) }
      guard tag.isSVG else { continue }
      // In Whorl's own files the DTD knows every name.
      if !isOwn { checkLetterCase(of: tag) }
      if tag.isAnimation { checkAnimation(tag) } else { checkElement(tag) }
    }
    for reference in references { resolve(reference) }
    guard !findings.isEmpty else { return [] }
    findings.sort { ($0.place?.line ?? 0, $0.place?.column ?? 0) < ($1.place?.line ?? 0, $1.place?.column ?? 0) }
    let omitted: Int = max(0, counts.errors - Self.findingLimit) + max(0, counts.warnings - Self.findingLimit)
    return findings + (omitted > 0 ? [.warning("\(omitted) more findings are not shown")] : [])
  }

  mutating func report(
    _ severity: Diagnostic.Severity, _ field: Field, _ message: @autoclosure () -> String,
    hint: @autoclosure () -> String
  ) {
    if severity == .error { counts.errors += 1 } else { counts.warnings += 1 }
    guard (severity == .error ? counts.errors : counts.warnings) <= Self.findingLimit else { return }
    let place: SourceLocation = tree.place(of: field.tag, attribute: field.name)
    findings.append(
      severity == .error ? .error(message(), at: place, hint: hint()) : .warning(message(), at: place, hint: hint()))
  }

  mutating func refer(
    to id: XMLText, from field: Field, severity: Diagnostic.Severity = .error, needsAnimation: Bool = false
  ) {
    references.append(Reference(id: id, field: field, severity: severity, needsAnimation: needsAnimation))
  }

  private mutating func checkLetterCase(of tag: XMLTag) {
    checkLetterCase(of: tag.whole, among: Vocabulary.elements)
    for attribute in tag.attributes where attribute.space.isEmpty {
      checkLetterCase(of: Field(tag: tag, name: attribute.name, value: attribute.value), among: Vocabulary.attributes)
    }
  }

  private mutating func checkLetterCase(of field: Field, among names: [StaticString]) {
    for name in names where field.name.matchesIgnoringCase(XMLText(name)) && !(field.name == name) {
      report(
        .error, field, "browsers ignore \(field.name.quoted), because letter case matters in an SVG file",
        hint: "write '\(name)'")
    }
  }

  private mutating func declare(_ id: Field) {
    guard let first: XMLTag = ids[id.value] else {
      ids[id.value] = id.tag
      return
    }
    // In Whorl's own files the DTD has reported it.
    guard !isOwn else { return }
    let tree: XMLTree = tree
    report(
      .warning, id, "the id \(id.value.quoted) is already used on line \(tree.place(of: first).line)",
      hint: "references find only the first, so rename this one")
  }

  private mutating func resolve(_ reference: Reference) {
    let (id, field, known): (XMLText, Field, [XMLText: XMLTag]) = (reference.id, reference.field, ids)
    guard let target: XMLTag = known[id] ?? id.withDecodedEscapes({ known[$0] }) else {
      return report(
        reference.severity, field, "\(field.label) refers to \(id.quoted), but no element has that id",
        hint: Suggestion.nearest(
          to: id.string, among: known.count > Self.suggestionLimit ? [] : known.keys.map(\.string)
        ).map { "did you mean '\($0)'?" }
          ?? "give an element that id, or remove the reference")
    }
    if reference.needsAnimation && !target.isAnimation {
      report(
        .error, field, "\(field.label) waits for \(id.quoted), which is not an animation",
        hint: "put the id on the animation element itself")
    }
  }
}

extension XMLTag {
  var isAnimation: Bool {
    switch name {
    case "animate", "animateTransform", "set", "animateMotion", "animateColor": true
    default: false
    }
  }

  func field(_ name: StaticString) -> Inspection.Field? {
    self[name].map { Inspection.Field(tag: self, name: XMLText(name), value: $0.trimmed) }
  }

  /// The element itself, to blame for an attribute that it lacks.
  var whole: Inspection.Field { Inspection.Field(tag: self, name: name, value: XMLText("")) }
}

extension XMLText {
  var quoted: String { string.quoted }
}
