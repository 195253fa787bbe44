import WhorlSupport

/// A piece of a JSON Schema, which can be written as a literal.
struct Schema: ExpressibleByDictionaryLiteral, ExpressibleByStringLiteral, ExpressibleByIntegerLiteral {
  let json: JSON

  init(dictionaryLiteral members: (String, Schema)...) {
    self.init(.object(members.map { name, schema in JSON.Member(name, schema.json) }))
  }

  init(stringLiteral text: String) { self.init(.string(text)) }
  init(integerLiteral number: Int) { self.init(.number(Double(number))) }

  private init(_ value: JSON.Value) {
    json = JSON(value)
  }

  static func text(_ text: String) -> Schema { Schema(.string(text)) }
  static func value(_ number: Double) -> Schema { Schema(.number(number)) }
  static func items(_ items: [Schema]) -> Schema { Schema(.array(items.map(\.json))) }
  static func names(_ names: [some RawRepresentable<String>]) -> Schema { items(names.map { text($0.rawValue) }) }

  /// The members of both objects.
  static func + (first: Schema, second: Schema) -> Schema {
    Schema(.object((first.json.members ?? []) + (second.json.members ?? [])))
  }
}

extension Schema {
  static var string: Schema { ["type": "string"] }
  static var number: Schema { ["type": "number"] }
  static var boolean: Schema { ["type": "boolean"] }

  static func reference(_ name: String) -> Schema { ["$ref": text("#/$defs/" + name)] }
  static func any(_ choices: Schema...) -> Schema { ["anyOf": items(choices)] }
  static func list(of item: Schema) -> Schema { ["type": "array", "items": item] }

  static func list(of item: Schema, count: Double) -> Schema {
    list(of: item) + ["minItems": value(count), "maxItems": value(count)]
  }

  static func word<Word: RawRepresentable<String> & CaseIterable>(_: Word.Type) -> Schema {
    ["enum": names(Array(Word.allCases))]
  }

  static func object<Key: ObjectKey>(_ keys: [Key], required: [Key], _ schema: (Key) -> Schema) -> Schema {
    ["type": "object", "required": names(required), "properties": properties(keys, schema)]
  }

  static func properties<Key: ObjectKey>(_ keys: [Key], _ schema: (Key) -> Schema) -> Schema {
    Schema(.object(keys.map { JSON.Member($0.rawValue, schema($0).json) }))
  }

  /// Properties that no value satisfies.
  static func refusing(_ keys: [some ObjectKey]) -> Schema { properties(keys) { _ in Schema(.bool(false)) } }
}
