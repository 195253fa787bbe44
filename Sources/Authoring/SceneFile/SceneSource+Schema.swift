import WhorlScene
import WhorlSupport

extension SceneSource {
  /// JSON Schema for scene files, made from the same tables as the reader. It serves completion in an editor; the
  /// reader checks more.
  package static var schema: String {
    let text: String = """
      {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Whorl scene, version 1",
        "if": { "required": ["template"] }, "then": { "$ref": "#/$defs/filling" }, "else": { "$ref": "#/$defs/scene" },
        "$defs": {
          "scene": \(object(rootProperties, required: ["whorl", "size", "nodes"])),
          "filling": \(object(fillingProperties, required: ["template"])),
          "expression": { "type": "string", "description": "$name, or arithmetic such as ($size + 12) / 2" },
          "reference": { "type": "string", "pattern": "\\\\$" },
          "number": { "type": ["number", "string"] },
          "flag": { "type": ["boolean", "string"] },
          "pair": { "anyOf": [{ "type": "array", "items": \(ref("number")), "minItems": 2, "maxItems": 2 }, \(ref("expression"))] },
          "unitPoint": { "anyOf": [\(words(Property.unitPoints.map(\.key))), \(ref("pair"))] },
          "color": { "anyOf": [
            { "type": "string", "examples": \(list(SceneColor.system.keys.sorted().map { "." + $0 })) },
            \(object([("light", ref("color")), ("dark", ref("color"))], required: ["light", "dark"])),
            \(gradient("linear")), \(gradient("radial"))
          ] },
          "nodes": { "type": "array", "items": \(ref("node")) },
          "node": {
            "type": "object", "required": ["type"], "properties": { "type": \(words(NodeKind.allCases.map(\.rawValue))) },
            "allOf": [\(NodeKind.allCases.map(node).joined(separator: ","))]
          },
          \(Property.allCases.map { "\"property-\($0.rawValue)\": \(schema(of: $0.type))" }.joined(separator: ",")),
          "step": \(object(stepProperties + copying)),
          "keyframe": \(object(keyframeProperties, required: ["type", "to"])),
          "expectation": \(object(expectationProperties + copying, required: ["node", "measure"]))
        }
      }
      """
    guard let json: JSON = try? JSON(utf8: Array(text.utf8), dialect: .strict) else {
      preconditionFailure("the schema is JSON")
    }
    var writer: JSONWriter = JSONWriter(pretty: true)
    writer.value(json)
    return String(decoding: writer.bytes, as: UTF8.self) + "\n"
  }

  private typealias Entries = [(key: String, schema: String)]

  private static let string: String = #"{ "type": "string" }"#
  private static let copying: Entries = [("if", ref("flag")), ("repeat", ref("number"))]
  private static let heading: Entries = [
    ("$schema", string), ("whorl", #"{ "const": 1 }"#), ("title", string), ("description", string),
  ]

  private static var rootProperties: Entries {
    let parameter: Entries = [
      ("default", "{}"), ("min", #"{ "type": "number" }"#), ("max", #"{ "type": "number" }"#),
      ("choices", #"{ "type": "array" }"#), ("help", string),
    ]
    let declaration: String = #"{ "if": { "type": "object" }, "then": \#(object(parameter, required: ["default"])) }"#
    return heading + [
      ("size", ref("property-size")), ("background", ref("color")), ("nodes", ref("nodes")),
      ("params", #"{ "type": "object", "additionalProperties": \#(declaration) }"#),
      ("timeline", array("step")), ("expect", array("expectation")), ("duration", ref("number")),
      ("poster", ref("number")),
      ("loop", #"{ "type": ["boolean", "integer", "string"] }"#),
      ("reducedMotion", #"{ "anyOf": [\#(words(["poster", "keep"])), { "type": "object" }] }"#),
    ]
  }

  private static var fillingProperties: Entries {
    heading + [
      ("template", #"{ "type": "string", "examples": \#(list(templateNames)) }"#), ("set", #"{ "type": "object" }"#),
    ]
  }

  private static var stepProperties: Entries {
    let patterns: [String] = Property.allCases.filter(\.isAnimatable).map {
      #""\\.\#($0.rawValue)$": \#(ref("property-" + $0.rawValue))"#
    }
    let examples: [String] = [".spring(duration: 0.6, bounce: 0.2)", ".bouncy", ".smooth", ".easeInOut(duration: 1)"]
    return [
      ("name", string), ("at", ref("number")), ("wait", ref("number")),
      ("animation", #"{ "type": "string", "examples": \#(list(examples)) }"#),
      ("set", #"{ "type": "object", "patternProperties": { \#(patterns.joined(separator: ",")) } }"#),
      ("keyframes", #"{ "type": "object", "additionalProperties": \#(array("keyframe")) }"#),
    ]
  }

  private static var keyframeProperties: Entries {
    let spring: String = object([("duration", ref("number")), ("bounce", ref("number"))])
    return [
      ("type", words(SceneReader.keyframeKeys.map(\.key))), ("to", "{}"), ("duration", ref("number")),
      ("curve", string),
      ("startVelocity", "{}"), ("endVelocity", "{}"), ("spring", #"{ "anyOf": [\#(spring), \#(string)] }"#),
    ]
  }

  private static var expectationProperties: Entries {
    [
      ("node", string), ("measure", words(Expectation.Measure.allCases.map(\.rawValue))), ("during", string),
      ("from", ref("number")), ("to", ref("number")), ("within", ref("number")), ("steady", ref("flag")),
    ]
  }

  private static func node(_ kind: NodeKind) -> String {
    let own: Entries = (kind.ownProperties + NodeKind.commonProperties).map {
      ($0.rawValue, ref("property-" + $0.rawValue))
    }
    let entries: Entries =
      [("type", "{}"), ("id", string)] + own + copying + (kind == .group ? [("nodes", ref("nodes"))] : [])
    return #"{ "if": { "properties": { "type": { "const": "\#(kind.rawValue)" } } }, "then": \#(object(entries)) }"#
  }

  private static func schema(of type: Property.ValueType) -> String {
    func number(_ range: ClosedRange<Double>) -> String {
      #"{ "type": ["number", "string"], "minimum": \#(range.lowerBound.plain), "maximum": \#(range.upperBound.plain) }"#
    }
    switch type {
    case .number(let range): return number(range)
    case .amount: return #"{ "anyOf": [\#(number(0...1)), \#(ref("flag"))] }"#
    case .point: return ref("pair")
    case .extent(let range): return #"{ "anyOf": [\#(number(range)), \#(ref("pair"))] }"#
    case .unitPoint: return ref("unitPoint")
    case .insets: return #"{ "anyOf": [\#(ref("number")), \#(object(SceneReader.sides.map { ($0, ref("number")) }))] }"#
    case .color: return ref("color")
    case .flag: return ref("flag")
    case .word(let choices): return words(choices)
    case .text, .id, .path, .font, .artworkFile, .artworkText: return string
    }
  }

  private static func gradient(_ kind: String) -> String {
    let stops: String = #"{ "anyOf": [\#(array("color")), \#(ref("reference"))] }"#
    return object([(kind, stops), ("start", ref("unitPoint")), ("end", ref("unitPoint"))], required: [kind])
  }

  private static func object(_ entries: Entries, required: [String] = []) -> String {
    let properties: String = entries.map { "\"\($0.key)\": \($0.schema)" }.joined(separator: ",")
    return
      #"{ "type": "object", "required": \#(list(required)), "additionalProperties": false, "properties": { \#(properties) } }"#
  }

  private static func ref(_ name: String) -> String { "{ \"$ref\": \"#/$defs/\(name)\" }" }
  private static func array(_ name: String) -> String { #"{ "type": "array", "items": \#(ref(name)) }"# }
  private static func list(_ items: [String]) -> String { "[" + items.map { "\"\($0)\"" }.joined(separator: ",") + "]" }

  private static func words(_ choices: [String]) -> String {
    #"{ "anyOf": [{ "enum": \#(list(choices)) }, { "type": "string", "pattern": "^\\.|\\$" }] }"#
  }
}
