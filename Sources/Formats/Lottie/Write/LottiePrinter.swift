import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSupport

/// Prints a keyed composition as Lottie. The order of members matters: players read several of them only after `ty`,
/// `ddd` or `p`.
final class LottiePrinter {
  let file: KeyedComposition
  let clock: LottieClock
  var easings: LottieEasings
  private let stack: LottieStack
  private let hasBlends: Bool

  /// lottie-web turns a blurriness into σ by this factor.
  private static let sigmaPerBlurriness: Double = 0.3

  init(file: KeyedComposition, isPretty: Bool) {
    (self.file, clock) = (file, LottieClock(file.metadata))
    easings = LottieEasings(tolerance: file.tolerance, isPretty: isPretty)
    stack = LottieStack(of: LottieGroup.groups(for: file.nodes), paths: file.paths)
    hasBlends = ([stack.layers] + stack.precompositions).joined().contains { $0.blend != .normal }
  }

  func root(_ json: inout JSONWriter) {
    json.member("v", "5.7.0")
    if let title: String = file.metadata.title { json.member("nm", title) }
    if let description: String = file.metadata.description { json.object("meta") { $0.member("d", description) } }
    json.member("fr", LottieClock.rate)
    json.member("ip", 0)
    json.member("op", clock.end)
    addSize(to: &json)
    if !stack.precompositions.isEmpty {
      json.array("assets") { json in
        for (index, layers) in stack.precompositions.enumerated() {
          json.object { json in
            json.member("id", "p\(index)")
            add(layers, to: &json)
          }
        }
      }
    }
    add(stack.layers, to: &json)
    let markers: [(name: String, frame: Double, length: Double)] = clock.markers
    guard !markers.isEmpty else { return }
    json.array("markers") { json in
      for marker in markers {
        json.object(inline: true) { json in
          json.member("cm", marker.name)
          json.member("tm", marker.frame, decimals: 2)
          json.member("dr", marker.length, decimals: 2)
        }
      }
    }
  }

  /// Players take whole pixels only, so a fraction adds a margin on the right and below.
  private func addSize(to json: inout JSONWriter) {
    json.member("w", max((file.metadata.size.x - 1e-6).rounded(.up), 1))
    json.member("h", max((file.metadata.size.y - 1e-6).rounded(.up), 1))
  }

  private func add(_ layers: LottieStack.Layers, to json: inout JSONWriter) {
    json.array("layers") { json in
      for (index, layer) in layers.enumerated() { json.object { add(layer, number: index + 1, to: &$0) } }
    }
  }

  private func add(_ layer: LottieLayer, number: Int, to json: inout JSONWriter) {
    switch layer.content {
    case .precomposition: json.member("ty", 0)
    case .null: json.member("ty", 3)
    case .groups, .shape, .matte: json.member("ty", 4)
    }
    if let name: String = layer.name { json.member("nm", name) }
    json.member("ind", Double(number))
    if let parent: Int = layer.parent { json.member("parent", Double(parent)) }
    // Without it, rlottie ignores the rotation.
    if layer.pose.rotation != nil { json.member("ddd", 0) }
    json.member("ip", 0)
    // A layer outlasts the animation, or seeking to the very end would show nothing.
    json.member("op", clock.end + 1)
    json.member("st", 0)
    json.object("ks") { json in
      add(layer.pose, to: &json)
      if let opacity: Track = layer.opacity { add("o", opacity, unit: .percent, to: &json) }
    }
    // lottie-web's canvas renderer keeps the last blend mode for any layer that names none.
    if hasBlends { json.member("bm", layer.blend == .normal ? 0 : layer.blend == .multiply ? 1 : 2) }
    if layer.isMatted { json.member("tt", 1) }
    if let path: Int = layer.mask { addMask(path, to: &json) }
    switch layer.content {
    case .null: break
    case .groups(let groups): json.array("shapes") { add(groups, to: &$0) }
    case .shape(let shape): addLayerContent(shape, to: &json)
    case .precomposition(let index):
      json.member("refId", "p\(index)")
      addSize(to: &json)
    case .matte(let path, let rule):
      let shape: KeyedShape = KeyedShape(.path(Track(still: [Double(path)], decimals: 0)))
      (shape.fill, shape.fillRule) = (KeyedPaint(color: Track(still: [1, 1, 1], decimals: 0)), rule)
      json.member("td", 1)
      addLayerContent(shape, to: &json)
    }
  }

  private func addMask(_ path: Int, to json: inout JSONWriter) {
    json.key("hasMask")
    json.bool(true)
    json.array("masksProperties") { json in
      json.object { json in
        json.member("mode", "a")
        json.key("inv")
        json.bool(false)
        add("pt", contour: 0, of: Track(still: [Double(path)], decimals: 0), isClosed: true, to: &json)
        add("o", constant: 100, to: &json)
        add("x", constant: 0, to: &json)
      }
    }
  }

  private func addLayerContent(_ shape: KeyedShape, to json: inout JSONWriter) {
    if let blur: Track = shape.blur { json.array("ef") { $0.object { addEffect(blur: blur, to: &$0) } } }
    json.array("shapes") { json in
      addItems(of: shape, to: &json)
      guard let blur: Track = shape.blur, let room: KeyedShape = shape.room(for: blur) else { return }
      addGroup(to: &json) { addItems(of: room, to: &$0) }
    }
  }

  private func addEffect(blur: Track, to json: inout JSONWriter) {
    json.member("ty", 29)
    json.member("en", 1)
    json.array("ef") { json in
      json.object { json in
        json.member("ty", 0)
        // One of lottie-ios's decoders refuses a value without a name.
        json.member("nm", "Blurriness")
        add("v", blur, unit: Unit(factor: 1 / LottiePrinter.sigmaPerBlurriness, extraDecimals: 1), to: &json)
      }
      // Both directions, and no repeated edge. lottie-android would take a further slider for the blurriness.
      for (name, choice) in [("Dimensions", 1.0), ("Repeat", 0)] {
        json.object(inline: true) { json in
          json.member("ty", 7)
          json.member("nm", name)
          add("v", constant: choice, to: &json)
        }
      }
    }
  }
}

extension KeyedShape {
  /// An invisible rectangle that widens the layer, where it needs one: lottie-web cuts a blur off at three times the
  /// outline's bounds, which for a straight line leaves nothing.
  fileprivate func room(for blur: Track) -> KeyedShape? {
    func peak(_ track: Track?) -> Double { (track?.keys?.values ?? track?.still)?.max() ?? 1 }
    let reach: Double = 3 * peak(blur)
    switch outline {
    case .ellipse(let size), .rect(let size, _):
      if !isTrimmed && size.allValues({ $0.allSatisfy { $0 >= reach + peak(lineWidth) / 2 } }) { return nil }
    case .path: break
    }
    let corner: Point = Point(max(-extent.min.x, extent.max.x), max(-extent.min.y, extent.max.y))
    let size: [Double] = [corner.x, corner.y].map { (($0 + reach) * 2 / 3).rounded(.up) }
    let room: KeyedShape = KeyedShape(.rect(size: Track(still: size, decimals: 0), cornerRadius: nil))
    room.fill = KeyedPaint(color: Track(still: [0, 0, 0], decimals: 0), opacity: Track(still: [0], decimals: 0))
    return room
  }
}
