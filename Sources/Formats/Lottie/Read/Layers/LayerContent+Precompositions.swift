import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// An asset's layers as they were read for one use. Other uses on the same clock share them.
struct ReadPrecomposition {
  fileprivate let clock: Clock
  fileprivate let stage: Stage
  fileprivate let content: SharedLayer?
  fileprivate let cost: ReadingLog.Usage
}

extension LayerContent {
  /// So many ways of using one asset are remembered, which keeps the search among them short.
  private static let mostRemembered: Int = 8

  var precomposition: Layer? {
    guard let asset = json.has("layers") && !json.has("refId") ? json : file.asset(of: json) else { return nil }
    guard !stage.sources.contains(asset) else {
      file.log.refuse(json, "the precomposition holds itself", hint: "check the 'refId' of each layer")
      return nil
    }

    var inner = stage
    inner.size = json.size ?? stage.size
    inner.visibleArea = json.size.map { Rect(min: .zero, max: $0) }
    inner.sources.append(asset)
    inner.depth += 1

    // In lottie-web nothing inside a precomposition blends with what is behind it.
    return shared(asset, on: inner, clock: innerClock).map { Layer(content: .instance($0)).blended(by: .normal) }
  }

  private func shared(_ asset: JSONView, on stage: Stage, clock: Clock) -> SharedLayer? {
    let known = file.precompositions[asset, default: []]
    if let same = known.first(where: { $0.clock == clock && $0.stage.serves(as: stage) }) {
      return file.log.grants(same.cost, for: json) ? same.content : nil
    }

    let before = file.log.usage
    let layers = LayerReader(of: file.layerList(of: asset), on: stage, clock: clock, in: file).layers()
    let read = ReadPrecomposition(
      clock: clock, stage: stage, content: Layer(grouping: layers).map(SharedLayer.init), cost: file.log.usage &- before
    )
    file.precompositions[asset] = [read] + known.prefix(Self.mostRemembered)
    return read.content
  }

  /// The children run at `(frame − st) / sr`, unless `tm` gives their time in seconds.
  private var innerClock: Clock {
    guard let remap = json["tm"] else {
      let stretch = json["sr"]?.looseNumber.flatMap { abs($0) > Signal.instant ? $0 : nil } ?? 1
      let delay = json["st"]?.looseNumber ?? 0
      return reader.clock.showing(reader.clock.frame.scaled(by: 1 / stretch, plus: -delay / stretch))
    }

    // lottie-web shows the frame before the layer's own end in place of that end.
    let end = json["op"]?.looseNumber
    let pieces = reader.number(remap).scaled(by: file.frameRate).pieces.map { piece in
      piece.curve == nil && piece.base == end ? piece.scaled(by: 1, plus: -1) : piece
    }
    return reader.clock.showing(Signal(pieces: pieces))
  }
}

extension Stage {
  /// Whether what was read on this stage is right for the other one too.
  fileprivate func serves(as other: Stage) -> Bool {
    // The tolerance of sampled outlines leaves this much room.
    let slack = 1.5
    return size == other.size && tolerance <= other.tolerance * slack && depth >= other.depth
      && shadowCount >= other.shadowCount
  }
}
