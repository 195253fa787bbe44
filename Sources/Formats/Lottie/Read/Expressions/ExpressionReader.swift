import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Recognises the expressions that can be said as signals: links to other properties and to places on paths, arithmetic
/// on those, loops, and the usual bounce. No expression is ever run. Any other is a warning, and its property keeps its
/// own keys.
struct ExpressionReader {
  /// What a formula stands for.
  enum Meaning {
    case numbers([Signal])
    case text(String)
    case link(Link)
  }

  /// The name that exporters assign the result to, without its prefix.
  static let resultName: String = "rt"
  /// A longer expression is a program.
  private static let longestScript: Int = 4000
  /// A link may lead through this many others.
  private static let mostLinks: Int = 12

  let property: JSONView
  /// The property's own value, and its keys if it has any.
  let value: [Signal]
  let keyed: KeyedValue?
  let reader: PropertyReader
  var variables: [String: Meaning] = [:]

  init(of property: JSONView, value: [Signal], keyed: KeyedValue?, reader: PropertyReader) {
    self.property = property
    self.value = value
    self.keyed = keyed
    self.reader = reader
  }

  /// As many signals as the property's own value has.
  func numbers(of script: String) -> [Signal]? {
    recognized(script) { numbers(of: $0)?.completed(by: value) }
  }

  func path(of script: String) -> MovingPath? {
    recognized(script) { path(of: $0) }
  }

  func path(of meaning: Meaning) -> MovingPath? {
    guard case .link(let link) = meaning, let (source, other) = follow(link), source.holdsPath else { return nil }
    return other.path(source)
  }

  private func recognized<Result>(_ script: String, as result: (Meaning) -> Result?) -> Result? {
    var tokens: [Token] = []
    // Tokens are charged as if they were keys, since both are work that a link or a copy repeats.
    if script.utf8.count <= Self.longestScript { tokens = [Token](script: script) }
    guard reader.log.grants(tokens.count, .pieces, for: property) else { return nil }

    var copy = self
    if let found = (copy.result(of: tokens) ?? copy.bounce(in: tokens)).flatMap(result) { return found }
    reader.log.warn(
      property, "an expression is left out, so the property keeps its own keys",
      hint: "convert the expression to keyframes in the editor")
    return nil
  }

  private mutating func result(of tokens: [Token]) -> Meaning? {
    var parser = FormulaParser(branch(ofLoopSwitch: tokens) ?? tokens[...])
    for (name, formula) in parser.assignments() ?? [] {
      guard let meaning = meaning(of: formula) else { return nil }
      variables[name] = meaning
    }
    return variables[Self.resultName]
  }

  func meaning(of formula: Formula) -> Meaning? {
    switch formula {
    case .number(let number):
      return .numbers([Signal(number)])
    case .text(let text):
      return .text(text)
    case .name(let name):
      return variables[name] ?? meaning(ofName: name)
    case .list(let items):
      let numbers = items.compactMap { self.numbers(of: $0)?.first }
      return numbers.count == items.count && !items.isEmpty ? .numbers(numbers) : nil
    case .member(.name("Math"), "PI"):
      return .numbers([Signal(.pi)])
    case .member(let base, "value"):
      return meaning(of: base)
    case .member(let base, let name):
      guard case .link(let link) = meaning(of: base) else { return nil }
      return member(name, of: link)
    case .item(let base, let index):
      guard let numbers = numbers(of: base),
        let index = self.numbers(of: index)?[0].constant.flatMap(Int.init(exactly:)),
        numbers.indices.contains(index)
      else { return nil }
      return .numbers([numbers[index]])
    case .call(let function, let formulas):
      let arguments = formulas.compactMap(meaning)
      return arguments.count == formulas.count ? call(function, with: arguments) : nil
    }
  }

  private func meaning(ofName name: String) -> Meaning? {
    switch name {
    case "value": value.isEmpty ? .link(Link(property, in: reader)) : .numbers(value)
    case "time": .numbers([reader.clock.frame.scaled(by: 1 / reader.file.frameRate)])
    case "thisComp": .link(Link(reader.siblings.owner, in: reader))
    case "thisLayer": .link(Link(reader.layer, in: reader))
    default: member(name, of: Link(reader.layer, in: reader))
    }
  }

  private func call(_ function: Formula, with arguments: [Meaning]) -> Meaning? {
    switch function {
    case .name(let name), .member(.name("Math"), let name), .member(.name("thisProperty"), let name):
      if name.hasPrefix("loop") { return loop(name, with: arguments).map(Meaning.numbers) }
      if let arithmetic = Arithmetic(rawValue: name) { return apply(arithmetic, to: arguments) }
    case .member(let base, let name):
      if let method = PathMethod(rawValue: name) {
        return meaning(of: base).flatMap { apply(method, of: $0, to: arguments) }
      }
    default:
      break
    }

    guard arguments.count == 1, case .link(let link) = meaning(of: function) else { return nil }
    return link.child(arguments[0]).map(Meaning.link)
  }

  private func apply(_ arithmetic: Arithmetic, to arguments: [Meaning]) -> Meaning? {
    let operands = arguments.compactMap(numbers)
    let pieceCount = operands.joined().reduce(0) { $0 + $1.pieceCount }
    guard operands.count == arguments.count, reader.log.grants(pieceCount, .pieces, for: property) else { return nil }
    return arithmetic.applied(to: operands).map(Meaning.numbers)
  }

  private func numbers(of formula: Formula) -> [Signal]? { meaning(of: formula).flatMap(numbers) }

  /// There is at least one number, and all are in range.
  func numbers(of meaning: Meaning) -> [Signal]? {
    switch meaning {
    case .numbers(let numbers):
      return numbers.allSatisfy { JSONView.numberRange.contains($0.peak) } ? numbers : nil
    case .text:
      return nil
    case .link(let link):
      guard let (source, other) = follow(link), source.dimension > 0 else { return nil }
      return other.numbers(source, or: Array(repeating: 0, count: source.dimension))
    }
  }

  /// The property that a link ends at, and a reader for it.
  private func follow(_ link: Link) -> (property: JSONView, reader: PropertyReader)? {
    guard let source = link.property, let other = reader(of: link.layer), !other.linkers.contains(source) else {
      return nil
    }
    return (source, other)
  }

  /// Nil if too many links have led here.
  func reader(of layer: JSONView) -> PropertyReader? {
    var other = reader
    other.layer = layer
    other.linkers.append(property)
    return other.linkers.count <= Self.mostLinks ? other : nil
  }
}

extension JSONView {
  private var firstValue: JSONView? { self["k"]?.firstItem?["s"] ?? self["k"] }

  /// How many numbers a property has. A colour has the most that a link can use.
  fileprivate var dimension: Int { isSet("s") ? 2 : min(firstValue?.looseNumbers.count ?? 0, 4) }

  fileprivate var holdsPath: Bool { (firstValue?.firstItem ?? firstValue)?.has("v") == true }
}
