import WhorlSupport

/// The rules for CSS animations. Only an animation that applies to some element is judged.
extension SVGChecker {
  /// A piece of CSS, as something that a message can point at.
  private struct Passage: XMLItem {
    let name: XMLText
    /// The element to point at if the text is not found as it is, as when it comes from a variable.
    let element: XMLTag

    var location: SourceLocation {
      let source = element.tree.source.utf8
      let start = source.firstRange(of: name.bytes)?.lowerBound
      return start.map(element.tree.location(atSourceOffset:)) ?? element.location
    }
  }

  /// What the style sheets of a file say, and what has been said about them.
  private struct Styles {
    var sheet: CSSStyleSheet = .init(isForMotion: true)
    /// The names of all `@keyframes` rules, also those for other viewers.
    var names: Set<XMLText> = []
    /// Whether rules that were not read may complete an animation.
    var isIncomplete: Bool
    var judged: Set<XMLText> = []
  }

  mutating func checkCSSAnimations(in tree: XMLTree) {
    let elements = tree.root.subtree.filter { $0.namespace == .svg }
    guard elements.contains(where: \.mentionsCSSAnimation) else { return }

    var styles = Styles(isIncomplete: tree.linksStyleSheet || elements.contains { $0.name == "script" })
    for element in elements where element.name == "style" {
      styles.isIncomplete = !styles.sheet.addRules(of: element).isEmpty || styles.isIncomplete
      styles.names.formUnion(element.text.withoutCSSComments.keyframesNames)
    }
    styles.isIncomplete = styles.isIncomplete || !styles.sheet.interactiveAnimations.isEmpty

    var work = CascadeWork(limit: ImportLimits.extraWork)
    var variables: [XMLTag: CSSVariables] = [:]
    var seen: Set<[XMLText]> = []
    for element in elements {
      let declarations = styles.sheet.cascade(for: element, work: &work)
      guard !work.isExhausted else { return }
      let outer = element.parent.flatMap { variables[$0] }
      variables[element] = CSSVariables(declarations, outer: outer) ?? outer

      let own = declarations.filter { $0.name.hasPrefix("animation") && !$0.isAttribute }
      let resolved = own.map { $0.resolvingVariables(in: variables[element]) }
      guard seen.insert(resolved.flatMap { [$0.name, $0.value] }).inserted else { continue }
      checkAnimations(declaredBy: resolved, on: element, &styles)
    }
  }

  private mutating func checkAnimations(
    declaredBy declarations: [CSSDeclaration], on element: XMLTag, _ styles: inout Styles
  ) {
    let (animations, invalid) = CSSAnimation.list(from: declarations)
    // A function that is not known here may be one that browsers know.
    let isSure = !styles.isIncomplete && !invalid.contains { $0.value.hasUnknownFunction }
    let severity: Diagnostic.Severity = isSure ? .warning : .note

    // A declaration that is followed by a good one may be meant for other browsers.
    for declaration in invalid where isSure && styles.judged.insert(declaration.value).inserted {
      report(
        animations.isEmpty && declaration.name == "animation" ? .warning : .note,
        at: Passage(name: declaration.value, element: element),
        "browsers ignore \(declaration.value.quoted), which is not a value of \(declaration.name)",
        hint: "give times a unit, as in 'animation: spin 2s linear infinite'")
    }

    for animation in animations {
      guard let name = animation.name else { continue }
      let source = declarations.last { $0.value.bytes.firstRange(of: name.bytes) != nil }?.value ?? name
      let passage = Passage(name: source, element: element)

      if !styles.names.contains(name) {
        guard styles.judged.insert(name).inserted else { continue }
        report(
          severity, at: passage, "no @keyframes rule is named \(name.quoted), so that animation does nothing",
          hint: Self.hint(forUnknownKeyframes: name, among: styles.names))
      } else if animation.doesNothing {
        guard styles.judged.insert(source).inserted else { continue }
        report(
          severity, at: passage, "the animation \(name.quoted) has no duration, so it never moves",
          hint: "give it one with a unit, as in 2s")
      } else if let rule = styles.sheet.keyframes[name], styles.judged.insert(name).inserted {
        check(rule, named: name)
      }
    }
  }

  private mutating func check(_ rule: CSSKeyframes, named name: XMLText) {
    for selector in rule.invalidSelectors where selector.number != nil {
      report(
        .warning, at: rule.element, "browsers ignore the keyframe \(selector.quoted) of \(name.quoted)",
        hint: "write its time as a percentage, as in \(selector)%")
    }

    let reader = CSSTransformReader(fonts: FontSizes(), boxSize: .zero)
    for frame in rule.frames {
      let transforms = frame.declarations.filter { $0.name == "transform" }
      // A transform that changes nothing is no loss, and neither is one that another stands in for.
      guard transforms.allSatisfy({ reader.functions(in: $0.value) == nil }), let last = transforms.last,
        [TransformOperation](attribute: last.value)?.contains(where: { !$0.isNeutral }) == true
      else { continue }
      report(
        .warning, at: Passage(name: last.value, element: rule.element),
        "browsers ignore \(last.value.quoted) in the keyframes of \(name.quoted), since CSS needs units and commas",
        hint: "write it as in translate(10px, 20px) rotate(45deg)")
    }
  }

  private static func hint(forUnknownKeyframes name: XMLText, among known: Set<XMLText>) -> String {
    guard known.count <= suggestionLimit, !known.isEmpty else { return "add the rule, or remove the animation" }
    return Suggestion.hint(for: name.string, among: known.map(\.string).sorted())
  }
}

extension XMLTag {
  fileprivate var mentionsCSSAnimation: Bool {
    (name == "style" ? text : self["style"])?.lowercased.contains(text: "animation") == true
  }
}

extension XMLText {
  /// The names of the `@keyframes` rules in a style sheet, however deep those lie.
  fileprivate var keyframesNames: [XMLText] {
    var names: [XMLText] = []
    var rest = self
    while let start = rest.firstIndex(ofText: "@") {
      let head = rest[start...].dropFirst().prefix { $0 != UInt8(ascii: "{") && $0 != UInt8(ascii: "@") }
      if let rule = CSSStatement.list(in: rest[start..<head.endIndex]).first?.keyframes { names.append(rule.name) }
      rest = rest[head.endIndex...]
    }
    return names
  }

  /// Whether the text calls a function that is no timing function, such as a `var()` that the page may define.
  fileprivate var hasUnknownFunction: Bool {
    splitOutsideBrackets(at: ",").flatMap(\.wordsOutsideBrackets).contains { word in
      word.contains(text: "(") && TimingFunction(css: word) == nil
    }
  }
}
