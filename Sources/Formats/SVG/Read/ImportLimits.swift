import WhorlSupport

/// Keeps `use`, clip paths, gradients and style rules from multiplying a small file into an endless import.
struct ImportLimits {
  /// How deep the elements being drawn may nest. It keeps the recursion within a 512 kB stack in a debug build.
  static let elementDepth: Int = 48
  /// How deep the resulting nodes may nest, of which one element may need several.
  static let nodeDepth: Int = 64
  /// How much work an import may do beyond reading the file. A unit is about the work of reading one byte.
  static let extraWork: Int = 10_000_000
  static let largestNumber: Double = 1e9
  /// A length below this counts as none, since its reciprocal is beyond `largestNumber`.
  static let smallestLength: Double = 1 / largestNumber

  private static let copies: Int = 50_000
  private static let points: Int = 4_000_000
  private static let characters: Int = 100_000
  /// What a file without references may need for each of its bytes, which are read more than once.
  private static let workPerByte: Int = 4
  /// The work of an attribute besides that of its value.
  private static let workPerAttribute: Int = 4
  private static let simplifyHint: String = "simplify it, or look for 'use' elements that multiply each other"

  /// The elements being drawn, outermost first.
  private var active: [XMLTag] = []
  private var elementsLeft: Int
  private var pointsLeft: Int = Self.points
  private var charactersLeft: Int = Self.characters
  private var workLeft: Int

  init(elementCount: Int, byteCount: Int) {
    elementsLeft = elementCount + Self.copies
    workLeft = Self.extraWork + Self.workPerByte * byteCount
  }

  /// Starts drawing an element. Unless something throws, `leave` must follow.
  mutating func enter(_ tag: XMLTag) throws(Diagnostic) {
    guard !active.contains(tag) else { throw Self.cycle(through: tag) }
    guard active.count < Self.elementDepth else {
      throw tag.error("groups and references nest more than \(Self.elementDepth) deep", hint: "ungroup some of them")
    }
    active.append(tag)

    elementsLeft -= 1
    guard elementsLeft >= 0 else {
      throw tag.error("references make more than \(Self.copies) copies of elements", hint: Self.simplifyHint)
    }
    try spend(work: tag.attributes.reduce(0) { $0 + $1.value.count + Self.workPerAttribute }, at: tag)
  }

  mutating func leave() {
    active.removeLast()
  }

  func isDrawing(_ tag: XMLTag) -> Bool { active.contains(tag) }

  /// Counts text that is about to be set.
  mutating func spend(text: XMLText, at tag: XMLTag) throws(Diagnostic) {
    charactersLeft -= text.count { !UTF8.isContinuation($0) }
    guard charactersLeft >= 0 else {
      throw tag.error("the drawing has more than \(Self.characters) characters of text", hint: Self.simplifyHint)
    }
  }

  mutating func spend(work: Int, at tag: XMLTag) throws(Diagnostic) {
    workLeft -= work
    guard workLeft >= 0 else { throw Self.tooMuchWork(at: tag) }
  }

  mutating func spend(points count: Int, at tag: XMLTag) throws(Diagnostic) {
    pointsLeft -= count
    guard pointsLeft >= 0 else {
      throw tag.error("the drawing has more than \(Self.points) points", hint: Self.simplifyHint)
    }
  }

  /// Refuses a magnitude that is too large or not a number.
  static func requireBounded(_ magnitude: Double, at tag: XMLTag) throws(Diagnostic) {
    guard magnitude <= largestNumber else {
      throw tag.error("a coordinate or scale is beyond 1,000,000,000", hint: "look for a stray exponent")
    }
  }

  static func requireShallow(_ node: ArtworkNode, at tag: XMLTag) throws(Diagnostic) {
    guard node.depth <= nodeDepth else {
      throw tag.error("groups, viewports and clips nest more than \(nodeDepth) deep", hint: "ungroup some of them")
    }
  }

  static func tooMuchWork(at tag: XMLTag) -> Diagnostic {
    tag.error("references and style rules add more than \(extraWork / 1_000_000) MB to the drawing", hint: simplifyHint)
  }

  static func cycle(through tag: XMLTag) -> Diagnostic {
    tag.error(
      "references lead in a circle back to \((tag["id"] ?? tag.name).quoted)",
      hint: "an element cannot use, clip, mask or inherit from itself")
  }
}

extension XMLTag {
  /// An error at this element.
  func error(_ message: String, hint: String) -> Diagnostic { .error(message, at: location, hint: hint) }
}
