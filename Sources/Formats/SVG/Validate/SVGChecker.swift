import WhorlSupport

/// One walk over one SVG file, which collects what is wrong with it. The rules are in this type's extensions.
///
/// Every export is checked, so the walk builds no string unless it has something to report.
struct SVGChecker {
  /// A use of an id, which is looked up after the walk because its element may come later.
  private struct Reference {
    let id: XMLText
    let source: any XMLItem
    let severity: Diagnostic.Severity
    let needsAnimation: Bool
  }

  /// Findings are counted apart by these, so that none can crowd out a graver one, or one for another browser.
  private struct Category: Hashable {
    let severity: Diagnostic.Severity
    let players: Players
  }

  /// The most findings that are shown of each category.
  private static let findingLimit: Int = 100
  /// Among more ids than this, looking for the one that was meant takes too long.
  static let suggestionLimit: Int = 1000

  /// Whether Whorl wrote the file, which is then held to stricter rules.
  let isOwn: Bool
  private var findings: [Diagnostic] = []
  private var counts: [Category: Int] = [:]
  private var ids: [XMLText: XMLTag] = [:]
  private var references: [Reference] = []
  /// The `begin` lists of several conditions, which are judged after the walk, when all ids are known.
  var beginLists: [XMLAttribute] = []

  init(isOwn: Bool) {
    self.isOwn = isOwn
  }

  /// The severity of what plays badly in some browser. Others may choose to write that, but Whorl must not.
  var riskSeverity: Diagnostic.Severity { isOwn ? .error : .warning }

  // MARK: The walk

  /// The findings in the file's order. Throws if the file is not SVG at all.
  mutating func findings(in tree: XMLTree) throws(Diagnostic) -> [Diagnostic] {
    try requireSVG(root: tree.root)
    if isOwn { checkOwnDocument(tree) }
    for tag in tree.root.subtree { check(tag) }
    if !isOwn { checkCSSAnimations(in: tree) }
    for reference in references { resolve(reference) }
    for list in beginLists { requireLiveCondition(in: list) }

    guard !findings.isEmpty else { return [] }
    return findings.inFileOrder.map { $0.concerning(.browsers) } + omissions
  }

  /// For each set of browsers, a warning of how many of its findings are over the limit.
  private var omissions: [Diagnostic] {
    var omitted: [Players: Int] = [:]
    for (category, count) in counts where count > Self.findingLimit {
      omitted[category.players, default: 0] += count - Self.findingLimit
    }
    return omitted.sorted { $0.key.rawValue < $1.key.rawValue }.map { players, count in
      Diagnostic.warning("\(count) more findings are not shown").concerning(players)
    }
  }

  private func requireSVG(root: XMLTag) throws(Diagnostic) {
    guard root.name == "svg" else {
      throw .error(
        "the root element is \(root.name.quoted), not 'svg'", at: root.location, hint: "an SVG file starts with <svg>")
    }
    guard root.namespace == .svg else {
      throw .error(
        "the svg element is not in SVG's namespace", at: root.location,
        hint: "write xmlns=\"http://www.w3.org/2000/svg\" on it")
    }
  }

  private mutating func checkOwnDocument(_ tree: XMLTree) {
    if !tree.hasDoctype { findings += DTD.output.violations(in: tree) }
    if tree.hasDoctype || tree.linksStyleSheet {
      findings.append(
        .error("the file has a DOCTYPE or a linked style sheet", at: SourceLocation(line: 1), hint: "remove it"))
    }
  }

  private mutating func check(_ tag: XMLTag) {
    if let id = tag.attribute("id") { declare(id) }
    guard tag.namespace == .svg else { return }

    // In Whorl's own files the DTD knows every name.
    if !isOwn { checkLetterCase(of: tag) }
    if tag.isAnimation {
      checkAnimation(tag)
    } else {
      checkAttributes(of: tag)
    }
  }

  // MARK: Reporting

  mutating func report(
    _ severity: Diagnostic.Severity, at item: some XMLItem, _ message: @autoclosure () -> String,
    for players: Players = .browsers, hint: @autoclosure () -> String
  ) {
    let category = Category(severity: severity, players: players)
    let count = counts[category, default: 0] + 1
    counts[category] = count
    guard count <= Self.findingLimit else { return }
    findings.append(Diagnostic(severity, message(), at: item.location, hint: hint()).concerning(players))
  }

  // MARK: Letter case

  private mutating func checkLetterCase(of tag: XMLTag) {
    checkLetterCase(of: tag, among: SVGVocabulary.miscasedElements)
    for attribute in tag.attributes where attribute.isUnqualified {
      checkLetterCase(of: attribute, among: SVGVocabulary.miscasedAttributes)
    }
  }

  private mutating func checkLetterCase(of item: some XMLItem, among names: [StaticString]) {
    let written = item.name
    guard let meant = names.first(where: written.matchesIgnoringCase), written != meant else { return }
    report(
      .error, at: item, "browsers ignore \(written.quoted), because letter case matters in an SVG file",
      hint: "write '\(meant)'")
  }

  // MARK: Ids and references

  /// Notes that `source` names an id, which must then exist somewhere in the file.
  mutating func refer(
    to id: XMLText, from source: some XMLItem, severity: Diagnostic.Severity = .error, needsAnimation: Bool = false
  ) {
    references.append(Reference(id: id, source: source, severity: severity, needsAnimation: needsAnimation))
  }

  func element(withID id: XMLText) -> XMLTag? { ids.element(referredToAs: id) }

  private mutating func declare(_ attribute: XMLAttribute) {
    let id = attribute.trimmedValue
    guard let first = ids[id] else {
      ids[id] = attribute.tag
      return
    }
    // In Whorl's own files the DTD has reported the repeat.
    guard !isOwn else { return }
    report(
      .warning, at: attribute, "the id \(id.quoted) is already used on line \(first.location.line)",
      hint: "references find only the first, so rename this one")
  }

  private mutating func resolve(_ reference: Reference) {
    let id = reference.id
    let source = reference.source
    guard let target = element(withID: id) else {
      let known = ids.keys
      return report(
        reference.severity, at: source, "\(source.name) refers to \(id.quoted), but no element has that id",
        hint: Self.hint(forUnknown: id, among: known))
    }
    if reference.needsAnimation && !target.isAnimation {
      report(
        reference.severity, at: source, "\(source.name) waits for \(id.quoted), which is not an animation",
        hint: "put the id on the animation element itself")
    }
  }

  private static func hint(forUnknown id: XMLText, among known: some Collection<XMLText>) -> String {
    guard known.count <= suggestionLimit, let meant = Suggestion.nearest(to: id.string, among: known.map(\.string))
    else { return "give an element that id, or remove the reference" }
    return "did you mean '\(meant)'?"
  }
}
