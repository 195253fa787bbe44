import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// One walk over a keyframe file, which checks it and makes a composition of it.
///
/// This file reads the root, and those beside it read nodes, effects, properties and outlines.
final class KeyframesReader {
  enum Purpose: Equatable {
    case read
    /// A check makes no signals, so it is quicker and has no limit on keys.
    case check(findsMisspellings: Bool)
  }

  private static let counts: ClosedRange<Double> = 1...1e9
  private static let sides: ClosedRange<Double> = 1e-6...1e9

  let values: ValueReader
  /// The file's paths. One that has a problem is nil.
  private(set) var paths: [Path?] = []
  /// The file's images. One that has a problem is nil.
  private(set) var images: [Bitmap?] = []
  var ids: Set<String> = []
  var pointCount: Int = 0
  var signalMaker: SignalMaker = .init(duration: 0)
  private let purpose: Purpose
  private var announcedFeatures: Set<KeyframeFeature> = []

  init(purpose: Purpose) {
    self.purpose = purpose
    values = ValueReader(findsMisspellings: purpose == .check(findsMisspellings: true))
  }

  /// Whether the composition will be used. If not, constants stand in for its motion.
  var makesSignals: Bool { purpose == .read && values.problems.isEmpty }

  func composition(_ json: JSON) -> Composition {
    // What follows in a file of another kind or version would only yield misleading problems.
    guard let root = values.object(json, with: RootKey.self), isReadable(root) else {
      return Composition(metadata: Metadata(size: .zero, duration: 0), layers: [])
    }

    let metadata = metadata(root)
    signalMaker = SignalMaker(duration: metadata.duration)
    paths = values.optional(.paths, of: root) { values.list($0) { .some(path($0)) } } ?? []
    images = later(.images, of: root, using: .image) { values.list($0) { .some(image($0)) } } ?? []
    let layers = values.required(.nodes, of: root) { values.list($0, layer) } ?? []

    var composition = Composition(metadata: metadata, layers: layers)
    if makesSignals && json[RootKey.poster.rawValue] == nil {
      composition.metadata.poster = PosterSearch(in: composition).time(preferring: metadata.poster)
    }
    return composition
  }

  /// Reports a feature that `requires` does not announce, once.
  func use(_ feature: KeyframeFeature, at place: SourceLocation?) {
    guard announcedFeatures.insert(feature).inserted else { return }
    values.report("the feature '\(feature)' is not in 'requires'", at: place, hint: "add \"\(feature)\" to that list")
  }

  /// Reads a member that belongs to a feature which the first files of the format could not have. Such a file may use
  /// the key for something of its own, so without the feature in `requires` the key is ignored, as any unknown one is.
  func later<Key, Value>(
    _ key: Key, of object: KeyframeObject<Key>, using feature: KeyframeFeature, _ read: (JSON) -> Value?
  ) -> Value? {
    values.optional(key, of: object) { json in
      if announcedFeatures.contains(feature) { return read(json) }
      values.noteIgnored(at: json.place, hint: "to use it, add \"\(feature)\" to 'requires'")
      return nil
    }
  }

  private func image(_ json: JSON) -> Bitmap? {
    guard let address = values.text(json) else { return nil }
    do {
      return try Bitmap(dataURL: address)
    } catch {
      values.report(error.message, at: json.place, hint: error.hint ?? "")
      return nil
    }
  }

  private func isReadable(_ root: KeyframeObject<RootKey>) -> Bool {
    let format = values.required(.format, of: root) { json in
      json.string == KeyframeFormat.name ? json.string : values.expected(KeyframeFormat.name.quoted, json)
    }
    guard format != nil else { return false }

    values.required(.version, of: root, version)
    announcedFeatures = Set(values.optional(.requires, of: root) { values.list($0, feature) } ?? [])
    return values.problems.isEmpty
  }

  private func version(_ json: JSON) -> Int? {
    guard let version = values.wholeNumber(json, in: KeyframesReader.counts) else { return nil }
    guard version > KeyframeFormat.version else { return version }
    let message = "version \(version) is newer than version \(KeyframeFormat.version), which this Whorl reads"
    values.report(message, at: json.place, hint: "update Whorl")
    return nil
  }

  private func feature(_ json: JSON) -> KeyframeFeature? {
    guard let name = values.text(json) else { return nil }
    if let feature = KeyframeFeature(rawValue: name) { return feature }

    let nearest = Suggestion.nearest(to: name, among: KeyframeFeature.allCases.map(\.rawValue))
    values.report(
      "the file needs the feature \(name.quoted), which this Whorl lacks", at: json.place,
      hint: nearest.map { "did you mean '\($0)'?" } ?? "update Whorl")
    return nil
  }

  private func metadata(_ root: KeyframeObject<RootKey>) -> Metadata {
    let longest = KeyframeFormat.longestDuration
    let size = values.required(.size, of: root) { values.numbers($0, count: 2, in: KeyframesReader.sides) } ?? [1, 1]
    let duration = values.required(.duration, of: root) { values.number($0, in: 0...longest) } ?? longest

    var metadata = Metadata(size: Point(size[0], size[1]), duration: duration)
    metadata.title = values.optional(.title, of: root, values.caption)
    metadata.description = values.optional(.description, of: root, values.caption)
    metadata.loop = values.optional(.loop, of: root, loop) ?? .once
    let defaultPoster = metadata.loop == .once ? duration : 0
    metadata.poster = values.optional(.poster, of: root) { values.number($0, in: 0...duration) } ?? defaultPoster
    metadata.markers = values.optional(.markers, of: root) { values.list($0, marker) } ?? []

    // These two only describe the file, so they are checked and not kept.
    let tolerance = values.optional(.tolerance, of: root, notNegative) ?? ValueReader.notNegative.upperBound
    values.optional(.error, of: root) { values.number($0, in: 0...tolerance) }
    return metadata
  }

  private func loop(_ json: JSON) -> Loop? {
    if let isEndless = json.bool { return isEndless ? .forever : .once }
    guard json.number != nil else { return values.expected("true, false or a count", json) }
    return values.wholeNumber(json, in: KeyframesReader.counts).map { $0 == 1 ? .once : .count($0) }
  }

  private func marker(_ json: JSON) -> Marker? {
    guard let marker = values.object(json, with: MarkerKey.self) else { return nil }
    return Marker(
      name: values.required(.name, of: marker, values.text) ?? "",
      time: values.required(.time, of: marker, notNegative) ?? 0,
      duration: values.required(.duration, of: marker, notNegative) ?? 0)
  }

  func notNegative(_ json: JSON) -> Double? { values.number(json, in: ValueReader.notNegative) }

  private func path(_ json: JSON) -> Path? {
    values.list(json, contour).map { Path(contours: $0) }
  }

  private func contour(_ json: JSON) -> Contour? {
    guard let contour = values.object(json, with: ContourKey.self) else { return nil }
    let isClosed = values.required(.closed, of: contour, values.flag) ?? false
    return values.required(.points, of: contour, points).map { Contour(points: $0, isClosed: isClosed) }
  }

  /// A flat list: the start, then two handles and an end for each cubic.
  private func points(_ json: JSON) -> [Point]? {
    guard let numbers = values.numbers(json) else { return nil }
    guard numbers.count % 6 == 2 else {
      values.report(
        "\(numbers.count) numbers make no contour", at: json.place, hint: "give x, y, then six for each cubic")
      return nil
    }
    return stride(from: 0, to: numbers.count, by: 2).map { Point(numbers[$0], numbers[$0 + 1]) }
  }
}
