import WhorlPipeline
import WhorlSupport
import WhorlSystem

/// What `-o` names.
enum Destination {
  case standardOutput
  case file(String)
  case folder(String)

  /// A path that does not exist yet is a file if its ending is made of letters, such as `.svg` or `.mp4`.
  init(_ path: String?) {
    guard let path: String, path != "-" else {
      self = path == nil ? .folder(".") : .standardOutput
      return
    }
    let parts: [Substring] = FilePath.name(of: path).split(separator: ".")
    let hasEnding: Bool = parts.count > 1 && parts.last.map { $0.first?.isLetter == true && $0.count <= 6 } == true
    let isFile: Bool = !path.hasSuffix("/") && Files.kind(of: path).map { $0 != .folder } ?? hasEnding
    self = isFile ? .file(path) : .folder(path)
  }

  /// The name that a file gives its scene. A device gives none.
  var name: String? {
    guard case .file(let path) = self, Files.kind(of: path) != .other, !path.hasPrefix("/dev/") else { return nil }
    return SceneInput.stem(of: path)
  }

  /// The formats to write, given those that were asked for. Throws where the destination cannot take them all.
  func formats(asked: [OutputFormat]?, sceneCount: Int, options: PipelineOptions) throws(Diagnostic) -> [OutputFormat] {
    var formats: [OutputFormat] = asked ?? [.svg]
    if case .folder = self { return formats }
    guard sceneCount == 1 && formats.count == 1 && (options.appearance != .both || name != nil) else {
      throw .error("several files cannot be written to one", hint: "give -o a folder")
    }
    guard case .file(let path) = self else {
      guard formats == [.dotlottie] && Console.showsOnTerminal else { return formats }
      throw .error("dotLottie is binary, and would garble the terminal", hint: "give -o a file, or redirect the output")
    }
    if let implied: OutputFormat = OutputFormat(endingOf: path) {
      formats = asked ?? [implied]
      guard formats == [implied] else {
        throw .error(
          "\(path.quoted) has the ending of \(implied.rawValue), not of \(formats[0].rawValue)",
          hint: "end the name with \(formats[0].ending)")
      }
    } else if asked == nil && name != nil {
      throw .error(
        "the ending of \(path.quoted) does not name a format",
        hint: "use \(OutputFormat.allCases.map(\.ending).joined(separator: ", ")), add -f, or end a folder with /")
    }
    return formats
  }

  /// Refuses a file whose name says that it is something other than SVG.
  func checkTakesSVG() throws(Diagnostic) {
    guard case .file(let path) = self, name != nil, OutputFormat(endingOf: path) != .svg else { return }
    let format: String? = ["png", "pdf"].first { path.lowercased().hasSuffix("." + $0) }
    throw .error(
      "\(path.quoted) is not the name of an SVG file",
      hint: "end it with .svg"
        + (format.map { ", then convert that: rsvg-convert -f \($0) -o \(path) FILE.svg" } ?? ""))
  }

  func path(of file: OutputFile, sceneName: String) -> String {
    switch self {
    case .standardOutput: return "-"
    case .folder(let folder): return FilePath.joined(folder, file.path(stem: sceneName))
    case .file(let path):
      guard !file.infix.isEmpty else { return path }
      let ending: Substring = FilePath.name(of: path).dropFirst(SceneInput.stem(of: path).count)
      return path.dropLast(ending.count) + file.infix + ending
    }
  }
}

extension Delivery {
  /// Writes the files and says so, or shows the one that is meant for standard output.
  func send(to destination: Destination) throws(Diagnostic) {
    if case .standardOutput = destination { return try Console.show(bytes: files.flatMap(\.bytes)) }
    for (file, changed) in zip(files, try write()) {
      Console.say("\(changed ? "wrote" : "unchanged") \(file.path.printable) (\(file.bytes.count) bytes)")
    }
  }
}
