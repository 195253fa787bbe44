import WhorlSupport

// The keys of each kind of object in a scene file. The reader and the schema both go by these lists, and a hint for an
// unknown key offers them in the order given. The keys of a node's properties are the cases of `Property`.

/// The keys of an object that `if` can leave out and `repeat` can copy.
protocol RepeatableObjectKey: ObjectKey {
  static var `if`: Self { get }
  static var `repeat`: Self { get }
}

/// The root of a scene that has nodes of its own.
enum SceneKey: String, ObjectKey {
  case whorl, size, nodes, title, description, background, params, timeline, expect, duration, loop, poster
  case reducedMotion, `let`
  case schema = "$schema"
}

/// The root of a file that only fills in a template, or another scene file, with values for its parameters.
enum TemplateInstanceKey: String, ObjectKey {
  case template, set, title, description, whorl
  case loop, duration, pause, poster, background, width, recolor
  case schema = "$schema"
}

/// A member of `let` that reads a table, a text, a diagram or a list of ranges, or measures a picture.
enum DataKey: String, ObjectKey {
  case table, numbers, texts, series, picture
  case text, file
  case ranges, upTo
  case diagram, source, font, route
}

/// An item of a text's `spans`.
enum SpanKey: String, ObjectKey {
  case match, start, end, syntax, fill
}

enum ParameterKey: String, ObjectKey {
  case `default`, min, max, choices, help
}

/// The keys of a node that are not properties.
enum NodeKey: String, RepeatableObjectKey {
  case type, id, `if`, `repeat`, nodes
}

enum StepKey: String, RepeatableObjectKey {
  case name, at, wait, animation, set, keyframes, completion, `if`, `repeat`
}

enum KeyframeKey: String, ObjectKey {
  case type, to, duration, curve, startVelocity, endVelocity, spring
}

/// The values of a keyframe's `type`.
enum KeyframeType: String, CaseIterable {
  case linear, cubic, spring, move

  /// The keys that a keyframe of this type may have.
  var keys: [KeyframeKey] {
    switch self {
    case .linear: [.type, .to, .duration, .curve]
    case .cubic: [.type, .to, .duration, .startVelocity, .endVelocity]
    case .spring: [.type, .to, .duration, .spring, .startVelocity]
    case .move: [.type, .to]
    }
  }
}

/// A keyframe's spring, where that is written as an object.
enum SpringKey: String, ObjectKey {
  case duration, bounce
}

enum ExpectationKey: String, RepeatableObjectKey {
  case node, measure, during, from, to, within, steady, `if`, `repeat`
}

/// A colour that is written as an object: a pair for the two appearances, or a gradient.
enum ColorKey: String, ObjectKey {
  case light, dark, linear, radial, angular, start, end

  static let appearances: [ColorKey] = [.light, .dark]
  static let gradientShapes: [ColorKey] = [.linear, .radial, .angular]

  /// The keys of a gradient whose stops stand under `shape`, which is one of the `gradientShapes`.
  static func gradient(_ shape: ColorKey) -> [ColorKey] { [shape, .start, .end] }
}

/// The sides of a padding, in the order of the numbers in `Value.insets`.
enum SideKey: String, ObjectKey {
  case top, leading, bottom, trailing
}

/// The values of `reducedMotion` that are words.
enum ReducedMotionWord: String, CaseIterable {
  case poster, keep
}
