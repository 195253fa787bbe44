import WhorlSupport

/// Finds the animation and the images in a dotLottie of version 1 or 2.
struct DotLottieContents {
  private static let layouts: [DotLottieLayout] = [.version2, .version1]

  /// The animation that the manifest starts with. If it names none that is there, this is the first in the archive.
  let firstAnimation: ZipArchive.Entry
  private(set) var warnings: [Diagnostic] = []
  private let contents: [String: [UInt8]]

  init(entries: [ZipArchive.Entry]) throws(Diagnostic) {
    contents = Dictionary(entries.map { ($0.name, $0.bytes) }) { first, _ in first }
    let animations = entries.filter { entry in
      entry.name.hasSuffix(".json") && Self.layouts.contains { entry.name.hasPrefix($0.animations) }
    }
    guard let first = animations.first else {
      throw .error("the archive holds no animation", hint: "a dotLottie keeps its animations in a/ or in animations/")
    }

    let manifest = contents[DotLottieLayout.manifest].flatMap { try? JSONView(utf8: $0) }
    let initial = manifest?["initial"]?["animation"] ?? manifest?["activeAnimationId"]
    let id = initial?.string ?? manifest?["animations"]?.firstItem?["id"]?.string ?? ""
    let names = Self.layouts.map { $0.entryName(ofAnimation: id) }
    firstAnimation = animations.first { names.contains($0.name) } ?? first

    if animations.count > 1 {
      warnings.append(
        .warning(
          "the archive holds \(animations.count) animations, and only \(firstAnimation.name.quoted) is read",
          hint: "unzip it, and name one of the JSON files"))
    }
    if manifest?["stateMachines"]?.firstItem != nil || manifest?["initial"]?["theme"] != nil {
      warnings.append(.warning("the archive's themes and state machines are left out"))
    }
  }

  /// Players go by the file's name alone, since the folder in an asset's path is often that of another version.
  func image(at path: String) throws(Diagnostic) -> [UInt8] {
    let name = path.split(separator: "/").last ?? ""
    guard let bytes = Self.layouts.lazy.compactMap({ contents[$0.images + name] }).first else {
      throw .error("the archive has no image \(path.quoted)", hint: "pack the image with the animation")
    }
    return bytes
  }
}
