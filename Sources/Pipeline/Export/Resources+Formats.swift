import WhorlSceneFile
import WhorlSupport

extension Resources {
  /// Resources with which an `animation` node plays every format that Whorl reads.
  package static func standard(limitedTo permitted: PermittedFiles? = nil) -> Resources {
    Resources(limitedTo: permitted) { bytes, path throws(Diagnostic) in
      let kind = try FileKind(of: bytes)
      if case .format(let format) = kind, let file = MotionFile(bytes, format: format, path: path) {
        return file.reading
      }
      throw refusal(toPlay: kind)
    }
  }

  private static func refusal(toPlay kind: FileKind) -> Diagnostic {
    let hint = "name \(FormatTable.standard.readable.map(\.wording.oneFile).asAlternatives)"
    return switch kind {
    case .format(let format): .error("this is \(format.wording.recognizedAs), which Whorl cannot play", hint: hint)
    case .scene: .error("this is a scene, not finished motion", hint: "export it with -f keyframes, and name that file")
    case .otherJSON: .error("this JSON is not an animation", hint: hint)
    }
  }
}
