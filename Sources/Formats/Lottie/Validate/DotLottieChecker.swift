import WhorlSupport

/// The rules for a dotLottie archive: its manifest, and the entries that the manifest names.
struct DotLottieChecker {
  private static let manifestSizeLimit: Int = 1 << 20

  private let entries: [ZipArchive.Entry]
  private let manifest: JSON

  init(entries: [ZipArchive.Entry]) throws(Diagnostic) {
    guard let entry = entries.first(where: { $0.name == DotLottieLayout.manifest }) else {
      throw .error(
        "the archive has no manifest.json at its top, so dotLottie players and lottie-ios refuse it",
        hint: "zip the folder's contents, not the folder")
    }
    guard entry.bytes.count <= Self.manifestSizeLimit else {
      throw .error(
        "manifest.json is over the limit of \(Self.manifestSizeLimit.asByteCount) for its file size",
        hint: "list fewer animations")
    }

    self.entries = entries
    do {
      manifest = try JSON(utf8: entry.bytes, dialect: .strict)
    } catch {
      throw error.inEntry(entry.name)
    }
  }

  /// Throws a fault that leaves nothing else worth checking. Such a fault concerns every player, since the animations
  /// go unchecked.
  func findings() throws(Diagnostic) -> [Diagnostic] {
    let layout = try layout()
    let animations = try listedAnimations(in: layout)
    let names = animations.map(\.name)
    let images = Set(
      entries.filter { $0.name.hasPrefix(layout.images) }.map { String($0.name.dropFirst(layout.images.count)) })

    let inAnimations = animations.flatMap { entry in
      LottieValidator.check(entry.bytes, packedImages: images).map { $0.inEntry(entry.name) }
    }
    return inAnimations + manifestFindings(animations: names, layout: layout) + androidFindings(animations: names)
  }

  private func layout() throws(Diagnostic) -> DotLottieLayout {
    guard let version = manifest["version"] else { return .version1 }
    let text = version.string ?? version.number?.plain ?? ""
    if text == "2" { return .version2 }

    if let major = Int(text.prefix { $0 != "." }), major > 2 {
      throw manifestError(
        version, "$.version: version \(text.quoted) is newer than the versions 1 and 2 that Whorl knows",
        fix: "export it as dotLottie 2, or update Whorl")
    }
    if entries.contains(where: { $0.name.hasPrefix(DotLottieLayout.version2.animations) }) {
      throw manifestError(
        version, "$.version: dotLottie players take \(text.quoted) for version 1, and look in the wrong folder",
        fix: #"write exactly "version": "2""#)
    }
    return .version1
  }

  /// The entries of the animations that the manifest lists, in its order.
  private func listedAnimations(in layout: DotLottieLayout) throws(Diagnostic) -> [ZipArchive.Entry] {
    guard let listed = manifest["animations"]?.array, !listed.isEmpty else {
      throw manifestError(
        manifest, "$.animations: no animation is listed, so dotLottie players refuse it", fix: #"list [{ "id": … }]"#)
    }

    let contents = Dictionary(entries.map { ($0.name, $0.bytes) }) { first, _ in first }
    var ids: Set<String> = []
    var animations: [ZipArchive.Entry] = []
    for (index, animation) in listed.enumerated() {
      let path = "$.animations[\(index)]"
      guard let id = animation["id"]?.string, ids.insert(id).inserted else {
        throw manifestError(
          animation, "\(path): it has no 'id' of its own, so dotLottie players cannot load it", fix: "give it one")
      }
      let name = layout.entryName(ofAnimation: id)
      guard let bytes = contents[name] else {
        throw manifestError(
          animation, "\(path): the archive has no \(name.quoted), so dotLottie players and lottie-ios cannot load it",
          fix: #"version "2" keeps animations in a/, and version 1 in animations/"#)
      }
      animations.append((name, bytes))
    }
    return animations
  }

  private func manifestFindings(animations: [String], layout: DotLottieLayout) -> [Diagnostic] {
    var findings: [Diagnostic] = []
    if let initial = manifest["initial"]?["animation"],
      !animations.contains(layout.entryName(ofAnimation: initial.string ?? ""))
    {
      let message = "$.initial.animation: no animation has this id, so dotLottie players show none"
      findings.append(manifestError(initial, message, fix: "name a listed id").concerning(.thorVG))
    }
    if let version = manifest["version"], version.kind != .string {
      let message = "$.version: it is not a string, so lottie-ios refuses the file"
      findings.append(manifestError(version, message, fix: "put it in quotes").concerning(.lottieIOS))
    }
    if layout == .version2 && manifest["generator"]?.string == nil {
      let warning = Diagnostic.warning(
        "$: 'generator' is missing, which dotlottie-js requires", at: manifest.place, hint: "name the tool in it")
      findings.append(warning.inEntry(DotLottieLayout.manifest).concerning(.thorVG))
    }
    return findings
  }

  /// lottie-android does not read the manifest: it plays whichever other JSON entry comes last.
  private func androidFindings(animations: [String]) -> [Diagnostic] {
    let played = entries.map(\.name).last(where: Self.isAnimationOnAndroid)
    guard let played, animations != [played] else { return [] }
    return [
      Diagnostic.warning(
        "lottie-android ignores the manifest and plays the last JSON entry, which is \(played.quoted)",
        hint: "keep one animation in an archive, and pack it last"
      ).concerning(.lottieAndroid)
    ]
  }

  /// lottie-android skips the folder in which macOS packs file attributes, and looks for `.json` anywhere in a name.
  private static func isAnimationOnAndroid(_ name: String) -> Bool {
    name.contains(".json") && !name.contains("__MACOSX") && name.lowercased() != DotLottieLayout.manifest
  }

  private func manifestError(_ value: JSON, _ message: String, fix: String) -> Diagnostic {
    Diagnostic.error(message, at: value.place, hint: fix).inEntry(DotLottieLayout.manifest)
  }
}

extension Diagnostic {
  func inEntry(_ name: String) -> Diagnostic {
    var copy = self
    copy.message = "\(name): \(message)"
    return copy
  }
}
