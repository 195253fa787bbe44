import Foundation
import WhorlComposition
import WhorlPipeline
import WhorlSupport
import WhorlSystem

/// What `export`, `still` and `record` share: writing scenes in some formats, all or nothing, and printing their snippets.
struct SceneExport {
  /// A quicker export shows no progress.
  private static let secondsBeforeProgress: Double = 0.5

  private let scenes: SceneOperands
  private let destination: Destination
  private let formats: [FileFormat]
  private let snippetLanguage: Snippet.Language?
  /// The page that the snippet will be pasted into. It need not exist yet.
  private let snippetPage: String?

  /// Throws if the options do not fit together.
  /// - Parameter sceneCount: How many scenes the operands make, if not one each.
  init(_ invocation: Invocation, formats asked: [FileFormat]?, sceneCount: Int? = nil) throws(Diagnostic) {
    scenes = SceneOperands(invocation)
    destination = Destination(invocation.output)
    formats = try destination.formats(
      asked: asked, sceneCount: sceneCount ?? scenes.operands.count, options: scenes.options)
    snippetLanguage = invocation.snippetLanguage
    snippetPage = invocation.text(.snippetPage)
    try checkSnippet()
  }

  /// The appearances that some output shows.
  var appearances: [Appearance] {
    let holdsBoth = formats.contains { $0.traits.contains(.bothAppearances) }
    return scenes.options.variants.flatMap { variant in
      variant.appearance.map { [$0] } ?? (holdsBoth ? Appearance.allCases : [.light])
    }
  }

  /// - Parameters:
  ///   - given: Inputs that stand in for the scenes that the operands name.
  ///   - nameSuffix: What follows each scene's name in a folder.
  ///   - prepare: Changes each compiled scene before it is written.
  func run(
    _ given: [SceneInput]? = nil, nameSuffix: String = "", prepare: (inout Compilation) -> Void = { _ in }
  ) throws(Diagnostic) -> ExitCode {
    var log = DiagnosticLog(isStrict: scenes.options.isStrict)
    var delivery = Delivery()
    var snippets: [String] = []

    let name = destination.ordinaryFile.map(SceneInput.stem)
    let inputs = try scenes.compileEach(of: given, name: name, log: &log) {
      input, compilation, log throws(Diagnostic) in
      prepare(&compilation)
      let progressBar = Console.canRedraw ? ProgressBar(after: Self.secondsBeforeProgress) : nil
      defer { progressBar?.erase() }
      compilation.progress = { done, total in progressBar?.show(done: done, of: total) }

      var picturePaths: [String] = []
      for file in try compilation.outputs(formats, log: &log) {
        let path = destination.path(of: file, sceneName: input.name + nameSuffix)
        delivery.add(file.bytes, at: path)
        if file.format == snippetFormat { picturePaths.append(pathInSnippet(to: path)) }
      }

      if let snippetLanguage {
        let snippet = Snippet(for: compilation.composition.metadata, paths: picturePaths)
        snippets.append(isInteractive ? snippet.interactiveObject : try snippet.image(in: snippetLanguage))
      }
    }
    guard Console.report(log) == .success else { return .failure }

    delivery.protectFromOverwrite(inputs)
    try destination.send(delivery)
    if !snippets.isEmpty { try Console.show(snippets.joined(separator: "\n\n")) }
    return .success
  }

  private var isInteractive: Bool {
    scenes.options.settings.isInteractive && snippetFormat?.traits.contains(.interactive) == true
  }

  /// The format whose files a snippet points at.
  private var snippetFormat: FileFormat? {
    formats.first { $0.traits.contains(.snippets) }
  }

  /// An output's path as seen from the snippet's page. Without a page, the path stays as `-o` spelled it.
  private func pathInSnippet(to path: String) -> String {
    guard let snippetPage else { return path }

    let currentFolder = FileManager.default.currentDirectoryPath
    let namesFolder = snippetPage.hasSuffix("/") || Files.kind(of: snippetPage) == .folder
    let pageFolder = namesFolder ? snippetPage : FilePath.folder(of: snippetPage)
    return FilePath.relative(FilePath.joined(currentFolder, path), from: FilePath.joined(currentFolder, pageFolder))
  }

  private func checkSnippet() throws(Diagnostic) {
    guard let snippetLanguage else {
      if snippetPage == nil { return }
      let languages = Snippet.Language.allCases.map(\.rawValue)
      throw .error("--snippet-page needs --snippet", hint: "add --snippet \(languages.asAlternatives)")
    }

    guard let snippetFormat, destination != .standardOutput else {
      let suitable = FormatTable.standard.formats(with: .snippets)
      throw .error(
        "--snippet needs an image file to point at",
        hint: "include \(suitable.map(\.name).asAlternatives) in -f, and write to a file or folder")
    }

    if snippetLanguage != .html && isInteractive {
      let image = snippetLanguage == .sphinx ? "a Sphinx image" : "a Markdown image"
      throw .error(
        "\(image) takes no clicks, so an interactive \(snippetFormat.wording.title) would never play",
        hint: "use --snippet html, or drop --interactive")
    }
  }
}
