import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSupport

/// Prints a keyed composition as Lottie. The order of members matters: players read several of them only after `ty`,
/// `ddd` or `p`.
///
/// This file prints the animation and its layers, and those beside it print shapes, paints, filters and properties.
final class LottiePrinter {
  /// The Bodymovin version that the file claims. Players read older versions by other rules.
  private static let version: String = "5.7.0"
  private static let markerDecimals: Int = 2
  /// A canvas that passes a whole number of pixels by less than this does so only by rounding.
  private static let sizeTolerance: Double = 1e-6

  let file: KeyedComposition
  let clock: FrameClock
  var easings: EasingSpeller
  private let size: Point
  private let stack: LayerStack
  private let hasBlends: Bool
  private let isSticker: Bool

  /// A sticker has Telegram's mark, and its picture lies in the middle of Telegram's canvas.
  init(file: KeyedComposition, isPretty: Bool, isSticker: Bool) {
    self.file = file
    self.isSticker = isSticker
    clock = FrameClock(file.metadata)
    easings = EasingSpeller(tolerance: file.tolerance, isPretty: isPretty)
    // Players take whole pixels only, so a fraction adds a margin on the right and below.
    func wholePixels(_ side: Double) -> Double { max((side - LottiePrinter.sizeTolerance).rounded(.up), 1) }
    let pictureSize = Point(wholePixels(file.metadata.size.x), wholePixels(file.metadata.size.y))
    size = isSticker ? Point(Sticker.side, Sticker.side) : pictureSize

    var stack = LayerStack(
      of: LottieGroup.groups(for: file.nodes), paths: file.paths, size: pictureSize, duration: file.metadata.duration)
    if size != pictureSize { stack.center(pictureSize, in: size) }
    self.stack = stack
    hasBlends = ([stack.layers] + stack.precompositions).joined().contains { $0.blend != .normal }
  }

  func addRoot(to json: inout JSONWriter) {
    if isSticker { json.member("tgs", 1) }
    json.member("v", LottiePrinter.version)
    if let title = file.metadata.title { json.member("nm", title) }
    if let description = file.metadata.description { json.object("meta") { $0.member("d", description) } }
    json.member("fr", FrameClock.framesPerSecond)
    json.member("ip", 0)
    json.member("op", clock.endFrame)
    add(size: size, to: &json)
    addAssets(to: &json)
    add(stack.layers, to: &json)
    addMarkers(to: &json)
  }

  private func add(size: Point, to json: inout JSONWriter) {
    json.member("w", size.x)
    json.member("h", size.y)
  }

  private func addAssets(to json: inout JSONWriter) {
    guard !stack.precompositions.isEmpty || !file.images.isEmpty else { return }
    json.array("assets") { json in
      for (index, image) in file.images.enumerated() {
        json.object { json in
          json.member("id", assetID(image: index))
          add(size: image.storedSize, to: &json)
          json.member("e", 1)
          json.member("u", "")
          json.member("p", image.dataURL)
        }
      }
      for (index, layers) in stack.precompositions.enumerated() {
        json.object { json in
          json.member("id", assetID(index))
          add(layers, to: &json)
        }
      }
    }
  }

  private func assetID(_ precomposition: Int) -> String { "p\(precomposition)" }
  private func assetID(image: Int) -> String { "i\(image)" }

  private func addMarkers(to json: inout JSONWriter) {
    let markers = clock.markers
    guard !markers.isEmpty else { return }
    json.array("markers") { json in
      for marker in markers {
        json.object(inline: true) { json in
          json.member("cm", marker.name)
          json.member("tm", marker.frame, decimals: LottiePrinter.markerDecimals)
          json.member("dr", marker.length, decimals: LottiePrinter.markerDecimals)
        }
      }
    }
  }

  private func add(_ layers: [LottieLayer], to json: inout JSONWriter) {
    json.array("layers") { json in
      for (index, layer) in layers.enumerated() {
        json.object { addMembers(of: layer, number: index + 1, to: &$0) }
      }
    }
  }

  private func addMembers(of layer: LottieLayer, number: Int, to json: inout JSONWriter) {
    json.member("ty", layer.content.lottieCode)
    if let name = layer.name { json.member("nm", name) }
    json.member("ind", Double(number))
    if let parent = layer.parent { json.member("parent", Double(parent)) }
    // Without this, rlottie ignores the rotation.
    if layer.placement.rotation != nil { json.member("ddd", 0) }

    // A layer outlasts the animation, or seeking to the very end would show nothing.
    json.member("ip", 0)
    json.member("op", clock.endFrame + 1)
    json.member("st", 0)

    json.object("ks") { json in
      add(layer.placement, to: &json)
      if let opacity = layer.opacity { add("o", opacity, unit: .percent, to: &json) }
    }
    // lottie-web's canvas renderer keeps the last blend mode for any layer that names none.
    if hasBlends { json.member("bm", layer.blend.lottieCode) }
    if let mode = layer.matteMode { json.member("tt", mode.lottieCode) }
    if let mask = layer.mask { addMask(path: mask, to: &json) }
    if layer.isMatte { json.member("td", 1) }
    if let filter = layer.filter { add(filter, to: &json) }
    add(layer.content, to: &json)
  }

  private func add(_ content: LottieLayer.Content, to json: inout JSONWriter) {
    switch content {
    case .null:
      break
    case .groups(let groups):
      json.array("shapes") { add(groups, to: &$0) }
    case .shape(let shape):
      addLayerContent(shape, to: &json)
    case .image(let index):
      json.member("refId", assetID(image: index))
    case .precomposition(let index, let size):
      json.member("refId", assetID(index))
      add(size: size, to: &json)
    }
  }

  private func addMask(path: Int, to json: inout JSONWriter) {
    json.key("hasMask")
    json.bool(true)
    json.array("masksProperties") { json in
      json.object { json in
        json.member("mode", "a")
        json.key("inv")
        json.bool(false)
        add("pt", contour: 0, of: PathTrack(constant: path), isClosed: true, to: &json)
        add("o", constant: 100, to: &json)
        add("x", constant: 0, to: &json)
      }
    }
  }

  private func addLayerContent(_ shape: KeyedShape, to json: inout JSONWriter) {
    json.array("shapes") { json in
      addItems(of: shape, to: &json)
      if let room = shape.roomForBlur { addGroup(to: &json) { addItems(of: room, to: &$0) } }
    }
  }
}
