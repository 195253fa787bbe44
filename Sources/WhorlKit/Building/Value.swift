internal import WhorlSceneFile
internal import WhorlSupport

/// The value of a property or a parameter. Literals need no wrapping: `0.5`, `true`, `"Rest"`, `[20, 40]`.
public struct Value: Sendable {
  /// The value as it was given.
  private let data: JSON

  private init(_ value: JSON.Value) {
    data = JSON(value)
  }

  /// A number.
  public static func number(_ number: Double) -> Value { Value(.number(number)) }
  /// A pair of numbers, such as a position or a size.
  public static func point(_ x: Double, _ y: Double) -> Value { [.number(x), .number(y)] }
  /// True or false.
  public static func flag(_ flag: Bool) -> Value { Value(.bool(flag)) }
  /// Text, in which a dollar sign is only a dollar sign.
  public static func text(_ text: String) -> Value { Value(.string(text)) }
  /// A colour or a gradient.
  public static func color(_ color: Color) -> Value { Value(color.json.value) }

  /// The value as a scene file holds it.
  var json: JSON { Self.escapingDollars(in: data) }

  /// The value for a parameter. That is never expanded, so its dollar signs stay single.
  func argument(named name: String) -> Argument {
    Argument(name: name, value: data, file: "parameter", place: nil, folder: ".")
  }

  private static func escapingDollars(in json: JSON) -> JSON {
    switch json.value {
    case .array(let items): .list(items.map(escapingDollars))
    case .string(let text): JSON(.string(text.escapingDollars))
    default: json
    }
  }
}

extension Value: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral, ExpressibleByBooleanLiteral,
  ExpressibleByStringInterpolation, ExpressibleByArrayLiteral
{
  /// A whole number, such as `5`.
  public init(integerLiteral value: Int) { self = .number(Double(value)) }
  /// A number, such as `0.5`.
  public init(floatLiteral value: Double) { self = .number(value) }
  /// True or false.
  public init(booleanLiteral value: Bool) { self = .flag(value) }
  /// Text, such as `"Rest"`.
  public init(stringLiteral value: String) { self = .text(value) }
  /// A list, such as `[20, 40]`.
  public init(arrayLiteral elements: Value...) { self.init(.array(elements.map(\.data))) }
}
