import WhorlKeyframeFile
import WhorlLottieValidation
import WhorlSVGValidation
import WhorlSyntax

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
        "the file is empty", at: Place(line: 1), hint: "check that it is the right file, and that it is saved")
    }
    self = first == UInt8(ascii: "<") ? .output(.svg) : try JSONTape.read(text, dialect: .relaxed) { FileKind($0.root) }
  }

  private init(_ root: JSONTape.Node) {
    if root.kind != .object {
      self = .otherJSON
    } else if root["format"]?.string == "whorl.keyframes" {
      self = .output(.keyframes)
    } else if root["whorl"]?.kind == .number || (root["template"] ?? root["Template"])?.kind == .string {
      self = .scene
    } else if root["layers"] != nil || root["fr"] != nil {
      self = .output(.lottie)
    } else {
      // A scene with a faulty version should hear so from the scene reader.
      self = root["nodes"] != nil && (root["whorl"] ?? root["size"] ?? root["timeline"]) != nil ? .scene : .otherJSON
    }
  }
}

extension OutputFormat {
  /// What is wrong with a file of this format. Whorl's own SVG is held to more rules than other people's.
  package func check(_ bytes: [UInt8], isOwn: Bool) -> [Diagnostic] {
    switch self {
    case .svg: isOwn ? SVGValidator.checkOwn(bytes) : SVGValidator.check(bytes)
    case .keyframes: KeyframeFile.check(bytes)
    case .lottie: LottieValidator.check(bytes)
    case .dotlottie: LottieValidator.checkArchive(bytes)
    }
  }
}
