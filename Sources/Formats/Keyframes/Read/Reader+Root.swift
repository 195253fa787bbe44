import WhorlComposition
import WhorlGeometry
import WhorlSupport

extension Reader {
  /// A day, in seconds.
  private static let longestDuration: Double = 86_400

  func composition(_ json: JSON) -> Composition {
    var result: Composition = Composition(metadata: Metadata(size: .zero, duration: 0), layers: [])
    // What follows in a file of another kind or version would only yield misleading problems.
    guard isObject(json, of: .root) && isReadable(json) else { return result }
    result.metadata = metadata(json)
    unroller = Unroller(duration: result.metadata.duration)
    let outlines: [[Contour]?] = member("paths", of: json) { list($0) { .some(list($0, contour)) } } ?? []
    (paths, brokenPaths) = (
      outlines.map { Path(contours: $0 ?? []) }, Set(outlines.indices.filter { outlines[$0] == nil })
    )
    result.layers = needed("nodes", of: json) { list($0, layer) } ?? []
    return result
  }

  private func isReadable(_ json: JSON) -> Bool {
    let format: String? = needed("format", of: json) {
      $0.string == KeyframeFile.format ? $0.string : expected(KeyframeFile.format.quoted, $0)
    }
    guard format != nil else { return false }
    needed("version", of: json) { json -> Void? in
      guard let version: Int = wholeNumber(json, in: 1...1e9), version > 1 else { return nil }
      return report(
        "version \(version) is newer than version 1, which this Whorl reads", at: json.place, hint: "update Whorl")
    }
    required = Set(member("requires", of: json) { list($0, feature) } ?? [])
    return problems.isEmpty
  }

  private func feature(_ json: JSON) -> Feature? {
    guard let name: String = text(json) else { return nil }
    if let feature: Feature = Feature(rawValue: name) { return feature }
    let nearest: String? = Suggestion.nearest(to: name, among: Feature.allCases.map(\.rawValue))
    report(
      "the file needs the feature \(name.quoted), which this Whorl lacks", at: json.place,
      hint: nearest.map { "did you mean '\($0)'?" } ?? "update Whorl")
    return nil
  }

  private func metadata(_ json: JSON) -> Metadata {
    let size: [Double] = needed("size", of: json) { numbers($0, count: 2, in: 1e-6...1e9) } ?? [1, 1]
    let duration: Double =
      needed("duration", of: json) { number($0, in: 0...Reader.longestDuration) } ?? Reader.longestDuration
    var metadata: Metadata = Metadata(size: Point(size[0], size[1]), duration: duration)
    (metadata.title, metadata.description) = (
      member("title", of: json, caption), member("description", of: json, caption)
    )
    metadata.loop = member("loop", of: json, loop) ?? .once
    metadata.poster =
      member("poster", of: json) { number($0, in: 0...duration) } ?? (metadata.loop == .once ? duration : 0)
    metadata.markers = member("markers", of: json) { list($0, marker) } ?? []
    let tolerance: Double? = member("tolerance", of: json) { number($0, in: Reader.notNegative) }
    member("error", of: json) { number($0, in: 0...(tolerance ?? Reader.notNegative.upperBound)) }
    return metadata
  }

  private func loop(_ json: JSON) -> Loop? {
    if let isEndless: Bool = json.bool { return isEndless ? .forever : .once }
    guard json.number != nil else { return expected("true, false or a count", json) }
    return wholeNumber(json, in: 1...1e9).map { $0 == 1 ? .once : .count($0) }
  }

  private func marker(_ json: JSON) -> Marker? {
    guard isObject(json, of: .marker) else { return nil }
    return Marker(
      name: needed("name", of: json, text) ?? "",
      time: needed("time", of: json) { number($0, in: Reader.notNegative) } ?? 0,
      duration: needed("duration", of: json) { number($0, in: Reader.notNegative) } ?? 0)
  }

  private func contour(_ json: JSON) -> Contour? {
    guard isObject(json, of: .contour) else { return nil }
    let isClosed: Bool = needed("closed", of: json) { $0.bool ?? expected("true or false", $0) } ?? false
    return needed("points", of: json) { json in
      guard let flat: [Double] = numbers(json) else { return nil }
      guard flat.count % 6 == 2 else {
        report("\(flat.count) numbers make no contour", at: json.place, hint: "give x, y, then six for each cubic")
        return nil
      }
      return Contour(points: (0..<flat.count / 2).map { Point(flat[2 * $0], flat[2 * $0 + 1]) }, isClosed: isClosed)
    }
  }
}
