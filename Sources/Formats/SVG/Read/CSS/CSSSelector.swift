import WhorlGeometry

/// A CSS selector of types, classes, ids, attributes and a few pseudo-classes, which combinators may join.
struct CSSSelector {
  /// Matching recurses once for each step.
  private static let stepLimit: Int = 16
  private static let universalKey: XMLText = .init("*")

  /// The outermost element's step comes first.
  private var steps: [Step] = []

  /// Fails for any other kind of selector.
  init?(_ text: XMLText) {
    var scanner = NumberScanner(text)
    repeat {
      let relation = Relation.allCases.first { !steps.isEmpty && scanner.take($0.rawValue) } ?? .descendant
      scanner.skipSpace()
      guard steps.count < Self.stepLimit, let step = Step(from: &scanner, relation: relation) else { return nil }
      steps.append(step)
      scanner.skipSpace()
    } while !scanner.isAtEnd
  }

  /// An id, class or type that every matching element has, or else `*`. A style sheet files its rules under these.
  var key: XMLText { steps.last.flatMap { $0.ids.first ?? $0.classes.first ?? $0.type } ?? Self.universalKey }

  /// Whether it looks at siblings or has `:not()`, as the selectors of animated files do.
  var isAdvanced: Bool { steps.contains(where: \.isAdvanced) }
  /// Whether it matches only while a user points at something, or the like.
  var waitsForUser: Bool { steps.contains(where: \.waitsForUser) }

  /// The keys of all the selectors that might match the element.
  static func keys(of tag: XMLTag) -> Set<XMLText> {
    var keys: Set = [universalKey, tag.name]
    if let id = tag["id"] { keys.insert(id) }
    keys.formUnion(tag.classes)
    return keys
  }

  /// CSS's order of selectors, as one number: an id outweighs any classes, and a class any types.
  var specificity: Int64 { steps.reduce(0) { $0 + $1.specificity } }

  func matches(_ tag: XMLTag, work: inout CascadeWork) -> Bool {
    matches(tag, throughStep: steps.count - 1, work: &work)
  }

  private func matches(_ tag: XMLTag, throughStep index: Int, work: inout CascadeWork) -> Bool {
    guard !work.isExhausted && steps[index].matches(tag, work: &work) else { return false }
    guard index > 0 else { return true }

    let relatives = steps[index].relation.relatives(of: tag, work: &work)
    return relatives.contains { matches($0, throughStep: index - 1, work: &work) }
  }
}

/// How an element stands to the one that the step before it matches.
private enum Relation: Unicode.Scalar, CaseIterable {
  case descendant = " "
  case child = ">"
  case nextSibling = "+"
  case laterSibling = "~"

  /// The elements that may be that one.
  func relatives(of tag: XMLTag, work: inout CascadeWork) -> [XMLTag] {
    guard let parent = tag.parent else { return [] }
    switch self {
    case .descendant:
      return Array(sequence(first: parent, next: \.parent))
    case .child:
      return [parent]
    case .nextSibling, .laterSibling:
      let earlier = Array(parent.children.prefix { $0 != tag })
      work.units += earlier.count
      return self == .nextSibling ? earlier.suffix(1) : earlier
    }
  }
}

/// What a selector asks of one element, as in `path.a.b`.
private struct Step {
  /// Estimates of how much can be searched or compared for one unit of work.
  private static let attributesPerWork: Int = 8
  private static let classBytesPerWork: Int = 16

  /// Nobody points at a still drawing or follows its links, so these never match.
  private static let interactions: [StaticString] = ["hover", "active", "focus", "visited"]

  private(set) var type: XMLText?
  private(set) var ids: [XMLText] = []
  private(set) var classes: [XMLText] = []
  private var attributes: [AttributeCondition] = []
  private var pseudoClasses: [XMLText] = []
  private var positions: [SiblingPosition] = []
  /// What stands in each `:not()`.
  private var exclusions: [Step] = []
  let relation: Relation

  init?(from scanner: inout NumberScanner, relation: Relation) {
    self.relation = relation
    let start = scanner.offset
    if !scanner.take("*") { type = scanner.identifier() }

    while true {
      if scanner.take(".") {
        guard let name = scanner.identifier() else { return nil }
        classes.append(name)
      } else if scanner.take("#") {
        guard let name = scanner.identifier() else { return nil }
        ids.append(name)
      } else if scanner.take("[") {
        let inside = scanner.take { $0 != UInt8(ascii: "]") }
        guard let condition = AttributeCondition(inside), scanner.take("]") else { return nil }
        attributes.append(condition)
      } else if scanner.take(":") {
        guard addPseudoClass(from: &scanner) else { return nil }
      } else {
        break
      }
    }
    guard scanner.offset > start else { return nil }
  }

  /// Returns false for one that is not supported.
  private mutating func addPseudoClass(from scanner: inout NumberScanner) -> Bool {
    guard let name = scanner.identifier() else { return false }
    if name == "root" || name.isOne(of: Self.interactions) {
      pseudoClasses.append(name)
      return true
    }

    // An argument has no brackets of its own, so `:not()` cannot nest.
    let argument = scanner.take("(") ? scanner.take { $0 != UInt8(ascii: ")") && $0 != UInt8(ascii: "(") } : nil
    guard argument == nil || scanner.take(")") else { return false }
    if name == "not", var inner = argument.map({ NumberScanner($0.trimmed) }) {
      guard let step = Step(from: &inner, relation: .descendant), inner.isAtEnd else { return false }
      exclusions.append(step)
      return true
    }
    guard let position = SiblingPosition(name: name, argument: argument) else { return false }
    positions.append(position)
    return true
  }

  /// Attributes and pseudo-classes weigh as much as classes, and `:not()` as much as what it holds.
  var specificity: Int64 {
    let classCount = classes.count + attributes.count + pseudoClasses.count + positions.count
    let own = (Int64(ids.count) << 32) + (Int64(classCount) << 8) + (type == nil ? 0 : 1)
    return exclusions.reduce(own) { $0 + $1.specificity }
  }

  var isAdvanced: Bool {
    !positions.isEmpty || !exclusions.isEmpty || relation == .nextSibling || relation == .laterSibling
  }

  var waitsForUser: Bool { pseudoClasses.contains { $0 != "root" } }

  func matches(_ tag: XMLTag, work: inout CascadeWork) -> Bool {
    work.units += 1 + tag.attributes.count / Self.attributesPerWork
    if let type, type != tag.name { return false }
    guard ids.allSatisfy({ $0 == tag["id"] }) else { return false }
    guard pseudoClasses.allSatisfy({ $0 == "root" && tag.parent == nil }) else { return false }
    guard attributes.allSatisfy({ $0.holds(for: tag, work: &work) }) else { return false }
    guard positions.allSatisfy({ $0.holds(for: tag, work: &work) }) else { return false }
    guard !exclusions.contains(where: { $0.matches(tag, work: &work) }) else { return false }
    guard !classes.isEmpty else { return true }

    let own = tag.classes
    work.units += own.reduce(0) { $0 + 1 + $1.count / Self.classBytesPerWork } * classes.count
    return classes.allSatisfy(own.contains)
  }
}

extension XMLTag {
  fileprivate var classes: [XMLText] { self["class"]?.words ?? [] }
}

extension NumberScanner {
  fileprivate mutating func identifier() -> XMLText? {
    let name = take(while: \.isInIdentifier)
    return name.isEmpty ? nil : name
  }
}
