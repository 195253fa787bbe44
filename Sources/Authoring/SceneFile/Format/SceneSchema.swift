import WhorlScene
import WhorlSupport
import WhorlText

extension SceneSource {
  /// JSON Schema for scene files, made from the reader's own lists of keys and properties. The schema serves
  /// completion in an editor; the reader checks more.
  package static var schema: String { SceneSchema.document.text }
}

/// What each key of a scene file may hold.
private enum SceneSchema {
  static var document: JSONSchema {
    [
      "$schema": "https://json-schema.org/draft/2020-12/schema",
      "title": "Whorl scene, version 1",
      "if": ["required": JSONSchema(strings: [TemplateInstanceKey.template.rawValue])],
      "then": .definition("filling"),
      "else": .definition("scene"),
      "$defs": JSONSchema(members: definitions),
    ]
  }

  private static var definitions: JSONSchema.Members {
    let roots: JSONSchema.Members = [("scene", scene), ("filling", templateInstance)]
    let values: JSONSchema.Members = [
      ("expression", ["type": "string", "description": "$name, or arithmetic such as ($size + 12) / 2"]),
      ("reference", ["type": "string", "pattern": #"\$"#]),
      ("number", ["type": ["number", "string"]]),
      ("flag", ["type": ["boolean", "string"]]),
      ("pair", .anyOf(["type": "array", "items": .number, "minItems": 2, "maxItems": 2], .definition("expression"))),
      ("unitPoint", .anyOf(.word(among: Property.unitPoints.map(\.key)), .pair)),
      ("color", color),
      ("nodes", .array(of: .definition("node"))),
      ("node", node),
    ]
    let properties: JSONSchema.Members = Property.allCases.map { ($0.definitionName, value(ofType: $0.type)) }
    let timeline: JSONSchema.Members = [("step", step), ("keyframe", keyframe), ("expectation", expectation)]
    return roots + values + properties + timeline
  }

  // MARK: Roots

  private static var scene: JSONSchema {
    let keys = SceneKey.allCases(startingWith: [
      .schema, .whorl, .title, .description, .size, .background, .nodes, .params, .timeline, .expect, .duration,
      .poster,
    ])
    return .object(keys, required: [.whorl, .size, .nodes]) { key in
      switch key {
      case .schema, .title, .description: .string
      case .whorl: .version
      case .size: .value(of: .size)
      case .let: ["type": "object"]
      case .background: .color
      case .nodes: .nodes
      case .params: ["type": "object", "additionalProperties": ["if": ["type": "object"], "then": parameter]]
      case .timeline: .array(of: .definition("step"))
      case .expect: .array(of: .definition("expectation"))
      case .duration, .poster: .number
      case .loop: .loop
      case .reducedMotion: .anyOf(.word(of: ReducedMotionWord.self), ["type": "object"])
      }
    }
  }

  private static var templateInstance: JSONSchema {
    let keys = TemplateInstanceKey.allCases(startingWith: [.schema, .whorl, .title, .description])
    return .object(keys, required: [.template]) { key in
      switch key {
      case .schema, .title, .description: .string
      case .whorl: .version
      case .template: .string(examples: SceneSource.templateNames)
      case .set: ["type": "object"]
      case .loop: .loop
      case .duration, .pause, .poster, .width: ["type": "number"]
      case .background: .color
      case .recolor: ["type": "object", "additionalProperties": .color]
      }
    }
  }

  private static var parameter: JSONSchema {
    .object(ParameterKey.allCases, required: [.default]) { key in
      switch key {
      case .default: .anything
      case .min, .max: ["type": "number"]
      case .choices: ["type": "array"]
      case .help: .string
      }
    }
  }

  // MARK: Nodes

  private static var node: JSONSchema {
    [
      "type": "object",
      "required": ["type"],
      "properties": ["type": .word(of: NodeKind.self)],
      "allOf": JSONSchema(list: NodeKind.allCases.map(rule)),
    ]
  }

  /// The rule that a node of this kind has only that kind's keys.
  private static func rule(for kind: NodeKind) -> JSONSchema {
    let keys = NodeKey.allCases.filter { $0 != .nodes || kind == .group }
    var members: JSONSchema.Members = keys.map { key in
      let schema: JSONSchema =
        switch key {
        case .type: .anything
        case .id: .string
        case .if: .flag
        case .repeat: .repetition
        case .nodes: .nodes
        }
      return (key.rawValue, schema)
    }

    // The properties are printed after `type` and `id`.
    let properties = kind.ownProperties + NodeKind.commonProperties
    members.insert(contentsOf: properties.map { ($0.rawValue, .value(of: $0)) }, at: 2)
    return ["if": ["properties": ["type": ["const": JSONSchema(.string(kind.rawValue))]]], "then": .object(members)]
  }

  private static func value(ofType type: Property.ValueType) -> JSONSchema {
    switch type {
    case .number(let range): .number(in: range)
    case .amount: .anyOf(.number(in: 0...1), .flag)
    case .point: .pair
    case .extent(let range): .anyOf(.number(in: range), .pair)
    case .unitPoint: .unitPoint
    case .insets: .anyOf(.number, .object(SideKey.allCases) { _ in .number })
    case .lengths: .anyOf(.number, .array(of: .number))
    case .color: .color
    case .flag: .flag
    case .loop: .loop
    case .spans: .anyOf(.array(of: span), .definition("reference"))
    case .word(let choices): .word(among: choices)
    case .text, .id, .path, .font, .artworkFile, .artworkText: .string
    }
  }

  private static var span: JSONSchema {
    .object(SpanKey.allCases, required: [.fill]) { key in
      switch key {
      case .match: .string
      case .start, .end: .number
      case .syntax: .word(of: TokenKind.self)
      case .fill: .color
      }
    }
  }

  private static var color: JSONSchema {
    func member(_ key: ColorKey) -> JSONSchema {
      switch key {
      case .light, .dark: .color
      case .linear, .radial, .angular: .anyOf(.array(of: .color), .definition("reference"))
      case .start, .end: .unitPoint
      }
    }

    return .anyOf(
      .string(examples: SceneColor.system.keys.sorted().map { "." + $0 }),
      .object(ColorKey.appearances, required: ColorKey.appearances, schema: member),
      .object(ColorKey.gradient(.linear), required: [.linear], schema: member),
      .object(ColorKey.gradient(.radial), required: [.radial], schema: member),
      .object(ColorKey.gradient(.angular), required: [.angular], schema: member))
  }

  // MARK: Steps and expectations

  private static var step: JSONSchema {
    let animations = [".spring(duration: 0.6, bounce: 0.2)", ".bouncy", ".smooth", ".easeInOut(duration: 1)"]
    let changes: JSONSchema.Members = Property.allCases.filter(\.isAnimatable).map { property in
      (#"\."# + property.rawValue + "$", .value(of: property))
    }

    return .object(StepKey.allCases) { key in
      switch key {
      case .name: .string
      case .at, .wait: .number
      case .repeat: .repetition
      case .animation: .string(examples: animations)
      case .completion: .word(of: Step.Completion.self)
      case .set: ["type": "object", "patternProperties": JSONSchema(members: changes)]
      case .keyframes: ["type": "object", "additionalProperties": .array(of: .definition("keyframe"))]
      case .if: .flag
      }
    }
  }

  private static var keyframe: JSONSchema {
    .object(KeyframeKey.allCases, required: [.type, .to]) { key in
      switch key {
      case .type: .word(of: KeyframeType.self)
      case .to, .startVelocity, .endVelocity: .anything
      case .duration: .number
      case .curve: .string
      case .spring: .anyOf(.object(SpringKey.allCases) { _ in .number }, .string)
      }
    }
  }

  private static var expectation: JSONSchema {
    .object(ExpectationKey.allCases, required: [.node, .measure]) { key in
      switch key {
      case .node, .during: .string
      case .measure: .word(of: Expectation.Measure.self)
      case .from, .to, .within, .repeat: .number
      case .steady, .if: .flag
      }
    }
  }
}

/// The kinds of value in a scene. Each may also be a string, since that may hold a parameter or an expression.
extension JSONSchema {
  fileprivate static let version: JSONSchema = ["const": JSONSchema(.number(SceneSource.version))]
  fileprivate static let number: JSONSchema = definition("number")
  fileprivate static let flag: JSONSchema = definition("flag")
  fileprivate static let pair: JSONSchema = definition("pair")
  fileprivate static let unitPoint: JSONSchema = definition("unitPoint")
  fileprivate static let color: JSONSchema = definition("color")
  fileprivate static let loop: JSONSchema = [
    "type": ["boolean", "integer", "string"], "examples": JSONSchema(strings: LoopChoice.words.map(\.key)),
  ]
  fileprivate static let repetition: JSONSchema = anyOf(.number, ["type": "array"])
  fileprivate static let nodes: JSONSchema = definition("nodes")

  fileprivate static func value(of property: Property) -> JSONSchema { definition(property.definitionName) }

  fileprivate static func number(in range: ClosedRange<Double>) -> JSONSchema {
    [
      "type": ["number", "string"],
      "minimum": JSONSchema(.number(range.lowerBound)),
      "maximum": JSONSchema(.number(range.upperBound)),
    ]
  }

  /// One of the choices, or any text that starts with a dot, as Swift spells a case, or that holds a parameter.
  fileprivate static func word(among choices: [String]) -> JSONSchema {
    .anyOf(["enum": JSONSchema(strings: choices)], ["type": "string", "pattern": #"^\.|\$"#])
  }

  fileprivate static func word<Word: CaseIterable & RawRepresentable<String>>(of type: Word.Type) -> JSONSchema {
    word(among: type.allCases.map(\.rawValue))
  }
}

extension ObjectKey {
  /// Every key, in the order in which the schema prints them: first these, and then the others.
  fileprivate static func allCases(startingWith first: [Self]) -> [Self] {
    first + allCases.filter { !first.contains($0) }
  }
}

extension Property {
  fileprivate var definitionName: String { "property-" + rawValue }
}
