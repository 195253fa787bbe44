import WhorlComposition
import WhorlGeometry
import WhorlSVG
import WhorlScene
import WhorlSupport
import WhorlSystem

/// The folder in which images, symbols and colours are looked for, at any depth. No link is followed out of it.
final class AssetFolder {
  /// A file that may hold a picture, and how many of its pixels make a point.
  private struct Variant {
    let path: String
    let scale: Double
  }

  /// A folder with more than this is hardly meant, and would take long to search.
  private static let mostEntries: Int = 100_000
  private static let catalogueFileLimit: Int = 1_000_000
  /// In the order of preference.
  private static let pictureEndings: [String] = [".svg", ".png", ".jpg", ".jpeg"]
  private static let scaleSuffixes: KeyValuePairs<String, Double> = ["@3x": 3, "@2x": 2, "@1x": 1, "": 1]

  /// The files that have been read.
  private(set) var readPaths: [String] = []
  /// Every ordinary file, with the shallowest first.
  private var paths: [String] = []

  init(_ root: String) throws(Diagnostic) {
    let realRoot = try Files.realPath(of: root)
    let insidePrefix = realRoot.hasSuffix("/") ? realRoot : realRoot + "/"
    var folders = [root]
    var next = 0

    while next < folders.count {
      // A folder further down that cannot be listed may have nothing to do with the view.
      let names = next == 0 ? try Files.list(root) : (try? Files.list(folders[next])) ?? []
      for path in names.filter({ !$0.hasPrefix(".") }).map({ FilePath.joined(folders[next], $0) }) {
        let isLink = Files.isLink(path)
        switch Files.kind(of: path) {
        case .folder where !isLink: folders.append(path)
        case .file where !isLink || (try? Files.realPath(of: path))?.hasPrefix(insidePrefix) == true: paths.append(path)
        default: break
        }
      }
      guard paths.count + folders.count <= Self.mostEntries else {
        throw Diagnostic.error(
          "the folder holds more than the limit of \(Self.mostEntries) files", hint: "name the one with the assets"
        ).inFile(root)
      }
      next += 1
    }
  }

  func picture(named name: String) throws(Diagnostic) -> (picture: Picture, path: String)? {
    guard let variant = try variantInImageSet(named: name) ?? looseVariant(named: name) else { return nil }
    let picture = try read(variant.path, limit: Artwork.fileSizeLimit) { bytes throws(Diagnostic) in
      try Picture(file: bytes, scale: variant.scale)
    }
    return (picture, variant.path)
  }

  func color(named name: String) throws(Diagnostic) -> SceneColor? {
    guard let path = path(endingIn: name + ".colorset/Contents.json") else { return nil }
    return try read(path, limit: Self.catalogueFileLimit) { bytes throws(Diagnostic) in
      try SceneColor(colorSet: JSON(utf8: bytes, dialect: .lenient))
    }
  }

  private func looseVariant(named name: String) -> Variant? {
    for ending in Self.pictureEndings {
      for (suffix, scale) in Self.scaleSuffixes {
        let spellings = [ending, ending.uppercased()].map { name + suffix + $0 }
        if let path = spellings.compactMap(path(endingIn:)).first { return Variant(path: path, scale: scale) }
      }
    }
    // `Image("logo.png")` names the whole file.
    return Self.isPicture(name) ? path(endingIn: name).map { Variant(path: $0, scale: 1) } : nil
  }

  /// The sharpest of the files for the light appearance. Without a list of them, their names tell their scales.
  private func variantInImageSet(named name: String) throws(Diagnostic) -> Variant? {
    let folderEnding = "/\(name).imageset"
    let members = paths.filter { ("/" + FilePath.folder(of: $0)).hasSuffix(folderEnding) }
    var variants = members.filter(Self.isPicture).map { Variant(path: $0, scale: Self.scale(inNameOf: $0)) }

    if let listPath = members.first(where: { FilePath.name(of: $0) == "Contents.json" }) {
      let list = try read(listPath, limit: Self.catalogueFileLimit) { bytes throws(Diagnostic) in
        try JSON(utf8: bytes, dialect: .lenient)
      }
      let listed = (list["images"]?.array ?? []).filter { $0["appearances"] == nil }.compactMap { entry in
        let scale = Self.scaleSuffixes.first { $0.key.dropFirst() == entry["scale"]?.string ?? "" }?.value ?? 1
        let file = variants.first { FilePath.name(of: $0.path) == entry["filename"]?.string }
        return file.map { Variant(path: $0.path, scale: scale) }
      }
      if !listed.isEmpty { variants = listed }
    }
    return variants.max { $0.scale < $1.scale }
  }

  private static func isPicture(_ path: String) -> Bool { pictureEndings.contains(where: path.lowercased().hasSuffix) }

  private static func scale(inNameOf path: String) -> Double {
    scaleSuffixes.first { FilePath.name(of: path).contains($0.key + ".") }?.value ?? 1
  }

  private func path(endingIn tail: String) -> String? {
    let ending = "/" + tail
    return paths.first { $0 == tail || $0.hasSuffix(ending) }
  }

  private func read<Value>(
    _ path: String, limit: Int, parse: ([UInt8]) throws(Diagnostic) -> Value
  ) throws(Diagnostic) -> Value {
    if !readPaths.contains(path) { readPaths.append(path) }
    do {
      return try parse(Files.read(path, limit: limit))
    } catch {
      throw error.inFile(path)
    }
  }
}
