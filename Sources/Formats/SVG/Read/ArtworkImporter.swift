import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// The state of one import of an SVG file. Its extensions draw the structure, the shapes, the paints and the clips.
final class ArtworkImporter {
  let root: XMLTag
  let typesetter: any Typesetter
  /// Nil if the file is read as a still drawing.
  let motion: FileMotion?
  var limits: ImportLimits
  var warnings: ImportWarnings = .init()
  var hiddenIDs: Set<String> = []
  var idsByOtherName: [String: String] = [:]
  /// The gradients and images that have been read so far.
  var gradients: [XMLTag: GradientDefinition] = [:]
  var bitmaps: [XMLTag: Bitmap] = [:]
  /// The first element with each id.
  private(set) var ids: [XMLText: XMLTag] = [:]
  /// The style that the root inherits.
  let baseStyle: ComputedStyle
  private(set) var sheet: CSSStyleSheet
  private var definitionStyles: [XMLTag: ComputedStyle] = [:]

  init(
    tree: XMLTree, byteCount: Int, typesetter: any Typesetter, currentColor: Color?, motion: FileMotion? = nil
  ) throws(Diagnostic) {
    let root = tree.root
    guard root.name == "svg" && (root.namespace == .svg || root.namespace == .unqualified) else {
      throw root.error("the root element is not SVG's 'svg'", hint: "export the drawing as SVG")
    }

    let elements = root.subtree.filter { $0.namespace == root.namespace }
    self.root = root
    self.typesetter = typesetter
    limits = ImportLimits(elementCount: root.subtree.count, byteCount: byteCount)
    baseStyle = ComputedStyle(color: currentColor)
    self.motion = motion
    sheet = CSSStyleSheet(isForMotion: motion != nil)
    if motion != nil {
      warnings.propertiesReadElsewhere = ["animation", "animation-name", "transform"] + Self.movingProperties
    }

    if tree.linksStyleSheet {
      warnings.add("the linked style sheet is not loaded", at: root, hint: ImportWarnings.embedHint)
    }
    for tag in elements { survey(tag) }
    // draw.io keeps the ids of its shapes and edges in an attribute of its own.
    for tag in elements where tag["id"] == nil {
      if let id = tag["data-cell-id"], !id.isEmpty, ids[id] == nil { ids[id] = tag }
    }
  }

  /// Elements of other namespaces are editors' notes.
  func isSVG(_ tag: XMLTag) -> Bool { tag.namespace == root.namespace }

  // MARK: The survey

  /// Takes in what counts wherever it stands, drawn or not: ids, style sheets, and things that are always left out.
  private func survey(_ tag: XMLTag) {
    for attribute in tag.attributes { survey(attribute) }

    if tag.name == "script" {
      warnings.add("the script is left out", at: tag, hint: "remove it")
    } else if tag.isAnimation && motion == nil {
      warnings.add(
        "the file's own animation is left out", at: tag, hint: "animate the element's id in the scene's timeline")
    } else if tag.name == "style" {
      for skipped in sheet.addRules(of: tag) {
        warnings.add(
          "the style rule \(skipped.quoted) is not supported", at: tag,
          hint: "select by type, class or id, outside any @ rule")
      }
    }
  }

  private func survey(_ attribute: XMLAttribute) {
    let name = attribute.name
    if attribute.isUnqualified && name == "id" {
      let id = attribute.value
      if !id.isEmpty && ids[id] == nil { ids[id] = attribute.tag }
    } else if attribute.isUnqualified && name.hasPrefix("on") {
      warnings.add("the script in \(name) is left out", at: attribute.tag, attribute: name, hint: "remove it")
    } else if attribute.isLink && attribute.tag.name != "a" {
      let address = attribute.trimmedValue
      let isInside = address.isEmpty || address.hasPrefix("#") || address.hasPrefix("data:")
      if !isInside { warnings.addOutside(address, at: attribute.tag) }
    }
  }

  // MARK: References

  /// The element that an address names. If there is none, the element that refers to it gets a warning.
  func target(of address: XMLText, from tag: XMLTag) -> XMLTag? {
    guard let id = address.fragment else {
      warnings.addOutside(address, at: tag)
      return nil
    }
    if let target = ids.element(referredToAs: id) { return target }
    warnings.add("no element has the id \(id.quoted)", at: tag, hint: "remove the reference, or add the element")
    return nil
  }

  /// The element of this kind that an address names, such as a `marker`. Any other gets a warning.
  func definition(_ kind: StaticString, at address: XMLText, from user: XMLTag) -> XMLTag? {
    guard let tag = target(of: address, from: user) else { return nil }
    if tag.name == kind { return tag }
    warnings.add("\(address.quoted) is no \(kind), and is ignored", at: user, hint: "refer to a \(kind) element")
    return nil
  }

  /// The id that an element's node gets, if any. The element's other names are noted.
  func id(of context: ElementContext) -> String? {
    let tag = context.tag
    guard !context.isCopy, let id = tag["id"] ?? tag["data-cell-id"], ids[id] == tag else { return nil }

    for name in [tag.title, tag["data-id"]].compactMap({ $0?.string }) where idsByOtherName[name] == nil {
      idsByOtherName[name] = id.string
    }
    return id.string
  }

  // MARK: Styles

  /// `defaults` are weaker than all that the file says.
  func style(of tag: XMLTag, parent: ComputedStyle, defaults: [CSSDeclaration] = []) throws(Diagnostic) -> ComputedStyle
  {
    var work = CascadeWork(limit: ImportLimits.extraWork)
    let declarations = sheet.cascade(for: tag, work: &work)
    guard !work.isExhausted else { throw ImportLimits.tooMuchWork(at: tag) }
    try limits.spend(work: work.units, at: tag)
    let still = ComputedStyle(parent: parent, declarations: defaults + declarations)
    guard let motion else { return still }
    return try moving(still, of: tag, parent: parent, in: motion)
  }

  /// A gradient or a clip path inherits from where it is written, not from where it is used.
  func style(ofDefinition tag: XMLTag) throws(Diagnostic) -> ComputedStyle {
    var inherited = baseStyle
    for ancestor in sequence(first: tag, next: \.parent).reversed() {
      if let known = definitionStyles[ancestor] {
        inherited = known
      } else {
        inherited = try style(of: ancestor, parent: inherited)
        definitionStyles[ancestor] = inherited
      }
    }
    return inherited
  }

  /// The animations of a definition whose style has been worked out.
  func definitionMotion(of tag: XMLTag) -> ElementMotion? { definitionStyles[tag]?.motion }

  // MARK: Lengths

  /// A length that places or sizes the element, in user units. One that cannot be read gets a warning.
  func length(_ name: StaticString, along axis: SVGLength.Axis, in context: ElementContext) -> Double? {
    guard let text = context.geometry(name), !text.matchesIgnoringCase("auto") else { return nil }
    guard let length = SVGLength(text, fonts: context.style.inherited.fonts) else {
      warnings.addUnreadable(text, of: name, at: context.tag)
      return nil
    }
    return length.resolved(along: axis, in: context.viewport)
  }

  /// The point that two lengths give, each of which is 0 if it is missing.
  func point(_ x: StaticString, _ y: StaticString, in context: ElementContext) -> Point {
    Point(length(x, along: .x, in: context) ?? 0, length(y, along: .y, in: context) ?? 0)
  }
}
