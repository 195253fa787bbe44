import WhorlKeyframes
import WhorlLottie
import WhorlSVG
import WhorlSupport

/// What a file holds, going by its content.
package enum FileKind: Equatable, Sendable {
  case scene
  case output(OutputFormat)
  /// Well-formed JSON that is none of these.
  case otherJSON

  /// Throws for what is neither markup, an archive nor well-formed JSON.
  package init(of bytes: [UInt8]) throws(Diagnostic) {
    if bytes.starts(with: "PK".utf8) {
      self = .output(.dotlottie)
      return
    }
    let text: [UInt8] = try TextDecoding.utf8(from: bytes)
    guard let first: UInt8 = text.first(where: { $0 > 0x20 }) else {
      throw .error(
        "the file is empty", at: SourceLocation(line: 1), hint: "check that it is the right file, and that it is saved")
    }
    self = first == UInt8(ascii: "<") ? .output(.svg) : try JSONTape.read(text, dialect: .relaxed) { FileKind($0.root) }
  }

  private init(_ root: JSONTape.Node) {
    if root.kind != .object {
      self = .otherJSON
    } else if root["format"]?.string == "whorl.keyframes" {
      self = .output(.keyframes)
    } else if [.number, .string].contains(root["whorl"]?.kind)
      || (root["template"] ?? root["Template"])?.kind == .string
    {
      self = .scene
    } else if root["layers"] != nil || root["fr"] != nil {
      self = .output(.lottie)
    } else {
      self = FileKind.resemblesScene(root) ? .scene : .otherJSON
    }
  }

  /// A scene with a slip in it should hear so from the scene reader, rather than pass for other JSON.
  private static func resemblesScene(_ root: JSONTape.Node) -> Bool {
    let marks: [String] = ["whorl", "template"]
    let parts: [String] = ["nodes", "timeline", "set"]
    let extras: [String] = ["size", "params", "expect"]
    var found: Set<String> = []
    for member in root.prefix(64) {
      guard let key: String = Suggestion.nearest(to: member.key, among: marks + parts + extras) else { continue }
      let isPlain: Bool = member.kind == .string || member.kind == .number
      if marks.contains(key) && isPlain { return true }
      // The parts hold lists and objects, which tells them from such keys as "net" and "notes".
      if !parts.contains(key) || !isPlain { found.insert(key) }
    }
    return found.count >= min(2, root.count) && !found.isDisjoint(with: parts)
  }
}

extension OutputFormat {
  /// What is wrong with a file of this format. Whorl's own SVG is held to more rules than other people's, and
  /// its own keyframe files are not searched for misspellings.
  package func check(_ bytes: [UInt8], isOwn: Bool) -> [Diagnostic] {
    switch self {
    case .svg: isOwn ? SVGValidator.checkOwn(bytes) : SVGValidator.check(bytes)
    case .keyframes: KeyframeFile.check(bytes, findsSlips: !isOwn)
    case .lottie: LottieValidator.check(bytes)
    case .dotlottie: LottieValidator.checkArchive(bytes)
    }
  }
}
