import WhorlComposition
import WhorlGeometry
import WhorlSupport

extension KeyframeFile {
  /// The format as JSON Schema 2020-12, ending with a line break.
  package static var schema: String {
    var json = JSONWriter(pretty: true)
    json.value(KeyframeSchema.root.json)
    return String(decoding: json.bytes, as: UTF8.self) + "\n"
  }
}

/// Builds the schema from the format's lists of names. A new key does not compile until it has a schema here.
private enum KeyframeSchema {
  static var root: Schema {
    let heading: Schema = [
      "$schema": "https://json-schema.org/draft/2020-12/schema",
      "title": .text("Whorl keyframe JSON, version \(KeyframeFormat.version)"),
      "description": "The form of a file. 'whorl validate' also checks times, ids, path indices and 'requires'.",
    ]
    let required: [RootKey] = [.format, .version, .size, .duration, .nodes]
    return heading + .object(RootKey.allCases, required: required, schema) + ["$defs": values + objects + nodes]
  }

  private static var values: Schema {
    [
      "positive": ["type": "number", "minimum": 0],
      "unit": ["type": "number", "minimum": 0, "maximum": 1],
      "index": ["type": "integer", "minimum": 0],
      "point": .list(of: .number, count: 2),
      "extent": .list(of: .reference("positive"), count: 2),
      "color": .list(of: .reference("unit"), count: 4),
      "stops": .list(of: .list(of: .reference("unit"), count: 5)) + ["minItems": 1],
      "rule": .word(FillRule.self),
      "numberProperty": property(.number),
      "positiveProperty": property(.reference("positive")),
      "unitProperty": property(.reference("unit")),
      "indexProperty": property(.reference("index")),
      "pointProperty": property(.reference("point")),
      "extentProperty": property(.reference("extent")),
      "colorProperty": property(.reference("color")),
      "stopsProperty": property(.reference("stops")),
      "paint": .any(.reference("colorProperty"), .reference("gradient")),
    ]
  }

  private static var objects: Schema {
    [
      "marker": .object(MarkerKey.allCases, required: MarkerKey.allCases, schema),
      "contour": .object(ContourKey.allCases, required: ContourKey.allCases, schema),
      "key": .object(KeyframeKey.allCases, required: [.time, .value], schema),
      "track": .object(TrackKey.allCases, required: [.keys], schema),
      "gradient": .object(GradientKey.allCases, required: GradientKey.allCases, schema),
    ]
  }

  private static var nodes: Schema {
    let shapeTypes =
      [
        ["properties": isType(.ellipse), "required": .names([NodeKey.size])],
        ["properties": isType(.rect) + .refusing(NodeKey.refusedOnRects), "required": .names([NodeKey.size])],
        ["properties": isType(.path), "required": .names([NodeKey.path])],
      ] as [Schema]
    let groupProperties = Schema.properties(NodeKey.ofGroups, schema) + .refusing(NodeKey.refusedOnGroups)
    let shapeProperties = Schema.properties(NodeKey.ofShapes, schema) + .refusing(NodeKey.refusedOnShapes)
    let branches: Schema = [
      "if": ["properties": isType(.group)], "then": .reference("group"), "else": .reference("shape"),
    ]
    return [
      "node": .object(NodeKey.ofEveryNode, required: [.type], schema) + branches,
      "group": ["type": "object", "required": .names([NodeKey.nodes]), "properties": groupProperties],
      "shape": ["properties": shapeProperties, "oneOf": .items(shapeTypes)],
    ]
  }

  private static func isType(_ type: NodeType) -> Schema {
    [NodeKey.type.rawValue: ["const": .text(type.rawValue)]]
  }

  /// A bare value, or a track whose keys hold such values.
  private static func property(_ value: Schema) -> Schema {
    let key: Schema = ["properties": [KeyframeKey.value.rawValue: value]]
    return .any(value, .reference("track") + ["properties": [TrackKey.keys.rawValue: ["items": key]]])
  }

  private static func schema(_ key: RootKey) -> Schema {
    switch key {
    case .format: ["const": .text(KeyframeFormat.name)]
    case .version: ["const": .value(Double(KeyframeFormat.version))]
    case .title, .description: .string
    case .size: .list(of: .number + ["exclusiveMinimum": 0], count: 2)
    case .duration: .number + ["minimum": 0, "maximum": .value(KeyframeFormat.longestDuration)]
    case .loop: .any(.boolean, ["type": "integer", "minimum": 1])
    case .poster, .tolerance, .error: .reference("positive")
    case .requires: .list(of: .word(KeyframeFeature.self))
    case .markers: .list(of: .reference("marker"))
    case .paths: .list(of: .list(of: .reference("contour")))
    case .nodes: .list(of: .reference("node"))
    }
  }

  private static func schema(_ key: NodeKey) -> Schema {
    switch key {
    case .id: .string
    case .type: .word(NodeType.self)
    case .position, .scale, .anchor: .reference("pointProperty")
    case .rotation: .reference("numberProperty")
    case .matrix: .list(of: .number, count: 6)
    case .opacity, .groupOpacity, .trimStart, .trimEnd: .reference("unitProperty")
    case .nodes: .list(of: .reference("node"))
    case .clip: .reference("index")
    case .clipRule, .fillRule: .reference("rule")
    case .size: .reference("extentProperty")
    case .cornerRadius, .lineWidth, .blur: .reference("positiveProperty")
    case .path: .reference("indexProperty")
    case .fill, .stroke: .reference("paint")
    case .lineCap: .word(LineCap.self)
    case .lineJoin: .word(LineJoin.self)
    case .miterLimit: .number + ["minimum": 1]
    case .dash: .list(of: .reference("positive"))
    case .dashOffset: .number
    case .blend: .word(Blend.self)
    }
  }

  private static func schema(_ key: MarkerKey) -> Schema {
    switch key {
    case .name: .string
    case .time, .duration: .reference("positive")
    }
  }

  private static func schema(_ key: ContourKey) -> Schema {
    switch key {
    case .closed: .boolean
    case .points: .list(of: .number) + ["minItems": 2]
    }
  }

  private static func schema(_ key: GradientKey) -> Schema {
    switch key {
    case .type: .word(GradientType.self)
    case .start, .end: .reference("pointProperty")
    case .stops: .reference("stopsProperty")
    }
  }

  private static func schema(_ key: TrackKey) -> Schema {
    switch key {
    case .keys: .list(of: .reference("key")) + ["minItems": 1]
    case .period: .number + ["minimum": .value(KeyframeFormat.shortestPeriod)]
    }
  }

  private static func schema(_ key: KeyframeKey) -> Schema {
    switch key {
    case .time: .reference("positive")
    case .value: [:]  // Each property says what its values are.
    case .ease: .any(["const": .text(KeyframeFormat.hold)], .list(of: .reference("unit"), count: 4))
    }
  }
}
