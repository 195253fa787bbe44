import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// What all the layers of one file share while it is read.
final class LottieFile {
  private static let sides: ClosedRange<Double> = 0.001...1_000_000
  private static let frameRates: ClosedRange<Double> = 0.001...100_000
  private static let longestDuration: Double = 86_400
  /// Outlines that have to be sampled stray by at most this part of the canvas's longer side.
  private static let samplingTolerance: Double = 1.0 / 4000
  /// In frames.
  private static let posterLateness: Double = 0.25

  let root: JSONView
  let log: ReadingLog
  let surroundings: Surroundings
  let size: Point
  let frameRate: Double
  let curves: CurveTable = .init()
  /// Before version 4.1.9, the channels of fills and strokes run to 255.
  let hasByteColors: Bool

  lazy var fonts: FontTable = .init(of: root, surroundings: surroundings, log: log)
  /// Nil for an asset that could not be read.
  var images: [JSONView: Bitmap?] = [:]
  var precompositions: [JSONView: [ReadPrecomposition]] = [:]

  private let firstFrame: Double
  private let frameCount: Double
  private let assets: [String: JSONView]
  private let slots: [String: JSONView]
  private var layerLists: [JSONView: LayerList] = [:]

  /// Nil if the file is refused.
  init?(_ root: JSONView, surroundings: Surroundings, log: ReadingLog) {
    func number(_ key: StaticString, in range: ClosedRange<Double>) -> Double {
      if let number = root[key]?.looseNumber, range.contains(number) { return number }
      log.refuse(
        root[key] ?? root, "'\(key)' must be a number from \(range.lowerBound.plain) to \(range.upperBound.plain)",
        hint: "export the animation again")
      return range.lowerBound
    }

    self.root = root
    self.surroundings = surroundings
    self.log = log
    if root["layers"]?.kind != .array {
      log.refuse(root, "the file has no list of 'layers'", hint: "check that it is a Lottie animation")
    }
    size = Point(number("w", in: Self.sides), number("h", in: Self.sides))
    frameRate = number("fr", in: Self.frameRates)

    let start = number("ip", in: JSONView.numberRange)
    firstFrame = start.rounded()
    frameCount = (number("op", in: JSONView.numberRange) - start).rounded(.down)
    if frameCount < 0 {
      log.refuse(root["op"] ?? root, "the animation ends before it starts", hint: "make 'op' larger than 'ip'")
    } else if frameCount / frameRate > Self.longestDuration {
      log.refuse(
        root["op"] ?? root, "the animation lasts longer than the limit of \(Self.longestDuration.plain) s",
        hint: "check 'op' and 'fr'")
    }
    guard !log.isRefused else { return nil }

    hasByteColors = root.isOlder(than: [4, 1, 9])
    assets = Dictionary(firstOf: root["assets"].itemList.map { ($0["id"]?.plainText, $0) })
    slots = Dictionary(firstOf: root["slots"]?.members.map { ($0.key.string, $0.value) } ?? [])
  }

  var composition: Composition {
    var metadata = Metadata(size: size, duration: frameCount / frameRate)
    metadata.title = root["nm"]?.caption
    metadata.loop = frameCount > 0 ? .forever : .once
    metadata.markers = markers
    metadata.reachesBeyondCanvas = true
    metadata.hidesManyLayers = true

    let stage = Stage(
      size: size, visibleArea: Rect(min: .zero, max: size), tolerance: max(size.x, size.y) * Self.samplingTolerance)
    let clock = Clock(from: firstFrame, frameCount: frameCount, frameRate: frameRate)
    let layers = LayerReader(of: layerList(of: root), on: stage, clock: clock, in: self).layers(areNamed: true)

    var composition = Composition(metadata: metadata, layers: layers)
    guard !log.isRefused else { return composition }
    // Most animations start and end on little or nothing. Cuts lie on whole frames, so the poster is clear of those.
    let middle = min((frameCount / 2).rounded(.down) + Self.posterLateness, frameCount)
    composition.metadata.poster = PosterSearch(in: composition).time(preferring: middle / frameRate)
    return composition
  }

  /// The asset that a layer shows.
  func asset(of layer: JSONView) -> JSONView? {
    guard let asset = layer["refId"]?.plainText.flatMap({ assets[$0] }) else {
      log.warn(layer, "the layer's asset is missing, so it is left out", hint: "check its 'refId'")
      return nil
    }
    return asset
  }

  /// The layers of the root or of an asset.
  func layerList(of owner: JSONView) -> LayerList {
    let list = layerLists[owner] ?? LayerList(of: owner)
    layerLists[owner] = list
    return list
  }

  /// The value that a property or an image takes from a slot, or else its own.
  func filled(_ value: JSONView) -> JSONView {
    value["sid"]?.string.flatMap { slots[$0]?["p"] } ?? value
  }

  private var markers: [Marker] {
    var names: Set<String> = []
    let markers = root["markers"].itemList.compactMap { marker -> Marker? in
      let start = (marker["tm"]?.looseNumber ?? 0) - firstFrame
      guard let name = marker["cm"]?.caption, (0...frameCount).contains(start), names.insert(name).inserted else {
        return nil
      }
      let length = min(max(marker["dr"]?.looseNumber ?? 0, 0), frameCount - start)
      return Marker(name: name, time: start / frameRate, duration: length / frameRate)
    }
    return markers.sorted { $0.time < $1.time }
  }
}
