import WhorlSupport
import WhorlSystem

/// The family of files that a batch converts in a folder, in place of the folder's scenes.
package enum BatchSource: String, CaseIterable, Sendable {
  case lottie, svg

  fileprivate var formats: [FileFormat] {
    switch self {
    case .lottie: [.lottie, .dotLottie, .tgs]
    case .svg: [.svg]
    }
  }

  /// Only a file with one of these endings is looked into. Other programs end a Lottie with a bare `.json`.
  fileprivate var endings: [String] {
    switch self {
    case .lottie: [".json", FileFormat.dotLottie.ending, FileFormat.tgs.ending]
    case .svg: [FileFormat.svg.ending]
    }
  }
}

/// Lists the inputs in a folder, as paths from it. Hidden files and folders are left out.
///
/// A file that is named like an input but cannot be found, read or parsed is listed, so that its fault is reported.
enum FolderContents {
  static func scenes(in folder: String) throws(Diagnostic) -> [String] {
    let names = try visibleNames(in: folder).filter { name in
      isNamedLikeScene(name) && isInput(at: FilePath.joined(folder, name)) { $0 == .scene }
    }
    guard !names.isEmpty else {
      throw Diagnostic.error(
        "the folder holds no scene",
        hint: "scene files end in .json; subfolders are not searched; --from converts Lottie or SVG files"
      ).inFile(folder)
    }
    return names
  }

  /// Searches subfolders too, but neither links to folders nor `outputFolder`, which holds what earlier runs made.
  static func files(of source: BatchSource, in folder: String, outputFolder: String) throws(Diagnostic) -> [String] {
    let paths = try files(of: source, in: folder, skipping: Files.identity(of: outputFolder))
    guard !paths.isEmpty else {
      throw Diagnostic.error(
        "the folder holds no \(source.formats[0].wording.title) file",
        hint: "such files end in \(source.endings.asAlternatives)"
      ).inFile(folder)
    }
    return paths
  }

  private static func files(
    of source: BatchSource, in folder: String, skipping skipped: Files.Identity?
  ) throws(Diagnostic) -> [String] {
    let kinds = source.formats.map(FileKind.format)
    var found: [String] = []

    for name in try visibleNames(in: folder) {
      let path = FilePath.joined(folder, name)
      if Files.kind(of: path) == .folder {
        guard !Files.isLink(path) && Files.identity(of: path) != skipped else { continue }
        found += try files(of: source, in: path, skipping: skipped).map { FilePath.joined(name, $0) }
      } else if source.endings.contains(where: name.lowercased().hasSuffix) && isInput(at: path, if: kinds.contains) {
        found.append(name)
      }
    }
    return found
  }

  private static func visibleNames(in folder: String) throws(Diagnostic) -> [String] {
    try Files.list(folder).filter { !$0.hasPrefix(".") }
  }

  private static func isNamedLikeScene(_ name: String) -> Bool {
    let isJSON = [".json", ".jsonc"].contains(where: name.lowercased().hasSuffix)
    return isJSON && FormatTable.standard.format(forEndingOf: name) == nil
  }

  private static func isInput(at path: String, if isWanted: (FileKind) -> Bool) -> Bool {
    if let kind = Files.kind(of: path), kind != .file { return false }
    guard let kind = try? FileKind(of: Files.read(path, limit: SceneInput.sizeLimit)) else { return true }
    return isWanted(kind)
  }
}
