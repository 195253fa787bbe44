internal import WhorlSceneFile
internal import WhorlSupport

/// The value of a property or a parameter. Literals need no wrapping: `0.5`, `true`, `"Rest"`, `[20, 40]`.
public struct Value: Sendable {
  private let data: JSON

  init(_ value: JSON.Value) { data = JSON(value) }

  public static func number(_ number: Double) -> Value { Value(.number(number)) }
  public static func point(_ x: Double, _ y: Double) -> Value { [.number(x), .number(y)] }
  public static func flag(_ flag: Bool) -> Value { Value(.bool(flag)) }
  public static func text(_ text: String) -> Value { Value(.string(text)) }
  public static func color(_ color: Color) -> Value { Value(color.json.value) }

  /// As a scene file would hold it, where a dollar sign is doubled.
  var json: JSON { Value.escaping(data) }

  func argument(named name: String) -> Argument {
    Argument(name: name, value: data, file: "parameter", place: nil, folder: ".")
  }

  private static func escaping(_ json: JSON) -> JSON {
    if let items: [JSON] = json.array { return JSON(.array(items.map(escaping))) }
    return json.string.map { JSON(.string($0.unicodeScalars.map { $0 == "$" ? "$$" : String($0) }.joined())) } ?? json
  }
}

extension Value: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral, ExpressibleByBooleanLiteral,
  ExpressibleByStringInterpolation, ExpressibleByArrayLiteral
{
  public init(integerLiteral value: Int) { self = .number(Double(value)) }
  public init(floatLiteral value: Double) { self = .number(value) }
  public init(booleanLiteral value: Bool) { self = .flag(value) }
  public init(stringLiteral value: String) { self = .text(value) }
  public init(arrayLiteral elements: Value...) { self.init(.array(elements.map(\.data))) }
}

extension JSON {
  /// An object of the entries that have a value.
  static func object(_ entries: KeyValuePairs<String, WhorlKit.Value?>) -> JSON {
    JSON(.object(entries.compactMap { key, value in value.map { Member(key, $0.json) } }))
  }

  /// The object with one member added or replaced.
  func with(_ key: String, _ value: JSON) -> JSON {
    JSON(.object((members ?? []).filter { $0.key != key } + [Member(key, value)]))
  }
}
