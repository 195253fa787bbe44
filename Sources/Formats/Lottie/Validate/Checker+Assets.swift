import WhorlSupport

// The rules for assets, and for the layers that refer to them.
extension Checker {
  enum AssetKind: String {
    case precomposition, image

    init(of asset: JSONView) {
      self = asset.has("layers") ? .precomposition : .image
    }
  }

  /// Notes each asset under its id. A layer may refer to an asset that is written after it.
  mutating func register(assets list: JSONView.Children) {
    for asset in list where expect(asset, .object) {
      guard let id = required("id", .string, in: asset), let text = id.string else { continue }
      if let earlier = assets.updateValue(asset, forKey: Array(text.utf8)), !earlier.hasSameContents(as: asset) {
        findings.error(
          id, "two assets have this id, so players differ on which they draw", for: .lottie, fix: "rename one of them")
      }
    }
  }

  mutating func checkAssets(_ list: JSONView.Children) {
    for asset in list where asset.kind == .object {
      if let layers = optional("layers", .array, in: asset) { checkLayers(layers.items) }
      optionalInteger("w", in: asset)
      optionalInteger("h", in: asset)
      optional("u", .string, in: asset)
      optional("p", .string, in: asset)
      if asset["e"]?.kind != .bool { optionalInteger("e", in: asset) }
    }

    let looping = list.firstInCycle { precomposition in
      precomposition["layers"]?.items.compactMap { asset(withID: $0["refId"]) } ?? []
    }
    if let looping {
      findings.error(
        looping, "this precomposition contains itself, so players hang or crash", for: .lottie,
        fix: "remove the 'refId' that loops")
    }
  }

  /// Checks what a precomposition layer or an image layer points at.
  mutating func checkReference(from layer: JSONView, to kind: AssetKind) {
    guard let id = required("refId", .string, in: layer) else { return }
    guard let asset = asset(withID: id), AssetKind(of: asset) == kind else {
      findings.error(
        id, "no \(kind.rawValue) in 'assets' has this id, so \(Self.anyPlayer)", for: .lottie,
        detail: id.string?.quoted,
        fix: "add the asset, or correct the id")
      return
    }
    // An image with a slot gets its source from there.
    if kind == .image && !asset.has("sid") { checkSource(ofImage: asset) }
  }

  private func asset(withID id: JSONView?) -> JSONView? {
    id?.string.flatMap { assets[Array($0.utf8)] }
  }

  private mutating func checkSource(ofImage asset: JSONView) {
    guard let source = asset["p"] ?? required("p", .string, in: asset), let address = source.string else { return }
    if address.hasPrefix("data:") { return }

    guard let packedImages, !address.hasPrefix("http") else {
      findings.warning(
        source, "the image lies outside the file, and players find it only if told where", for: .lottie,
        detail: address.quoted,
        fix: "embed it as a data: URL, or pack a dotLottie")
      return
    }
    let fileName = String(address.split(separator: "/").last ?? "")
    if !packedImages.contains(fileName) {
      findings.error(
        source, "the archive lacks this image, so no player can draw it", for: .lottie, detail: address.quoted,
        fix: "pack it in i/")
    }
  }
}
