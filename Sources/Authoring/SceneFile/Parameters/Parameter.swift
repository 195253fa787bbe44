import WhorlSupport

/// Something that a scene lets its user set. It has the type of its default.
package struct Parameter: Sendable {
  package let name: String
  package let defaultValue: JSON
  package private(set) var min: Double?
  package private(set) var max: Double?
  package private(set) var choices: [JSON] = []
  package private(set) var help: String?

  /// Reads `{ "default": …, "min": … }`, or a bare default.
  init(_ member: JSON.Member) throws(Diagnostic) {
    name = member.key
    guard Expression.isName(name.utf8) && name != "i" && name != "j" else {
      throw .error(
        "\(name.quoted) cannot name a parameter", at: member.place,
        hint: "use letters, digits and _, starting with a letter; i and j count repeats")
    }
    guard member.value.members != nil else {
      defaultValue = member.value
      return
    }
    let fields: Fields = try Field(member.value).object(
      "a parameter", keys: ["default", "min", "max", "choices", "help"])
    defaultValue = try fields.required("default").json
    func limit(_ key: String) throws(Diagnostic) -> Double? {
      guard let field: Field = fields[key] else { return nil }
      guard let number: Double = field.json.number else { throw field.mismatch("a number") }
      return number
    }
    (min, max) = (try limit("min"), try limit("max"))
    choices = try fields["choices"]?.list().map(\.json) ?? []
    if let field: Field = fields["help"] {
      guard let text: String = field.json.string else { throw field.mismatch("text") }
      help = text
    }
    _ = try accepting(defaultValue, decimalComma: .absent)
  }

  /// The value in this parameter's type, if it is within its limits.
  func accepting(_ given: JSON, decimalComma: DecimalCommaEvidence) throws(Diagnostic) -> JSON {
    var value: JSON = given
    if let text: String = given.string {
      value.value = try converting(text, at: given.place, decimalComma: decimalComma)
    }
    switch (defaultValue.value, value.value) {
    case (.number, .number), (.bool, .bool), (.string, .string), (.array, .array), (.object, .object): break
    // A colour may be written either way.
    case (.object, .string): break
    case (.string, .object) where isColor: break
    default:
      throw .error(
        "\(name.quoted) takes \(kind), not \(given.summary)", at: given.place,
        hint: "its default is \(defaultValue.summary)")
    }
    if let number: Double = value.number, number < min ?? -.infinity || number > max ?? .infinity || !number.isFinite {
      let limits: [String] = [min.map { "at least \($0.plain)" }, max.map { "at most \($0.plain)" }].compactMap { $0 }
      throw .error(
        "\(name) \(number.plain) is out of range", at: given.place,
        hint: "\(name) must be \(limits.isEmpty ? "finite" : limits.joined(separator: " and "))")
    }
    guard !choices.isEmpty else { return value }
    let spelled: [String] = choices.map { $0.string ?? $0.number?.plain ?? $0.summary }
    let text: String = value.string ?? value.number?.plain ?? value.summary
    guard
      let index: Int = spelled.firstIndex(of: text)
        ?? spelled.firstIndex(where: { $0.lowercased() == text.lowercased() })
    else {
      throw .error(
        "\(text.quoted) is not a choice for \(name.quoted)", at: given.place,
        hint: Suggestion.hint(for: text, among: spelled))
    }
    value.value = choices[index].value
    return value
  }

  private var isColor: Bool { defaultValue.string.map { (try? ColorText.color($0)) != nil } ?? false }

  private var kind: String {
    switch defaultValue.value {
    case .number: "a number"
    case .bool: "true or false"
    case .array: "a list, such as [10, 20]"
    case .object: "a colour"
    default: "text"
    }
  }

  private func converting(_ text: String, at place: SourceLocation?, decimalComma: DecimalCommaEvidence)
    throws(Diagnostic)
    -> JSON.Value
  {
    switch defaultValue.value {
    case .number:
      do { return .number(try CellValue.number(text, decimalComma: decimalComma)) } catch {
        throw .error("\(name): \(error.message)", at: place, hint: error.hint)
      }
    case .bool: return CellValue.bool(text).map { .bool($0) } ?? .string(text)
    case .array:
      return Parameter.json(text.utf8.first == UInt8(ascii: "[") ? text : "[\(text)]", at: place) ?? .string(text)
    default:
      guard text.utf8.first == UInt8(ascii: "{") && (defaultValue.members != nil || isColor) else {
        return .string(text)
      }
      return Parameter.json(text, at: place) ?? .string(text)
    }
  }

  private static func json(_ text: String, at place: SourceLocation?) -> JSON.Value? {
    func placed(_ json: JSON) -> JSON {
      if let items: [JSON] = json.array { return JSON(.array(items.map(placed)), at: place) }
      guard let members: [JSON.Member] = json.members else { return JSON(json.value, at: place) }
      return JSON(.object(members.map { JSON.Member($0.key, placed($0.value), at: place) }), at: place)
    }
    return (try? JSON(utf8: Array(text.utf8), dialect: .relaxed)).map { placed($0).value }
  }
}
