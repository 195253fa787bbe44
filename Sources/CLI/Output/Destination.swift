import WhorlPipeline
import WhorlSupport
import WhorlSystem

/// What `-o` names.
enum Destination: Equatable {
  case standardOutput
  case file(String)
  case folder(String)

  /// The last part of a name is taken for an ending up to this length, which is that of `lottie`.
  private static let longestEnding: Int = 6

  /// Without a path, the destination is the current folder.
  init(_ path: String?) {
    switch path {
    case nil: self = .folder(".")
    case "-": self = .standardOutput
    case let path?: self = Self.isFile(path) ? .file(path) : .folder(path)
    }
  }

  /// The path of a file that is meant to be kept. The name of a device or a pipe says nothing about what it takes.
  var ordinaryFile: String? {
    guard case .file(let path) = self, Files.kind(of: path) != .other, !path.hasPrefix("/dev/") else { return nil }
    return path
  }

  /// The destination's own path, or in a folder the path of the file called `name`.
  func path(forFileNamed name: String) -> String {
    switch self {
    case .standardOutput: "-"
    case .file(let path): path
    case .folder(let folder): FilePath.joined(folder, name)
    }
  }

  /// Where one of a scene's outputs goes.
  func path(of file: OutputFile, sceneName: String) -> String {
    guard case .file(let path) = self, !file.infix.isEmpty else {
      return path(forFileNamed: file.path(stem: sceneName))
    }
    let ending = FilePath.name(of: path).dropFirst(SceneInput.stem(of: path).count)
    return path.dropLast(ending.count) + file.infix + ending
  }

  /// Saves the files and says so, or prints them if the destination is standard output.
  func send(_ delivery: Delivery) throws(Diagnostic) {
    if case .standardOutput = self { return try Console.show(bytes: delivery.files.flatMap(\.bytes)) }

    for (file, hasChanged) in zip(delivery.files, try delivery.write()) {
      Console.say("\(hasChanged ? "wrote" : "unchanged") \(file.path.printable) (\(file.bytes.count) bytes)")
    }
  }

  /// A path that does not exist yet is a file if it has an ending that starts with a letter, such as `.mp4`.
  private static func isFile(_ path: String) -> Bool {
    if path.hasSuffix("/") { return false }
    if let kind = Files.kind(of: path) { return kind != .folder }

    guard let ending = FilePath.name(of: path).split(separator: ".").dropFirst().last else { return false }
    return ending.first?.isLetter == true && ending.count <= longestEnding
  }
}

// MARK: Choosing formats

extension Destination {
  /// The formats to write, given those that were asked for. Throws if the destination cannot take them all.
  func formats(asked: [FileFormat]?, sceneCount: Int, options: PipelineOptions) throws(Diagnostic) -> [FileFormat] {
    let formats = asked ?? [FormatTable.standard.defaultFormat]
    if case .folder = self { return formats }

    // An ordinary file's name can take `.light` and `.dark`.
    let takesEveryAppearance = options.appearance != .both || ordinaryFile != nil
    guard sceneCount == 1 && formats.count == 1 && takesEveryAppearance else {
      throw .error("several files cannot be written to one", hint: "give -o a folder")
    }

    if case .file(let path) = self { return [try format(ofFile: path, asked: asked?.first)] }

    if formats[0].traits.contains(.binary) && Console.showsOnTerminal {
      throw .error(
        "\(formats[0].wording.title) is binary, and would garble the terminal",
        hint: "give -o a file, or redirect the output")
    }
    return formats
  }

  /// Refuses an ordinary file that lacks the ending of one of the formats.
  func checkEnding(suits formats: [FileFormat]) throws(Diagnostic) {
    guard let path = ordinaryFile, !formats.contains(where: { $0 == FormatTable.standard.format(forEndingOf: path) })
    else { return }

    let conversion = formats[0].wording.conversion(path, path.asShellWord).map { ", then convert that: \($0)" } ?? ""
    let others = formats.count > 1 && conversion.isEmpty ? formats.dropFirst() : []
    throw .error(
      "\(path.quoted) is not the name of \(formats[0].wording.oneFile)\(others.isEmpty ? "" : " or another picture")",
      hint: "end it with \(([formats[0]] + others).map(\.ending).asAlternatives)\(conversion)")
  }

  /// The format that a file's ending names, which must agree with the one that was asked for.
  private func format(ofFile path: String, asked: FileFormat?) throws(Diagnostic) -> FileFormat {
    let table = FormatTable.standard
    let named = table.format(forEndingOf: path)

    if let named, let asked, named != asked {
      if named.ending == asked.borrowedEnding { return asked }
      throw .error(
        "\(path.quoted) has the ending of \(named.name), not of \(asked.name)",
        hint: "end the name with \(asked.ending)")
    }
    if let format = named ?? asked { return format }

    guard ordinaryFile == nil else {
      throw .error(
        "the ending of \(path.quoted) does not name a format",
        hint: "use \(table.all.map(\.ending).joined(separator: ", ")), add -f, or end a folder with /")
    }
    return table.defaultFormat
  }
}
