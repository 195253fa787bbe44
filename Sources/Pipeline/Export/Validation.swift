import WhorlSceneFile
import WhorlSupport

/// Checks anyone's file, of whichever kind it turns out to be.
package enum Validation {
  /// Logs what is wrong, and returns what kind of file it is. A scene is exported to memory with the `arguments` and
  /// `options`. A nil `path` stands for standard input.
  package static func examine(
    _ bytes: [UInt8], path: String?, arguments: [Argument] = [], options: PipelineOptions = PipelineOptions(),
    log: inout DiagnosticLog
  ) throws(Diagnostic) -> String {
    if bytes.starts(with: [0x1F, 0x8B]) {
      throw .error("the file is compressed with gzip", hint: "unpack it first: gunzip < FILE | whorl validate -")
    }
    switch try FileKind(of: bytes) {
    case .output(let format):
      log.add(format.check(bytes, isOwn: false), inFile: path ?? "<stdin>")
      return [.svg: "SVG", .lottie: "Lottie", .dotlottie: "dotLottie"][format] ?? "keyframe file"
    case .scene:
      let input: SceneInput = try SceneInput(bytes: bytes, path: path)
      try arguments.checkNames(among: input.parameters.map(\.name))
      var compilation: Compilation = try Compilation(
        input, arguments: arguments, name: input.name, options: options,
        resources: Resources(), log: &log)
      _ = try compilation.outputs([.svg], log: &log)
      return "scene"
    case .otherJSON:
      throw .error(
        "this JSON is not a Lottie, keyframe or scene file", at: SourceLocation(line: 1),
        hint: #"Lottie has "layers", a keyframe file "format": "whorl.keyframes", and a scene "whorl": 1"#)
    }
  }
}
