import WhorlComposition
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// Something to compile: a scene file, a built-in template, a file in a format that Whorl can read, or a recording.
package struct SceneInput: Sendable {
  enum Content: Sendable {
    case scene(SceneSource)
    /// Finished motion, which has no parameters. As with a scene, its faults are reported when it is compiled.
    case motion(MotionFile)
    /// The motion of SwiftUI source, which has the loop and the duration that were asked for already.
    case recording(ReadFile)
  }

  /// The most bytes that an input may have. A scene file has a lower limit of its own.
  package static let sizeLimit: Int = MotionReading.fileSizeLimit

  let content: Content
  /// What the input's outputs are called unless they are given a name.
  package let name: String
  /// What messages call the input.
  package let label: String
  /// The files that hold the input itself. A built-in template has none.
  let ownFiles: [String]

  package init(source: SceneSource, name: String, label: String) {
    content = .scene(source)
    self.name = name
    self.label = label
    ownFiles = source.files
  }

  /// `path` is where the bytes were read, and nil stands for standard input.
  package init(bytes: [UInt8], path: String?, formats: FormatTable = .standard) throws(Diagnostic) {
    label = path ?? StandardInput.label
    name = path.map(Self.stem) ?? "scene"
    content = try Self.content(of: bytes, at: path, label: label, formats: formats)
    ownFiles = [path ?? StandardInput.path] + content.otherSceneFiles
  }

  /// Bytes that a program holds, which are in no folder.
  package init(bytes: [UInt8], name: String) throws(Diagnostic) {
    label = name
    self.name = name
    content = try Self.content(of: bytes, at: nil, label: name, formats: .standard)
    ownFiles = content.otherSceneFiles
  }

  /// - Parameter files: All that was read to make the recording. The first gives it its name.
  package init(recording: ReadFile, files: [String]) {
    content = .recording(recording)
    name = Self.stem(of: files[0])
    label = files[0]
    ownFiles = files
  }

  package init(contentsOf path: String) throws(Diagnostic) {
    try self.init(bytes: Files.read(path, limit: Self.sizeLimit), path: path)
  }

  package static func standardInput() throws(Diagnostic) -> SceneInput {
    try SceneInput(bytes: Files.readStandardInput(limit: sizeLimit), path: nil)
  }

  /// Reads a template's name, or a path from `folder`. Only an ordinary file hides the template of its name.
  package static func named(_ reference: String, from folder: String = ".") throws(Diagnostic) -> SceneInput {
    let path = FilePath.joined(folder, reference)
    let kind = Files.kind(of: path)

    // Spreadsheets capitalise what is typed into them.
    let template = SceneSource.templateNames.first { $0 == reference.lowercased() }
    let namesTemplate = template != nil && kind != .file
    let isMisspeltTemplate = kind == nil && !reference.contains { $0 == "/" || $0 == "." }
    if namesTemplate || isMisspeltTemplate {
      let name = template ?? reference
      return SceneInput(source: try SceneSource.template(named: name), name: name, label: name)
    }

    guard kind != .folder else {
      throw Diagnostic.error("this is a folder, not a scene", hint: "'whorl batch' exports a folder of scenes")
        .inFile(path)
    }
    return try SceneInput(contentsOf: path)
  }

  /// The files that the input is read from, with the images that finished motion names.
  package var files: [String] {
    guard case .motion(let file) = content else { return ownFiles }
    return ownFiles + file.reading.nearbyPaths
  }

  /// A file's name without its folder and its ending.
  package static func stem(of path: String) -> String {
    let name = FilePath.name(of: path)
    if let format = FormatTable.standard.format(forEndingOf: name), name.count > format.ending.count {
      return String(name.dropLast(format.ending.count))
    }

    guard let dot = name.lastIndex(of: "."), dot != name.startIndex else { return name }
    return String(name[..<dot])
  }

  /// Code is run only by the one command that is there for it, never because of what a file turns out to be.
  static func refuseSwiftSource(at path: String?) throws(Diagnostic) {
    guard let path, path.lowercased().hasSuffix(".swift") else { return }
    throw Diagnostic.error(
      "this is Swift source, which only 'whorl record' runs", hint: "use 'whorl record' to export its motion"
    ).inFile(path)
  }

  private static func content(
    of bytes: [UInt8], at path: String?, label: String, formats: FormatTable
  ) throws(Diagnostic) -> Content {
    try refuseSwiftSource(at: path)

    switch Result(catching: { () throws(Diagnostic) in try FileKind(of: bytes, formats: formats) }) {
    case .success(.format(let format)):
      guard let file = MotionFile(bytes, format: format, path: path) else {
        throw refusal(of: format, among: formats).inFile(label)
      }
      return .motion(file)
    case .failure where [".csv", ".tsv"].contains(where: label.lowercased().hasSuffix):
      let hint = "'whorl batch' exports a table"
      throw Diagnostic.error("this is a table, not a scene", at: SourceLocation(line: 1), hint: hint).inFile(label)
    case .failure(let error) where bytes.count > SceneSource.sizeLimit:
      // The file is too large for a scene, so it is more likely finished motion that was cut short.
      throw error.inFile(label)
    case .success(.scene), .success(.otherJSON), .failure:
      // The scene reader says best what is wrong with a file of no known kind.
      return .scene(try SceneSource(bytes: bytes, name: label, folder: path.map(FilePath.folder) ?? "."))
    }
  }

  /// The error for a file in a format that Whorl cannot read as motion.
  private static func refusal(of format: FileFormat, among formats: FormatTable) -> Diagnostic {
    let inputs = ["a scene file"] + formats.readable.map(\.wording.oneFile) + ["a template"]
    let hint = "name \(inputs.asAlternatives)"
    return .error("this is \(format.wording.recognizedAs), not a scene", at: SourceLocation(line: 1), hint: hint)
  }
}

extension SceneInput.Content {
  /// The scene files that this one fills in.
  fileprivate var otherSceneFiles: [String] {
    guard case .scene(let source) = self else { return [] }
    return source.files
  }
}

/// The names of standard input.
package enum StandardInput {
  /// What stands for it on the command line.
  package static let operand: String = "-"
  /// What messages call it.
  package static let label: String = "<stdin>"
  /// The path that leads to the file which it may have been redirected from.
  static let path: String = "/dev/stdin"
}
