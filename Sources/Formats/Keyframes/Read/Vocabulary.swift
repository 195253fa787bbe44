import WhorlSupport

/// The kinds of object in a file, for telling a misspelt key from one that a later version may add.
enum Vocabulary {
  case root, marker, contour, node, gradient, track, key

  /// What other formats call the same things.
  private static let synonyms: [String: String] = [
    "easing": "ease", "children": "nodes", "strokeWidth": "lineWidth", "rotate": "rotation", "alpha": "opacity",
  ]

  private var keys: [String] {
    switch self {
    case .root:
      [
        "format", "version", "requires", "title", "description", "size", "duration", "loop", "poster", "tolerance",
        "error", "markers", "paths", "nodes",
      ]
    case .marker: ["name", "time", "duration"]
    case .contour: ["closed", "points"]
    case .node:
      [
        "id", "type", "position", "rotation", "scale", "anchor", "matrix", "opacity", "groupOpacity", "nodes", "clip",
        "clipRule", "path", "size", "cornerRadius", "fill", "fillRule", "stroke", "lineWidth", "lineCap", "lineJoin",
        "miterLimit", "trimStart", "trimEnd", "dash", "dashOffset", "blur", "blend",
      ]
    case .gradient: ["type", "start", "end", "stops"]
    case .track: ["keys", "period"]
    case .key: ["t", "v", "ease"]
    }
  }

  /// The key that an unknown one was probably meant to be, which the object then lacks.
  func meaning(of key: String, in object: JSON) -> String? {
    let known: [String] = keys
    guard !known.contains(key) else { return nil }
    let meant: String? = Vocabulary.synonyms[key] ?? Suggestion.nearest(to: key, among: known)
    return meant.flatMap { known.contains($0) && object[$0] == nil ? $0 : nil }
  }
}
