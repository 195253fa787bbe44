import WhorlSupport

extension LottieValidator {
  /// Checks a dotLottie of version 1 or 2, and each animation in it.
  ///
  /// A finding inside an entry starts with the entry's name, and its place is in that entry.
  package static func checkArchive(_ bytes: [UInt8]) -> [Diagnostic] {
    do {
      return try DotLottie(entries: ZipArchive.read(bytes)).findings()
    } catch {
      return [error]
    }
  }
}

private struct DotLottie {
  private static let manifestName: String = "manifest.json"

  private let entries: [ZipArchive.Entry]
  private let manifest: JSON

  init(entries: [ZipArchive.Entry]) throws(Diagnostic) {
    guard let entry: ZipArchive.Entry = entries.first(where: { $0.name == DotLottie.manifestName }) else {
      throw .error(
        "the archive has no manifest.json at its top, so dotLottie players and lottie-ios refuse it",
        hint: "zip the folder's contents, not the folder")
    }
    guard entry.bytes.count <= 1 << 20 else {
      throw .error("manifest.json is over the limit of 1 MiB for its file size", hint: "list fewer animations")
    }
    self.entries = entries
    do { manifest = try JSON(utf8: entry.bytes, dialect: .strict) } catch { throw error.within(entry.name) }
  }

  func findings() throws(Diagnostic) -> [Diagnostic] {
    let isVersion2: Bool = try isVersion2()
    let (folder, imageFolder): (String, String) = isVersion2 ? ("a/", "i/") : ("animations/", "images/")
    guard let listed: [JSON] = manifest["animations"]?.array, !listed.isEmpty else {
      throw fault(
        manifest, "$.animations: no animation is listed, so dotLottie players refuse it", #"list [{ "id": … }]"#)
    }
    let contents: [String: [UInt8]] = Dictionary(entries.map { ($0.name, $0.bytes) }) { first, _ in first }
    let images: Set<String> = Set(
      entries.filter { $0.name.hasPrefix(imageFolder) }.map { String($0.name.dropFirst(imageFolder.count)) })
    var (findings, names): ([Diagnostic], Set<String>) = ([], [])
    for (index, animation) in listed.enumerated() {
      let path: String = "$.animations[\(index)]"
      guard let id: String = animation["id"]?.string, names.insert("\(folder)\(id).json").inserted else {
        throw fault(animation, "\(path): it has no 'id' of its own, so dotLottie players cannot load it", "give it one")
      }
      let name: String = "\(folder)\(id).json"
      guard let bytes: [UInt8] = contents[name] else {
        throw fault(
          animation, "\(path): the archive has no \(name.quoted), so dotLottie players and lottie-ios cannot load it",
          #"version "2" keeps animations in a/, and version 1 in animations/"#)
      }
      findings += LottieValidator.check(bytes, packedImages: images).map { $0.within(name) }
    }
    if let initial: JSON = manifest["initial"]?["animation"], !names.contains("\(folder)\(initial.string ?? "").json") {
      findings.append(
        fault(
          initial, "$.initial.animation: no animation has this id, so dotLottie players show none", "name a listed id"))
    }
    if let version: JSON = manifest["version"], version.string == nil {
      findings.append(
        fault(version, "$.version: it is not a string, so lottie-ios refuses the file", "put it in quotes"))
    }
    if isVersion2 && manifest["generator"]?.string == nil {
      findings.append(
        .warning(
          "$: 'generator' is missing, which dotlottie-js requires", at: manifest.place, hint: "name the tool in it"
        )
        .within(DotLottie.manifestName))
    }
    return findings + androidFindings(animations: names)
  }

  private func isVersion2() throws(Diagnostic) -> Bool {
    guard let version: JSON = manifest["version"] else { return false }
    let text: String = version.string ?? version.number?.plain ?? ""
    let major: Int? = Int(text.prefix { $0 != "." })
    if let major: Int, major > 2 {
      throw fault(
        version, "$.version: version \(text.quoted) is newer than the versions 1 and 2 that Whorl knows",
        "export it as dotLottie 2, or update Whorl")
    }

    guard text == "2" || !entries.contains(where: { $0.name.hasPrefix("a/") }) else {
      throw fault(
        version, "$.version: dotLottie players take \(text.quoted) for version 1, and look in the wrong folder",
        #"write exactly "version": "2""#)
    }
    return text == "2"
  }

  /// lottie-android does not read the manifest: it plays whichever other JSON entry comes last.
  private func androidFindings(animations: Set<String>) -> [Diagnostic] {
    guard let last: String = entries.map(\.name).last(where: { $0.hasSuffix(".json") && $0 != DotLottie.manifestName }),
      animations.count > 1 || !animations.contains(last)
    else { return [] }
    return [
      .warning(
        "lottie-android ignores the manifest and plays the last JSON entry, which is \(last.quoted)",
        hint: "keep one animation in an archive, and pack it last")
    ]
  }

  private func fault(_ json: JSON, _ message: String, _ fix: String) -> Diagnostic {
    Diagnostic.error(message, at: json.place, hint: fix).within(DotLottie.manifestName)
  }
}

extension Diagnostic {
  fileprivate func within(_ entry: String) -> Diagnostic {
    var copy: Diagnostic = self
    copy.message = "\(entry): \(message)"
    return copy
  }
}
