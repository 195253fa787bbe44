import WhorlSupport

/// What a file holds, going by its content.
package enum FileKind: Equatable, Sendable {
  case scene
  case format(FileFormat)
  /// Well-formed JSON that is neither a scene nor of a known format.
  case otherJSON

  /// Throws for a file that has no format's signature and is not well-formed JSON.
  package init(of bytes: [UInt8], formats: FormatTable = .standard) throws(Diagnostic) {
    if let format = formats.all.first(where: { $0.signature.matches(bytes) }) {
      self = .format(format)
      return
    }

    let text = try DecodedText(bytes).utf8
    guard let first = text.firstVisibleByte else {
      throw .error(
        "the file is empty", at: SourceLocation(line: 1), hint: "check that it is the right file, and that it is saved")
    }

    if first == UInt8(ascii: "<"), let format = formats.all.first(where: \.signature.isMarkup) {
      self = .format(format)
    } else {
      self = FileKind(json: try JSON(outlineOf: text), formats: formats)
    }
  }

  /// What a file states about itself counts for more than the keys that it happens to have.
  private init(json root: JSON, formats: FormatTable) {
    if root.kind != .object {
      self = .otherJSON
    } else if let format = formats.all.first(where: { $0.signature.isStated(in: root) }) {
      self = .format(format)
    } else if root.statesThatItIsAScene {
      self = .scene
    } else if let format = formats.all.first(where: { $0.signature.hasKey(in: root) }) {
      self = .format(format)
    } else {
      self = root.resemblesScene ? .scene : .otherJSON
    }
  }
}

extension [UInt8] {
  /// The first byte of a text that is neither a space nor a control character.
  var firstVisibleByte: UInt8? { first { $0 > UInt8(ascii: " ") } }
}

extension FileFormat.Signature {
  fileprivate var isMarkup: Bool {
    if case .markup = self { true } else { false }
  }

  fileprivate func matches(_ bytes: [UInt8]) -> Bool {
    guard case .bytes(let test) = self else { return false }
    return test(bytes)
  }

  fileprivate func isStated(in object: JSON) -> Bool {
    guard case .jsonMember(let key, let value) = self else { return false }
    return object[key]?.string == value
  }

  fileprivate func hasKey(in object: JSON) -> Bool {
    guard case .jsonKey(let usual, let others) = self else { return false }
    return object[usual] != nil || others.contains { object[$0] != nil }
  }
}

extension JSON {
  /// A scene has only a few keys at its root, so there is no need to look for misspellings among thousands.
  private static let keysToCompare: Int = 64

  private var isNumberOrString: Bool { kind == .number || kind == .string }

  fileprivate var statesThatItIsAScene: Bool {
    let template = self["template"] ?? self["Template"]
    return self["whorl"]?.isNumberOrString == true || template?.kind == .string
  }

  /// Whether the object looks like a scene with a mistake in it. The scene reader should then name the mistake,
  /// where other JSON would be skipped.
  fileprivate var resemblesScene: Bool {
    let decisiveKeys = ["whorl", "template"]
    let contentKeys = ["nodes", "timeline", "set"]
    let sceneKeys = decisiveKeys + contentKeys + ["size", "params", "expect"]

    let members = members ?? []
    var found: Set<String> = []
    for member in members.prefix(Self.keysToCompare) {
      guard let key = Suggestion.nearest(to: member.key, among: sceneKeys) else { continue }
      if member.value.isNumberOrString {
        if decisiveKeys.contains(key) { return true }
        // A scene's content is lists and objects, which tells it from such keys as "net" and "notes".
        if contentKeys.contains(key) { continue }
      }
      found.insert(key)
    }
    return found.count >= min(2, members.count) && !found.isDisjoint(with: contentKeys)
  }
}
