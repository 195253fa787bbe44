/// A schema in the language of JSON Schema, or any value inside one. Literals build it, and objects keep their order.
package struct JSONSchema: Sendable {
  /// The members of an object, by name.
  package typealias Members = [(name: String, schema: JSONSchema)]

  private let json: JSON

  package init(_ value: JSON.Value) {
    json = JSON(value)
  }

  package init(members: Members) {
    self.init(.object(members.map { JSON.Member($0.name, $0.schema.json) }))
  }

  package init(strings: [String]) {
    self.init(.array(strings.map { JSON(.string($0)) }))
  }

  package init(list: [JSONSchema]) {
    self.init(.array(list.map(\.json)))
  }

  /// The schema as indented JSON, ending with a line break.
  package var text: String {
    var writer = JSONWriter(pretty: true)
    writer.value(json)
    return String(decoding: writer.bytes, as: UTF8.self) + "\n"
  }

  /// The members of both objects.
  package static func + (first: JSONSchema, second: JSONSchema) -> JSONSchema {
    JSONSchema(.object((first.json.members ?? []) + (second.json.members ?? [])))
  }

  package static let anything: JSONSchema = [:]
  package static let string: JSONSchema = ["type": "string"]

  package static func string(examples: [String]) -> JSONSchema {
    ["type": "string", "examples": JSONSchema(strings: examples)]
  }

  /// The schema that stands under `name` in `$defs`.
  package static func definition(_ name: String) -> JSONSchema {
    ["$ref": JSONSchema(.string("#/$defs/\(name)"))]
  }

  package static func array(of items: JSONSchema) -> JSONSchema {
    ["type": "array", "items": items]
  }

  package static func anyOf(_ choices: JSONSchema...) -> JSONSchema {
    ["anyOf": JSONSchema(list: choices)]
  }

  /// An object that has no other members than these.
  package static func object(_ members: Members, required: [String] = []) -> JSONSchema {
    [
      "type": "object",
      "required": JSONSchema(strings: required),
      "additionalProperties": JSONSchema(.bool(false)),
      "properties": JSONSchema(members: members),
    ]
  }

  /// An object that has no other keys than these, each of which holds what `schema` gives for it.
  package static func object<Key: ObjectKey>(
    _ keys: [Key], required: [Key] = [], schema: (Key) -> JSONSchema
  ) -> JSONSchema {
    object(keys.map { ($0.rawValue, schema($0)) }, required: required.map(\.rawValue))
  }
}

extension JSONSchema: ExpressibleByStringLiteral, ExpressibleByIntegerLiteral {
  package init(stringLiteral text: String) { self.init(.string(text)) }
  package init(integerLiteral number: Int) { self.init(.number(Double(number))) }
}

extension JSONSchema: ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
  package init(arrayLiteral items: JSONSchema...) { self.init(list: items) }
  package init(dictionaryLiteral members: (String, JSONSchema)...) { self.init(members: members.map { ($0.0, $0.1) }) }
}
