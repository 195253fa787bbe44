import Foundation
import WhorlGeometry
import WhorlSupport

/// Plays keyframe JSON as its documentation says, with none of the code that wrote it.
struct Playback {
  struct Mark {
    /// Its own id and its ancestors'.
    var ids: [String]
    var type: String
    var transform: Transform
    var size: Point
    var lineWidth: Double
    var trim: Point
    var path: Int?
    var fill: [Double]?
    var stroke: [Double]?
    var opacity: Double

    var center: Point { transform.apply(to: .zero) }
    var scale: Double { abs(transform.determinant).squareRoot() }
  }

  let file: JSON
  let byteCount: Int

  init(_ bytes: [UInt8]) throws {
    file = try JSON(utf8: bytes, dialect: .strict)
    byteCount = bytes.count
  }

  func marker(_ name: String) -> (time: Double, duration: Double) {
    let marker = file["markers"]!.array!.first { $0["name"]?.string == name }!
    return (marker["time"]!.number!, marker["duration"]!.number!)
  }

  /// The keys of every track.
  var tracks: [[JSON]] {
    func collect(_ json: JSON) -> [[JSON]] {
      if let keys = json["keys"]?.array { return [keys] }
      return (json.array ?? json.members?.map(\.value) ?? []).flatMap(collect)
    }
    return collect(file["nodes"]!)
  }

  static func ease(_ handles: [Double], _ x: Double) -> Double {
    func bezier(_ a: Double, _ b: Double, _ u: Double) -> Double { 3 * u * (1 - u) * (a * (1 - u) + b * u) + u * u * u }
    var (low, high) = (0.0, 1.0)
    for _ in 0..<34 {
      if bezier(handles[0], handles[2], (low + high) / 2) < x {
        low = (low + high) / 2
      } else {
        high = (low + high) / 2
      }
    }
    return bezier(handles[1], handles[3], (low + high) / 2)
  }

  static func value(_ property: JSON?, at time: Double) -> [Double]? {
    func numbers(_ json: JSON) -> [Double] { json.number.map { [$0] } ?? json.array!.map { $0.number! } }
    // A gradient is not a list of numbers.
    guard let property, property["stops"] == nil else { return nil }
    guard let keys = property["keys"]?.array else { return numbers(property) }
    let time = property["period"].map { time.truncatingRemainder(dividingBy: $0.number!) } ?? time
    guard let index = keys.lastIndex(where: { $0["t"]!.number! <= time }) else { return numbers(keys[0]["v"]!) }
    let key = keys[index]
    guard index + 1 < keys.count, key["ease"]?.string != "hold" else { return numbers(key["v"]!) }
    let x = (time - key["t"]!.number!) / (keys[index + 1]["t"]!.number! - key["t"]!.number!)
    let progress = key["ease"].map { ease(numbers($0), x) } ?? x
    return zip(numbers(key["v"]!), numbers(keys[index + 1]["v"]!)).map { $0 + ($1 - $0) * progress }
  }

  func marks(at time: Double) -> [Mark] {
    func visit(_ node: JSON, _ ids: [String], _ outer: Transform, _ inherited: Double) -> [Mark] {
      func read(_ key: String) -> [Double]? { Playback.value(node[key], at: time) }
      func point(_ key: String, _ fallback: Double) -> Point {
        read(key).map { Point($0[0], $0[1]) } ?? Point(fallback, fallback)
      }
      let scale = point("scale", 1)
      let turned = outer * .translation(point("position", 0)) * .rotation(degrees: read("rotation")?[0] ?? 0)
      let transform = turned * .scale(scale.x, scale.y) * .translation(-point("anchor", 0))
      let opacity = inherited * (read("opacity")?[0] ?? 1)
      let ids = ids + (node["id"]?.string.map { [$0] } ?? [])
      if node["type"]!.string == "group" {
        return (node["nodes"]?.array ?? []).flatMap { visit($0, ids, transform, opacity) }
      }
      return [
        Mark(
          ids: ids, type: node["type"]!.string!, transform: transform, size: point("size", 0),
          lineWidth: read("lineWidth")?[0] ?? 1,
          trim: Point(read("trimStart")?[0] ?? 0, read("trimEnd")?[0] ?? 1), path: read("path").map { Int($0[0]) },
          fill: read("fill"), stroke: read("stroke"), opacity: opacity)
      ]
    }
    return file["nodes"]!.array!.flatMap { visit($0, [], .identity, 1) }
  }

  func marks(of id: String, at time: Double) -> [Mark] { marks(at: time).filter { $0.ids.contains(id) } }
}
