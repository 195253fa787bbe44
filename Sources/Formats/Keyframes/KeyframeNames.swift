import WhorlComposition
import WhorlSupport

// Every name in keyframe JSON, which docs/keyframes.md describes. The writer, the reader and the schema all take theirs
// from here.

enum KeyframeFormat {
  /// The value of `format`.
  static let name: String = "whorl.keyframes"
  static let version: Int = 1
  /// The value of `ease` for a key that holds until the next.
  static let hold: String = "hold"
  static let defaultMiterLimit: Double = 10
  /// A day, in seconds.
  static let longestDuration: Double = 86_400
  static let shortestPeriod: Double = 0.001
}

enum RootKey: String, ObjectKey {
  case format, version, title, description, size, duration, loop, poster, tolerance, error, requires
  case markers, paths, images, nodes
}

enum MarkerKey: String, ObjectKey {
  case name, time, duration
}

enum ContourKey: String, ObjectKey {
  case closed, points
}

enum NodeKey: String, ObjectKey {
  case id, type, position, rotation, scale, anchor, matrix, opacity, groupOpacity
  case nodes, clip, clipRule, groupBlur, shadow, mask, groupBlend
  case image
  case size, cornerRadius, path, fill, fillRule, stroke, lineWidth, lineCap, lineJoin, miterLimit
  case trimStart, trimEnd, trimOffset, dash, dashOffset, blur, blend

  static let ofEveryNode: [NodeKey] = [
    .id, .type, .position, .rotation, .scale, .anchor, .matrix, .opacity, .groupOpacity,
  ]
  static let ofGroups: [NodeKey] = [.nodes, .clip, .clipRule, .groupBlur, .shadow, .mask, .groupBlend]
  static let ofShapes: [NodeKey] = allCases.filter {
    !ofEveryNode.contains($0) && !ofGroups.contains($0) && $0 != .image
  }

  // Ignoring these where they do not belong would draw another picture than was meant, so they are refused.
  static let refusedOnGroups: [NodeKey] = [.fill, .stroke, .blur, .blend]
  static let refusedOnShapes: [NodeKey] = [.nodes, .clip]
  static let refusedOnImages: [NodeKey] = refusedOnGroups + refusedOnShapes
  static let refusedOnRects: [NodeKey] = [.trimStart, .trimEnd]
}

enum GradientKey: String, ObjectKey {
  case type, start, end, stops, highlight
}

enum ShadowKey: String, ObjectKey {
  case color, blur, offset
}

enum MaskKey: String, ObjectKey {
  case nodes, channel, inverted
}

enum TrackKey: String, ObjectKey {
  case keys, period
}

/// The keys of one of a track's `keys`.
enum KeyframeKey: String, ObjectKey {
  case time = "t"
  case value = "v"
  case ease
}

enum NodeType: String, CaseIterable {
  case group, ellipse, rect, path, image
}

enum GradientType: String, CaseIterable {
  case linear, radial, angular
}

/// What a file names in `requires` if it uses it, so that a player without the feature can refuse the file.
/// The format grows by new features, and its version stays 1.
enum KeyframeFeature: String, CaseIterable {
  case blend, blur, clip, dash, gradient, groupOpacity, matrix
  case angularGradient, animatedDash, blendModes, groupBlend, groupBlur, highlight, image, mask, shadow, trimOffset
}

extension Blend {
  /// Whether the mode is beyond the three that the feature `blend` stands for.
  var needsBlendModes: Bool { ![.normal, .screen, .multiply].contains(self) }
}
