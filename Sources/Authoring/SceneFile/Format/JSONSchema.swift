import WhorlSupport

/// A schema in the language of JSON Schema, or any value inside one. Literals build it, and objects keep their order.
struct JSONSchema {
  /// The members of an object, by name.
  typealias Members = [(name: String, schema: JSONSchema)]

  let json: JSON

  init(_ value: JSON.Value) {
    json = JSON(value)
  }

  init(members: Members) {
    self.init(.object(members.map { JSON.Member($0.name, $0.schema.json) }))
  }

  init(strings: [String]) {
    self.init(.array(strings.map { JSON(.string($0)) }))
  }

  init(list: [JSONSchema]) {
    self.init(.array(list.map(\.json)))
  }

  static let anything: JSONSchema = [:]
  static let string: JSONSchema = ["type": "string"]

  static func string(examples: [String]) -> JSONSchema {
    ["type": "string", "examples": JSONSchema(strings: examples)]
  }

  /// The schema that stands under `name` in `$defs`.
  static func definition(_ name: String) -> JSONSchema {
    ["$ref": JSONSchema(.string("#/$defs/\(name)"))]
  }

  static func array(of items: JSONSchema) -> JSONSchema {
    ["type": "array", "items": items]
  }

  static func anyOf(_ choices: JSONSchema...) -> JSONSchema {
    ["anyOf": JSONSchema(list: choices)]
  }

  /// An object that has no other members than these.
  static func object(_ members: Members, required: [String] = []) -> JSONSchema {
    [
      "type": "object",
      "required": JSONSchema(strings: required),
      "additionalProperties": JSONSchema(.bool(false)),
      "properties": JSONSchema(members: members),
    ]
  }

  /// An object that has no other keys than these, each of which holds what `schema` gives for it.
  static func object<Key: ObjectKey>(
    _ keys: [Key], required: [Key] = [], schema: (Key) -> JSONSchema
  ) -> JSONSchema {
    object(keys.map { ($0.rawValue, schema($0)) }, required: required.map(\.rawValue))
  }
}

extension JSONSchema: ExpressibleByStringLiteral, ExpressibleByIntegerLiteral {
  init(stringLiteral text: String) { self.init(.string(text)) }
  init(integerLiteral number: Int) { self.init(.number(Double(number))) }
}

extension JSONSchema: ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
  init(arrayLiteral items: JSONSchema...) { self.init(list: items) }
  init(dictionaryLiteral members: (String, JSONSchema)...) { self.init(members: members.map { ($0.0, $0.1) }) }
}
