import WhorlExpression
import WhorlScene
import WhorlSupport

/// Something that a scene lets its user set. A parameter has the type of its default.
package struct Parameter: Sendable {
  package let name: String
  package let defaultValue: JSON
  package private(set) var min: Double?
  package private(set) var max: Double?
  /// The only values that the parameter takes. An empty list allows any.
  package private(set) var choices: [JSON] = []
  package private(set) var help: String?

  /// Reads a member of `params`: `{ "default": …, "min": … }`, or a bare default.
  init(_ member: JSON.Member) throws(Diagnostic) {
    name = member.key
    guard name.isVariableName && !Bindings.counterNames.contains(name) else {
      throw .error(
        "\(name.quoted) cannot name a parameter", at: member.place,
        hint: "use letters, digits and _, starting with a letter; i and j count repeats")
    }
    guard member.value.members != nil else {
      defaultValue = member.value
      return
    }

    let fields = try Fields<ParameterKey>(Field(member.value), called: "a parameter")
    defaultValue = try fields.required(.default).json
    min = try fields[.min]?.literal(\.number, called: "a number")
    max = try fields[.max]?.literal(\.number, called: "a number")
    choices = try fields[.choices]?.list().map(\.json) ?? []
    help = try fields[.help]?.literal(\.string, called: "text")

    // The default must keep to the parameter's own limits.
    _ = try accepting(defaultValue, decimalComma: .absent)
  }

  /// The given value in this parameter's type, if it is within the limits.
  package func accepting(_ given: JSON, decimalComma: DecimalCommaEvidence) throws(Diagnostic) -> JSON {
    var value = given
    if let text = given.string, let converted = try converting(text, at: given.place, decimalComma: decimalComma) {
      value.value = converted
    }

    guard takesType(of: value) else {
      throw .error(
        "\(name.quoted) takes \(typeName), not \(given.summary)", at: given.place,
        hint: "its default is \(defaultValue.summary)")
    }
    try checkRange(of: value)
    if !choices.isEmpty { value.value = try choice(matching: value).value }
    return value
  }

  // MARK: Types

  /// Whether the default is a colour that is written as text.
  private var hasColorText: Bool {
    guard let text = defaultValue.string else { return false }
    return (try? SceneColor(parsing: text)) != nil
  }

  /// Whether the default is a list of rows, which are objects or lists.
  private var isTable: Bool { [.object, .array].contains(defaultValue.array?.first?.kind) }

  private var typeName: String {
    switch defaultValue.value {
    case .number: "a number"
    case .bool: "true or false"
    case .array: isTable ? "a table" : "a list, such as [10, 20]"
    case .object: "a colour"
    case .string, .null: "text"
    }
  }

  private func takesType(of value: JSON) -> Bool {
    switch (defaultValue.value, value.value) {
    case (.number, .number), (.bool, .bool), (.string, .string), (.array, .array), (.object, .object): true
    // A colour may be written as text or as an object, whichever its default is.
    case (.object, .string): true
    case (.string, .object): hasColorText
    // A table may be the name of a file.
    case (.array, .string): isTable
    default: false
    }
  }

  /// Reads text from a command line or a table's cell as this parameter's type. Nil leaves it as text.
  private func converting(
    _ text: String, at place: SourceLocation?, decimalComma: DecimalCommaEvidence
  ) throws(Diagnostic) -> JSON.Value? {
    switch defaultValue.value {
    case .number:
      do {
        return .number(try CellValue.number(text, decimalComma: decimalComma))
      } catch {
        throw .error("\(name): \(error.message)", at: place, hint: error.hint)
      }
    case .bool:
      return CellValue.bool(text).map { .bool($0) }
    case .array:
      guard text.utf8.first != UInt8(ascii: "[") else { return Self.json(in: text, at: place) }
      if let list = Self.json(in: "[\(text)]", at: place) { return list }

      // Texts need no quotes, as in `2,4-6`.
      guard defaultValue.array?.allSatisfy({ $0.string != nil }) == true else { return nil }
      return .array(text.split(separator: ",").map { JSON(.string(String($0).unpadded), at: place) })
    case .object, .string, .null:
      guard text.utf8.first == UInt8(ascii: "{") else { return nil }
      let isColor = defaultValue.members != nil || hasColorText
      return isColor ? Self.json(in: text, at: place) : nil
    }
  }

  private static func json(in text: String, at place: SourceLocation?) -> JSON.Value? {
    try? JSON(utf8: Array(text.utf8), dialect: .relaxed).moved(to: place).value
  }

  // MARK: Limits

  private func checkRange(of value: JSON) throws(Diagnostic) {
    guard let number = value.number else { return }
    let lowest = min ?? -.infinity
    let highest = max ?? .infinity
    if number.isFinite && number >= lowest && number <= highest { return }

    let limits = [min.map { "at least \($0.plain)" }, max.map { "at most \($0.plain)" }].compactMap { $0 }
    throw .error(
      "\(name) \(number.plain) is out of range", at: value.place,
      hint: "\(name) must be \(limits.isEmpty ? "finite" : limits.joined(separator: " and "))")
  }

  /// The choice that is spelled like the value, or else like it in another letter case.
  private func choice(matching value: JSON) throws(Diagnostic) -> JSON {
    let spellings = choices.map(\.spelling)
    let text = value.spelling
    let index = spellings.firstIndex(of: text) ?? spellings.firstIndex { $0.lowercased() == text.lowercased() }
    guard let index else {
      throw .error(
        "\(text.quoted) is not a choice for \(name.quoted)", at: value.place,
        hint: Suggestion.hint(for: text, among: spellings))
    }
    return choices[index]
  }
}

extension Field {
  /// A value that must be written out, with no parameter or expression in its place.
  fileprivate func literal<Value>(_ read: (JSON) -> Value?, called wanted: String) throws(Diagnostic) -> Value {
    guard let value = read(json) else { throw mismatch(wanted) }
    return value
  }
}

extension JSON {
  /// The value as a user would type it for a choice.
  fileprivate var spelling: String { plainText ?? summary }

  /// The same value with every part of it at one place.
  fileprivate func moved(to place: SourceLocation?) -> JSON {
    let moved: Value =
      switch value {
      case .array(let items): .array(items.map { $0.moved(to: place) })
      case .object(let members): .object(members.map { Member($0.key, $0.value.moved(to: place), at: place) })
      default: value
      }
    return JSON(moved, at: place)
  }
}
