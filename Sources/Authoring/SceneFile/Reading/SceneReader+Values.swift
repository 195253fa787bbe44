import WhorlGeometry
import WhorlMotion
import WhorlScene
import WhorlSupport
import WhorlSystem

extension SceneReader {
  /// The parameter, if the field is only `$name`.
  private func reference(in field: Field, _ text: String) throws(Diagnostic) -> Field? {
    var copy: String = text
    let name: String? = copy.withUTF8 { bytes in
      let rest: UnsafeBufferPointer<UInt8> = UnsafeBufferPointer(rebasing: bytes.dropFirst())
      return bytes.first == UInt8(ascii: "$") && Expression.isName(rest) ? String(decoding: rest, as: UTF8.self) : nil
    }
    guard let name: String else { return nil }
    do {
      var value: Field = try bindings.value(of: name)
      if value.origin == nil { value.json.place = field.json.place }
      return value
    } catch {
      throw field.locating(error)
    }
  }

  /// The field where text is expected: parameters are inserted.
  func expanded(_ field: Field) throws(Diagnostic) -> Field {
    guard field.origin == nil, let text: String = field.json.string, text.hasByte(where: { $0 == UInt8(ascii: "$") })
    else {
      return field
    }
    if let value: Field = try reference(in: field, text) { return value }
    try spend(text.utf8.count, on: field)
    var expression: Expression = Expression(text, bindings: bindings)
    do { return Field(JSON(.string(try expression.interpolated()), at: field.json.place), origin: home) } catch {
      throw field.locating(error)
    }
  }

  /// The field where a number or a flag is expected: a string is an expression.
  func evaluated(_ field: Field) throws(Diagnostic) -> Field {
    try spend(4, on: field)
    guard field.origin == nil, let text: String = field.json.string else { return field }
    if let value: Field = try reference(in: field, text) { return value }
    try spend(text.utf8.count, on: field)
    var expression: Expression = Expression(text, bindings: bindings)
    do { return Field(JSON(try expression.value(), at: field.json.place), origin: home) } catch {
      throw field.locating(error)
    }
  }

  /// Reads text in a language of its own, and points an error's column back into the file.
  func parsed<Result>(_ written: Field, _ parse: (String) throws(Diagnostic) -> Result) throws(Diagnostic) -> Result {
    let field: Field = try expanded(written)
    guard let text: String = field.json.string else { throw field.mismatch("text", hint: "put it in quotes") }
    try spend(text.utf8.count, on: written)
    do { return try parse(text) } catch var error {
      guard field.json.place == written.json.place, field.origin === home, let column: Int = error.place?.column else {
        throw field.locating(error)
      }
      var expression: Expression = Expression(written.json.string ?? "", bindings: bindings)
      _ = try expression.interpolated(upTo: column)
      error.place = expression.place
      throw written.locating(error)
    }
  }

  func text(_ written: Field) throws(Diagnostic) -> String {
    let field: Field = try expanded(written)
    // A numeric parameter may stand alone as a label.
    if written.json.string != nil, let number: Double = field.json.number { return number.plain }
    guard let text: String = field.json.string else { throw field.mismatch("text", hint: "put it in quotes") }
    try spend(text.utf8.count, on: written)
    guard text.hasByte(where: { $0 < 0x20 || $0 >= 0x7F }),
      let bad: Unicode.Scalar = text.unicodeScalars.first(where: \.isUnwritable)
    else { return text }
    throw field.error("this text holds the control character \(bad.escaped(asASCII: true))", hint: "remove it")
  }

  func word(_ written: Field, among words: [String]) throws(Diagnostic) -> String {
    let given: String = try text(written)
    let word: String = given.utf8.first == UInt8(ascii: ".") ? String(given.dropFirst()) : given
    guard words.contains(word) else {
      throw try expanded(written).error(
        "\(given.quoted) is not a choice here", hint: Suggestion.hint(for: word, among: words))
    }
    return word
  }

  func number(_ written: Field, _ name: String, in range: ClosedRange<Double>) throws(Diagnostic) -> Double {
    let field: Field = try evaluated(written)
    guard let number: Double = field.json.number else {
      throw field.mismatch("a number for \(name)", hint: "write a number, or an expression such as \"$size / 2\"")
    }
    guard range.contains(number) else {
      throw field.error(
        "\(name) \(number.plain) is out of range",
        hint: "its limits are \(range.lowerBound.plain) and \(range.upperBound.plain)")
    }
    return number
  }

  func seconds(_ field: Field, _ name: String) throws(Diagnostic) -> Double {
    try number(field, name, in: 0...Animation.longestDuration)
  }

  func flag(_ written: Field) throws(Diagnostic) -> Bool {
    let field: Field = try evaluated(written)
    if written.json.string != nil, let number: Double = field.json.number { return number != 0 }
    guard let flag: Bool = field.json.bool else { throw field.mismatch("true or false") }
    return flag
  }

  func pair(_ written: Field, _ name: String, in range: ClosedRange<Double>) throws(Diagnostic) -> Point {
    let field: Field = try evaluated(written)
    guard let items: [JSON] = field.json.array, items.count == 2 else {
      let found: String = field.json.array.map { "a list of \($0.count)" } ?? field.json.summary
      throw field.error("expected a pair of numbers for \(name), found \(found)", hint: "write it as [x, y]")
    }
    return Point(
      try number(Field(items[0], origin: field.origin), name, in: range),
      try number(Field(items[1], origin: field.origin), name, in: range))
  }

  /// A pair, or one number for both.
  func extent(_ written: Field, _ name: String, in range: ClosedRange<Double>) throws(Diagnostic) -> Point {
    let field: Field = try evaluated(written)
    guard field.json.array == nil else { return try pair(field, name, in: range) }
    let both: Double = try number(field, name, in: range)
    return Point(both, both)
  }

  func unitPoint(_ written: Field, _ name: String) throws(Diagnostic) -> Point {
    let field: Field = try expanded(written)
    guard field.json.string != nil else { return try pair(field, name, in: -10_000...10_000) }
    let word: String = try word(field, among: Property.unitPoints.map(\.key))
    return Property.unitPoints.first { $0.key == word }?.value ?? .zero
  }

  static let sides: [String] = ["top", "leading", "bottom", "trailing"]

  private func insets(_ written: Field) throws(Diagnostic) -> SIMD4<Double> {
    let (field, range): (Field, ClosedRange<Double>) = (try evaluated(written), -Property.farthest...Property.farthest)
    guard field.json.members != nil else { return SIMD4(repeating: try number(field, "padding", in: range)) }
    let fields: Fields = try field.object("padding", keys: SceneReader.sides)
    return SIMD4(
      try SceneReader.sides.map { side throws(Diagnostic) in
        try fields[side].map { field throws(Diagnostic) in try number(field, side, in: range) } ?? 0
      })
  }

  /// The path of the file that a field names, from the folder where the name was written; nil for an empty name.
  func filePath(_ written: Field) throws(Diagnostic) -> String? {
    let name: String = try text(written)
    return name.isEmpty ? nil : FilePath.joined((try expanded(written).origin ?? home).folder, name)
  }

  /// Nil where the value says "none".
  func value(of property: Property, _ field: Field) throws(Diagnostic) -> Value? {
    let name: String = property.rawValue
    switch property.type {
    case .number(let range): return .number(try number(field, name, in: range))
    case .amount:
      let value: Field = try evaluated(field)
      if let flag: Bool = value.json.bool { return .number(flag ? 1 : 0) }
      return .number(try number(value, name, in: 0...1))
    case .point: return .pair(try pair(field, name, in: -Property.farthest...Property.farthest))
    case .extent(let range): return .pair(try extent(field, name, in: range))
    case .unitPoint: return .pair(try unitPoint(field, name))
    case .insets: return .insets(try insets(field))
    case .color: return .color(try color(field))
    case .text, .id: return .text(try text(field))
    case .flag: return .flag(try flag(field))
    case .word(let words): return .text(try word(field, among: words))
    case .path:
      return .path(
        try parsed(field) { data throws(Diagnostic) in
          do throws(PathDataError) { return try Path(data: data) } catch {
            throw .error(
              error.message, at: SourceLocation(line: 1, column: error.offset + 1),
              hint: "path data looks like \"M0 0 L40 20\"")
          }
        })
    case .artworkFile: return try drawing(inFile: field).map(Value.drawing)
    case .artworkText: return try drawing(inText: field).map(Value.drawing)
    case .font:
      guard let path: String = try filePath(field) else { return nil }
      do { return .font(try resources.font(at: path)) } catch {
        throw try expanded(field).error(
          error.file == nil ? error.message : "font \(path.quoted): \(error.message)", hint: error.hint)
      }
    }
  }
}

extension String {
  /// Several times quicker than a search of `utf8`.
  @inline(__always) fileprivate func hasByte(where test: (UInt8) -> Bool) -> Bool {
    var copy: String = self
    return copy.withUTF8 { $0.contains(where: test) }
  }
}
