import WhorlComposition
import WhorlGeometry
import WhorlSupport

extension KeyframeFile {
  /// The format as JSON Schema 2020-12, ending with a line break.
  package static var schema: String { KeyframeSchema.root.text }
}

/// Builds the schema from the format's lists of names. A new key does not compile until it has a schema here.
private enum KeyframeSchema {
  static var root: JSONSchema {
    let heading: JSONSchema = [
      "$schema": "https://json-schema.org/draft/2020-12/schema",
      "title": .text("Whorl keyframe JSON, version \(KeyframeFormat.version)"),
      "description": "The form of a file. 'whorl validate' also checks times, ids, path indices and 'requires'.",
    ]
    let required: [RootKey] = [.format, .version, .size, .duration, .nodes]
    return heading + .openObject(RootKey.allCases, required: required, schema) + ["$defs": values + objects + nodes]
  }

  private static var values: JSONSchema {
    [
      "positive": ["type": "number", "minimum": 0],
      "unit": ["type": "number", "minimum": 0, "maximum": 1],
      "index": ["type": "integer", "minimum": 0],
      "point": .array(of: .number, count: 2),
      "extent": .array(of: .definition("positive"), count: 2),
      "color": .array(of: .definition("unit"), count: 4),
      "stops": .array(of: .array(of: .definition("unit"), count: 5)) + ["minItems": 1],
      "rule": .word(FillRule.self),
      "numberProperty": property(.number),
      "positiveProperty": property(.definition("positive")),
      "unitProperty": property(.definition("unit")),
      "indexProperty": property(.definition("index")),
      "pointProperty": property(.definition("point")),
      "extentProperty": property(.definition("extent")),
      "colorProperty": property(.definition("color")),
      "dashProperty": property(.array(of: .definition("positive"))),
      "stopsProperty": property(.definition("stops")),
      "paint": .anyOf(.definition("colorProperty"), .definition("gradient")),
    ]
  }

  private static var objects: JSONSchema {
    [
      "marker": .openObject(MarkerKey.allCases, required: MarkerKey.allCases, schema),
      "contour": .openObject(ContourKey.allCases, required: ContourKey.allCases, schema),
      "key": .openObject(KeyframeKey.allCases, required: [.time, .value], schema),
      "track": .openObject(TrackKey.allCases, required: [.keys], schema),
      "gradient": .openObject(GradientKey.allCases, required: [.type, .start, .end, .stops], schema),
      "shadow": .openObject(ShadowKey.allCases, required: [.color], schema),
      "mask": .openObject(MaskKey.allCases, required: [.nodes], schema),
    ]
  }

  private static var nodes: JSONSchema {
    let shapeTypes =
      [
        ["properties": isType(.ellipse), "required": .names([NodeKey.size])],
        ["properties": isType(.rect) + .refusing(NodeKey.refusedOnRects), "required": .names([NodeKey.size])],
        ["properties": isType(.path), "required": .names([NodeKey.path])],
      ] as [JSONSchema]
    let groupProperties = JSONSchema.properties(NodeKey.ofGroups, schema) + .refusing(NodeKey.refusedOnGroups)
    let shapeProperties = JSONSchema.properties(NodeKey.ofShapes, schema) + .refusing(NodeKey.refusedOnShapes)
    let imageProperties = JSONSchema.properties([NodeKey.image], schema) + .refusing(NodeKey.refusedOnImages)
    let leaves: JSONSchema = [
      "if": ["properties": isType(.image)], "then": .definition("image"), "else": .definition("shape"),
    ]
    let branches: JSONSchema = ["if": ["properties": isType(.group)], "then": .definition("group"), "else": leaves]
    return [
      "node": .openObject(NodeKey.ofEveryNode, required: [.type], schema) + branches,
      "group": ["type": "object", "required": .names([NodeKey.nodes]), "properties": groupProperties],
      "image": ["required": .names([NodeKey.image]), "properties": imageProperties],
      "shape": ["properties": shapeProperties, "oneOf": JSONSchema(list: shapeTypes)],
    ]
  }

  private static func isType(_ type: NodeType) -> JSONSchema {
    [NodeKey.type.rawValue: ["const": .text(type.rawValue)]]
  }

  /// A bare value, or a track whose keys hold such values.
  private static func property(_ value: JSONSchema) -> JSONSchema {
    let key: JSONSchema = ["properties": [KeyframeKey.value.rawValue: value]]
    return .anyOf(value, .definition("track") + ["properties": [TrackKey.keys.rawValue: ["items": key]]])
  }

  private static func schema(_ key: RootKey) -> JSONSchema {
    switch key {
    case .format: ["const": .text(KeyframeFormat.name)]
    case .version: ["const": .value(Double(KeyframeFormat.version))]
    case .title, .description: .string
    case .size: .array(of: .number + ["exclusiveMinimum": 0], count: 2)
    case .duration: .number + ["minimum": 0, "maximum": .value(KeyframeFormat.longestDuration)]
    case .loop: .anyOf(.boolean, ["type": "integer", "minimum": 1])
    case .poster, .tolerance, .error: .definition("positive")
    case .requires: .array(of: .word(KeyframeFeature.self))
    case .markers: .array(of: .definition("marker"))
    case .paths: .array(of: .array(of: .definition("contour")))
    case .images: .array(of: .string)
    case .nodes: .array(of: .definition("node"))
    }
  }

  private static func schema(_ key: NodeKey) -> JSONSchema {
    switch key {
    case .id: .string
    case .type: .word(NodeType.self)
    case .position, .scale, .anchor: .definition("pointProperty")
    case .rotation, .trimOffset, .dashOffset: .definition("numberProperty")
    case .matrix: .array(of: .number, count: 6)
    case .opacity, .groupOpacity, .trimStart, .trimEnd: .definition("unitProperty")
    case .nodes: .array(of: .definition("node"))
    case .clip, .image: .definition("index")
    case .clipRule, .fillRule: .definition("rule")
    case .size: .definition("extentProperty")
    case .cornerRadius, .lineWidth, .blur, .groupBlur: .definition("positiveProperty")
    case .path: .definition("indexProperty")
    case .fill, .stroke: .definition("paint")
    case .lineCap: .word(LineCap.self)
    case .lineJoin: .word(LineJoin.self)
    case .miterLimit: .number + ["minimum": 1]
    case .dash: .definition("dashProperty")
    case .blend, .groupBlend: .word(Blend.self)
    case .shadow: .definition("shadow")
    case .mask: .definition("mask")
    }
  }

  private static func schema(_ key: ShadowKey) -> JSONSchema {
    switch key {
    case .color: .definition("colorProperty")
    case .blur: .definition("positiveProperty")
    case .offset: .definition("pointProperty")
    }
  }

  private static func schema(_ key: MaskKey) -> JSONSchema {
    switch key {
    case .nodes: .array(of: .definition("node"))
    case .channel: .word(Mask.Channel.self)
    case .inverted: .boolean
    }
  }

  private static func schema(_ key: MarkerKey) -> JSONSchema {
    switch key {
    case .name: .string
    case .time, .duration: .definition("positive")
    }
  }

  private static func schema(_ key: ContourKey) -> JSONSchema {
    switch key {
    case .closed: .boolean
    case .points: .array(of: .number) + ["minItems": 2]
    }
  }

  private static func schema(_ key: GradientKey) -> JSONSchema {
    switch key {
    case .type: .word(GradientType.self)
    case .start, .end: .definition("pointProperty")
    case .stops: .definition("stopsProperty")
    case .highlight: .definition("point")
    }
  }

  private static func schema(_ key: TrackKey) -> JSONSchema {
    switch key {
    case .keys: .array(of: .definition("key")) + ["minItems": 1]
    case .period: .number + ["minimum": .value(KeyframeFormat.shortestPeriod)]
    }
  }

  private static func schema(_ key: KeyframeKey) -> JSONSchema {
    switch key {
    case .time: .definition("positive")
    case .value: [:]  // Each property says what its values are.
    case .ease: .anyOf(["const": .text(KeyframeFormat.hold)], .array(of: .definition("unit"), count: 4))
    }
  }
}

extension JSONSchema {
  fileprivate static let number: JSONSchema = ["type": "number"]
  fileprivate static let boolean: JSONSchema = ["type": "boolean"]

  fileprivate static func text(_ text: String) -> JSONSchema { JSONSchema(.string(text)) }
  fileprivate static func value(_ number: Double) -> JSONSchema { JSONSchema(.number(number)) }

  fileprivate static func names(_ names: [some RawRepresentable<String>]) -> JSONSchema {
    JSONSchema(strings: names.map(\.rawValue))
  }

  fileprivate static func array(of item: JSONSchema, count: Double) -> JSONSchema {
    array(of: item) + ["minItems": value(count), "maxItems": value(count)]
  }

  fileprivate static func word<Word: RawRepresentable<String> & CaseIterable>(_: Word.Type) -> JSONSchema {
    ["enum": names(Array(Word.allCases))]
  }

  /// An object that may have other keys too, since a later version of the format may add some.
  fileprivate static func openObject<Key: ObjectKey>(_ keys: [Key], required: [Key], _ schema: (Key) -> JSONSchema)
    -> JSONSchema
  {
    ["type": "object", "required": names(required), "properties": properties(keys, schema)]
  }

  fileprivate static func properties<Key: ObjectKey>(_ keys: [Key], _ schema: (Key) -> JSONSchema) -> JSONSchema {
    JSONSchema(members: keys.map { ($0.rawValue, schema($0)) })
  }

  /// Properties that no value satisfies.
  fileprivate static func refusing(_ keys: [some ObjectKey]) -> JSONSchema {
    properties(keys) { _ in JSONSchema(.bool(false)) }
  }
}
