import WhorlExpression
import WhorlGeometry
import WhorlMotion
import WhorlScene
import WhorlSupport

/// Reads single values of a scene file: it inserts parameters, evaluates expressions, and checks types and ranges.
///
/// A method's `written` is a field as the file spells it. Its `name` is what messages call the value.
final class ValueReader {
  /// The range of a number that has none of its own. It keeps products of such numbers finite.
  static let widestRange: ClosedRange<Double> = -1e9...1e9

  /// The most that may be read, counting each repeat. Text costs its bytes, and other things about what they would
  /// take to write out.
  private static let workLimit: Int = 6_000_000
  private static let costOfNumber: Int = 4
  private static let lengthRange: ClosedRange<Double> = -Property.farthest...Property.farthest
  private static let lengthCounts: ClosedRange<Int> = 1...16
  /// A unit point may lie this many frames outside its own.
  private static let unitPointRange: ClosedRange<Double> = -10_000.0...10_000

  let bindings: Bindings
  /// The scene file that is being read.
  let home: Origin
  let resources: Resources

  /// What the artwork that was read gave warnings of.
  var diagnostics: [Diagnostic] = []
  /// The artwork files whose warnings are in `diagnostics`.
  var reportedArtwork: Set<ObjectIdentifier> = []
  /// The drawings that the scene holds as text, by that text and the name of their font.
  var inlineDrawings: [[String]: Drawing] = [:]
  var gradientCount: Int = 0
  private var work: Int = 0

  init(bindings: Bindings, home: Origin, resources: Resources) {
    self.bindings = bindings
    self.home = home
    self.resources = resources
  }

  /// Counts work, and blames `field` once there is too much.
  func charge(_ cost: Int, to field: Field) throws(Diagnostic) {
    work += cost
    guard work <= Self.workLimit else {
      throw field.error(
        "after repeat, the scene is larger than the limit of \(Self.workLimit) bytes",
        hint: "repeat less, or simplify what repeats")
    }
  }

  /// A value of the property's type, or nil where an empty name or text says that there is none. `font` is for the
  /// text in artwork.
  func value(of property: Property, _ written: Field, font: NamedFont? = nil) throws(Diagnostic) -> Value? {
    let name = property.rawValue
    return switch property.type {
    case .number(let range): .number(try number(written, name, in: range))
    case .amount: .number(try amount(written, name))
    case .point: .pair(try pair(written, name, in: Self.lengthRange))
    case .extent(let range): .pair(try extent(written, name, in: range))
    case .unitPoint: .pair(try unitPoint(written, name))
    case .insets: .insets(try insets(written))
    case .lengths: .lengths(try lengths(written, name))
    case .color: .color(try color(written))
    case .text, .id: .text(try text(written))
    case .flag: .flag(try flag(written))
    case .word(let words): .text(words[try index(ofWord: written, among: words)])
    case .path: .path(try parsed(written, by: Self.path))
    case .loop: .loop(try loop(written).loop)
    case .artworkFile: try picture(inFile: written, font: font)
    case .artworkText: try drawing(inText: written, font: font).map(Value.drawing)
    case .font: try self.font(written).map(Value.font)
    case .spans: try spans(written).map(Value.spans)
    }
  }

  // MARK: Parameters and expressions

  /// The field where text is expected, with its parameters inserted.
  func expanded(_ written: Field) throws(Diagnostic) -> Field {
    guard let text = written.unexpandedText, text.hasByte(where: { $0 == UInt8(ascii: "$") }) else { return written }
    if let name = text.referencedName { return try parameter(named: name, in: written) }

    try charge(text.utf8.count, to: written)
    do {
      return Field(JSON(.string(try interpolation(of: text).result()), at: written.json.place), origin: home)
    } catch {
      throw written.locating(error)
    }
  }

  /// The field where a number or a flag is expected, so that a string is an expression.
  func evaluated(_ written: Field) throws(Diagnostic) -> Field {
    try charge(Self.costOfNumber, to: written)
    guard let text = written.unexpandedText else { return written }
    if let name = text.referencedName { return try parameter(named: name, in: written) }

    try charge(text.utf8.count, to: written)
    do {
      let value = try ExpressionParser.value(of: text, variables: bindings)
      return Field(JSON(value, at: written.json.place), origin: home)
    } catch {
      throw written.locating(error)
    }
  }

  /// The whole value of a field that is only `$name`.
  private func parameter(named name: String, in written: Field) throws(Diagnostic) -> Field {
    do {
      var value = try bindings.field(named: name)
      // The counter of a repeat is written nowhere else, so its errors point here.
      if value.origin == nil { value.json.place = written.json.place }
      return value
    } catch {
      throw written.locating(error)
    }
  }

  private func interpolation(of text: String) -> Interpolation {
    Interpolation(text, variables: bindings, sizeLimit: SceneSource.sizeLimit)
  }

  // MARK: Text

  func text(_ written: Field) throws(Diagnostic) -> String {
    let field = try expanded(written)
    // A numeric parameter may stand alone as a label.
    if written.json.string != nil, let number = field.json.number { return number.plain }
    guard let text = field.json.string else { throw field.mismatch("text", hint: "put it in quotes") }
    try charge(text.utf8.count, to: written)

    let isPrintableASCII = !text.hasByte { $0 < UInt8(ascii: " ") || $0 > UInt8(ascii: "~") }
    if !isPrintableASCII, let control = text.unicodeScalars.first(where: \.isUnwritable) {
      throw field.error("this text holds the control character \(control.escaped(asASCII: true))", hint: "remove it")
    }
    return text
  }

  /// The case that the field names.
  func word<Word: CaseIterable & RawRepresentable<String>>(_ written: Field) throws(Diagnostic) -> Word
  where Word.AllCases == [Word] {
    Word.allCases[try index(ofWord: written, among: Word.allCases.map(\.rawValue))]
  }

  /// A word may be spelled as a case is in Swift: after a dot, and with a capital in place of a hyphen.
  private func index(ofWord written: Field, among words: [String]) throws(Diagnostic) -> Int {
    let given = try text(written)
    let word = given.utf8.first == UInt8(ascii: ".") ? String(given.dropFirst()) : given
    guard let index = words.firstIndex(of: word) ?? words.firstIndex(of: word.hyphenated) else {
      throw try expanded(written).error(
        "\(given.quoted) is not a choice here", hint: Suggestion.hint(for: word, among: words))
    }
    return index
  }

  /// Reads text in a language of its own, such as an animation. `parse` places its errors at a column of the text.
  func parsed<Result>(_ written: Field, by parse: (String) throws(Diagnostic) -> Result) throws(Diagnostic) -> Result {
    let field = try expanded(written)
    guard let text = field.json.string else { throw field.mismatch("text", hint: "put it in quotes") }
    try charge(text.utf8.count, to: written)

    do {
      return try parse(text)
    } catch var error {
      let wasInterpolated = field.origin === home && field.json.place == written.json.place
      guard wasInterpolated, let column = error.place?.column else { throw field.locating(error) }

      // Inserted values have shifted the columns.
      error.place = try interpolation(of: written.json.string ?? "").source(ofColumn: column)
      throw written.locating(error)
    }
  }

  private static func path(from data: String) throws(Diagnostic) -> Path {
    do {
      return try Path(data: data)
    } catch {
      throw .error(
        error.message, at: SourceLocation(line: 1, column: error.offset + 1),
        hint: "path data looks like \"M0 0 L40 20\"")
    }
  }

  // MARK: Numbers and flags

  func number(_ written: Field, _ name: String, in range: ClosedRange<Double>) throws(Diagnostic) -> Double {
    let field = try evaluated(written)
    guard let number = field.json.number else {
      throw field.mismatch("a number for \(name)", hint: "write a number, or an expression such as \"$size / 2\"")
    }
    guard range.contains(number) else {
      throw field.error(
        "\(name) \(number.plain) is out of range",
        hint: "its limits are \(range.lowerBound.plain) and \(range.upperBound.plain)")
    }
    return number
  }

  func seconds(_ written: Field, _ name: String) throws(Diagnostic) -> Double {
    try number(written, name, in: 0...Animation.longestDuration)
  }

  /// True or false. An expression may also give a number, of which only 0 is false.
  func flag(_ written: Field) throws(Diagnostic) -> Bool {
    let field = try evaluated(written)
    if written.json.string != nil, let number = field.json.number { return number != 0 }
    guard let flag = field.json.bool else { throw field.mismatch("true or false") }
    return flag
  }

  /// A number from 0 to 1, or false or true for those ends.
  private func amount(_ written: Field, _ name: String) throws(Diagnostic) -> Double {
    let field = try evaluated(written)
    if let flag = field.json.bool { return flag ? 1 : 0 }
    return try number(field, name, in: 0...1)
  }

  // MARK: Several numbers

  func pair(_ written: Field, _ name: String, in range: ClosedRange<Double>) throws(Diagnostic) -> Point {
    let field = try evaluated(written)
    guard let items = field.json.array, items.count == 2 else {
      let found = field.json.array.map { "a list of \($0.count)" } ?? field.json.summary
      throw field.error("expected a pair of numbers for \(name), found \(found)", hint: "write it as [x, y]")
    }
    return Point(
      try number(Field(items[0], origin: field.origin), name, in: range),
      try number(Field(items[1], origin: field.origin), name, in: range))
  }

  /// A pair, or one number for both.
  func extent(_ written: Field, _ name: String, in range: ClosedRange<Double>) throws(Diagnostic) -> Point {
    let field = try evaluated(written)
    guard field.json.array == nil else { return try pair(field, name, in: range) }
    let both = try number(field, name, in: range)
    return Point(both, both)
  }

  /// A list of lengths, or one. A single length stands for a dash and a gap alike.
  private func lengths(_ written: Field, _ name: String) throws(Diagnostic) -> [Double] {
    let field = try evaluated(written)
    let items = field.json.array == nil ? [field, field] : try field.list()
    guard Self.lengthCounts.contains(items.count) else {
      throw field.error(
        "\(name) takes \(Self.lengthCounts.lowerBound) to \(Self.lengthCounts.upperBound) lengths", hint: "write [6, 4]"
      )
    }
    return try items.map { item throws(Diagnostic) in try number(item, name, in: 0...Property.farthest) }
  }

  /// A pair, or a name such as `topLeading`.
  func unitPoint(_ written: Field, _ name: String) throws(Diagnostic) -> Point {
    let field = try expanded(written)
    guard field.json.string != nil else { return try pair(field, name, in: Self.unitPointRange) }
    return Property.unitPoints[try index(ofWord: field, among: Property.unitPoints.map(\.key))].value
  }

  /// One number for all sides, or an object with a number for each side that has one.
  private func insets(_ written: Field) throws(Diagnostic) -> SIMD4<Double> {
    let field = try evaluated(written)
    guard field.json.members != nil else { return SIMD4(repeating: try number(field, "padding", in: Self.lengthRange)) }

    let sides = try Fields<SideKey>(field, called: "padding")
    var insets = SIMD4<Double>.zero
    for (index, side) in SideKey.allCases.enumerated() {
      if let inset = sides[side] { insets[index] = try number(inset, side.rawValue, in: Self.lengthRange) }
    }
    return insets
  }
}

extension String {
  /// `color-dodge` for `colorDodge`.
  fileprivate var hyphenated: String { map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined() }
}
