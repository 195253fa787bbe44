import WhorlSupport

extension Checker {
  mutating func register(assets list: Node) {
    for asset in list where expect(asset, .object) {
      guard let id: Node = required("id", .string, in: asset), let code: UInt32 = id.fingerprint else { continue }
      if let earlier: Node = assets.updateValue(asset, forKey: code), !earlier.bytes.elementsEqual(asset.bytes) {
        findings.error(id, "two assets have this id, so players differ on which they draw", fix: "rename one of them")
      }
    }
  }

  mutating func contents(ofAssets list: Node) {
    for asset in list where asset.kind == .object {
      if let nested: Node = optional("layers", .array, in: asset) { layers(nested) }
      _ = (integer("w", in: asset), integer("h", in: asset), optional("u", .string, in: asset))
      _ = optional("p", .string, in: asset)
      if asset["e"]?.kind != .bool { integer("e", in: asset) }
    }
    let looping: Node? = firstCycle(among: Array(list)) { asset in
      (asset["layers"].map(Array.init) ?? []).compactMap { $0["refId"]?.fingerprint.flatMap { assets[$0] } }
    }
    if let looping: Node {
      findings.error(
        looping, "this precomposition contains itself, so players hang or crash", fix: "remove the 'refId' that loops")
    }
  }

  /// Checks what a precomposition or image layer points at.
  mutating func reference(from layer: Node, toImage: Bool) {
    guard let id: Node = required("refId", .string, in: layer) else { return }
    guard let asset: Node = id.fingerprint.flatMap({ assets[$0] }), (asset["layers"] == nil) == toImage else {
      return findings.error(
        id, "no \(toImage ? "image" : "precomposition") in 'assets' has this id, so \(Checker.anyPlayer)",
        detail: id.string?.quoted, fix: "add the asset, or correct the id")
    }
    guard toImage, asset["sid"] == nil, let source: Node = asset["p"] ?? required("p", .string, in: asset),
      !source.bytes.dropFirst().starts(with: "data:".utf8), let name: String = source.string
    else { return }
    if let packedImages: Set<String>, !name.hasPrefix("http") {
      guard !packedImages.contains(String(name.split(separator: "/").last ?? "")) else { return }
      findings.error(
        source, "the archive lacks this image, so no player can draw it", detail: name.quoted, fix: "pack it in i/")
    } else {
      findings.warning(
        source, "the image lies outside the file, and players find it only if told where", detail: name.quoted,
        fix: "embed it as a data: URL, or pack a dotLottie")
    }
  }
}

/// A node from which following `successors` leads back to itself. It keeps its own stack, as a chain may be long.
func firstCycle(among nodes: [Node], successors: (Node) -> [Node]) -> Node? {
  var isOnTrail: [Int: Bool] = [:]
  var stack: [(node: Node, isLeaving: Bool)] = nodes.reversed().map { ($0, false) }
  while let (node, isLeaving) = stack.popLast() {
    let id: Int = node.range.lowerBound
    if isLeaving {
      isOnTrail[id] = false
    } else if isOnTrail[id] == nil {
      isOnTrail[id] = true
      stack += [(node, true)] + successors(node).map { ($0, false) }
    } else if isOnTrail[id] == true {
      return node
    }
  }
  return nil
}
