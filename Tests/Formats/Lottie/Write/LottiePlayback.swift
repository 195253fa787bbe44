import Foundation
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlLottie
import WhorlSignal
import WhorlSupport

typealias Object = [String: Any]

extension Object {
  func object(_ key: String) -> Object? { self[key] as? Object }
  func list(_ key: String) -> [Object] { self[key] as? [Object] ?? [] }
  func number(_ key: String) -> Double? { self[key] as? Double }
}

/// An export, read back with Foundation and played as the Lottie specification says.
struct LottiePlayback {
  struct Mark {
    /// The outline's items, its trim and its paints.
    let items: [Object]
    let transform: Transform
    /// That of the innermost group.
    let opacity: Double

    func item(_ type: String) -> Object? { items.first { $0["ty"] as? String == type } }
  }

  let bytes: [UInt8]
  let root: Object
  let warnings: [Diagnostic]

  init(_ composition: Composition, settings: ExportSettings = ExportSettings()) throws {
    let file = try LottieWriter.write(composition, settings: settings)
    bytes = file.bytes
    warnings = file.losses.map(\.warning)
    #expect(LottieValidator.check(bytes).filter { $0.severity == .error } == [])
    root = try #require(JSONSerialization.jsonObject(with: Data(bytes)) as? Object)
  }

  init(_ layers: [Layer], duration: Double = 1, loop: Loop = .once) throws {
    var metadata = Metadata(size: Point(300, 200), duration: duration)
    metadata.loop = loop
    try self.init(Composition(metadata: metadata, layers: layers))
  }

  /// In paint order.
  func marks(at frame: Double) -> [Mark] { marks(in: root.list("layers"), at: frame) }

  private func marks(in layers: [Object], at frame: Double) -> [Mark] {
    func place(_ layer: Object) -> Transform {
      let parent = layers.first { $0.number("ind") == layer.number("parent") }
      return (parent.map(place) ?? .identity) * transform(layer.object("ks"), at: frame)
    }
    func collect(_ items: [Object], under outer: Transform) -> [Mark] {
      let pose = items.first { $0["ty"] as? String == "tr" }
      let own = outer * transform(pose, at: frame)
      let opacity = pose.map { value($0.object("o"), at: frame)[0] / 100 } ?? 1
      let drawn = items.filter { !["gr", "tr"].contains($0["ty"] as? String) }
      return items.reversed().flatMap { collect($0.list("it"), under: own) }
        + (drawn.isEmpty ? [] : [Mark(items: drawn, transform: own, opacity: opacity)])
    }
    return layers.reversed().filter { $0["td"] == nil }.flatMap { layer -> [Mark] in
      guard let asset = root.list("assets").first(where: { $0["id"] as? String == layer["refId"] as? String }) else {
        return collect(layer.list("shapes"), under: place(layer))
      }
      return marks(in: asset.list("layers"), at: frame).map {
        Mark(items: $0.items, transform: place(layer) * $0.transform, opacity: $0.opacity)
      }
    }
  }

  private func transform(_ pose: Object?, at frame: Double) -> Transform {
    func pair(_ key: String) -> Point? { pose?.object(key).map { point($0, at: frame) } }
    let scale = (pair("s") ?? Point(100, 100)) * 0.01
    return .translation(pair("p") ?? .zero) * .rotation(degrees: pose?.object("r").map { value($0, at: frame)[0] } ?? 0)
      * .scale(scale.x, scale.y) * .translation(-(pair("a") ?? .zero))
  }
}

func point(_ property: Object?, at frame: Double = 0) -> Point {
  let pair = value(property, at: frame)
  return Point(pair[0], pair[1])
}

/// A path's value is its vertices, then its tangents in and out.
func value(_ property: Object?, at frame: Double = 0) -> [Double] {
  func numbers(_ json: Any?) -> [Double] {
    if let path = json as? Object { return ["v", "i", "o"].flatMap { numbers(path[$0]) } }
    return (json as? [Any])?.flatMap(numbers) ?? [json as? Double ?? .nan]
  }
  guard let keys = property?.list("k"), !keys.isEmpty else { return numbers(property?["k"]) }
  let times = keys.map { $0.number("t") ?? .nan }
  guard let index = times.lastIndex(where: { $0 <= frame }) else { return numbers(keys[0]["s"]) }
  let key = keys[index]
  guard key["h"] == nil, index + 1 < keys.count else { return numbers(key["s"]) }
  let progress = handles(of: key).value(at: (frame - times[index]) / (times[index + 1] - times[index]))
  return zip(numbers(key["s"]), numbers(keys[index + 1]["s"])).map { $0 + ($1 - $0) * progress }
}

func handles(of key: Object) -> Easing {
  let all = ["o", "i"].flatMap { name in ["x", "y"].map { key.object(name)?.number($0) ?? .nan } }
  return Easing(all[0], all[1], all[2], all[3])
}

func eased(_ from: Double, _ to: Double, _ easing: Easing = Easing(0.42, 0, 0.58, 1), over seconds: Double = 1)
  -> Signal
{
  Signal(pieces: [
    Piece(at: 0, base: from, gain: to - from, curve: Curve(easing), rate: 1 / seconds), Piece(at: seconds, holding: to),
  ])
}

func dot(_ id: String? = nil, color: Color = .black, _ change: (inout Shape) -> Void = { _ in }) -> Layer {
  var shape = Shape(.ellipse(size: Vector(20, 20)), fill: Paint(color))
  change(&shape)
  return Layer(id: id, shape: shape)
}
