import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlReplay
import WhorlSVG
import WhorlSupport

import struct WhorlKeying.ExportSettings

/// Builds by hand what a program would report for one request. The canvas is 200 × 200.
final class Sketch {
  let request: RecordingRequest
  var recording: Recording = .init()

  init(_ request: RecordingRequest) {
    self.request = request
    recording.size = Point(200, 200)
    recording.layers = [RecordedLayer(.group)]
  }

  // MARK: Tracks

  func track(_ initial: [Double], _ changes: [Track.Change] = []) -> Track.ID {
    var track = Track(initial)
    track.changes = changes.filter { $0.time <= request.horizon }
    recording.tracks.append(track)
    return Track.ID(recording.tracks.count - 1)
  }

  /// Without an animation, the change is a jump.
  func change(at time: Double, to target: [Double], _ animation: String? = nil) -> Track.Change {
    guard let animation else { return Track.Change(at: time, to: target, by: .jump) }
    recording.animations.append(animation)
    return Track.Change(at: time, to: target, by: .animation(recording.animations.count - 1))
  }

  /// A track that sets off at time 0.
  func track(from start: [Double], to end: [Double], _ animation: String) -> Track.ID {
    track(start, [change(at: 0, to: end, animation)])
  }

  /// A track that a timer sets for ever. `target` is given the number of ticks so far.
  func ticking(every interval: Double, _ animation: String? = nil, target: (Int) -> [Double]) -> Track.ID {
    recording.isCutShort = true
    let ticks = (1...Int(request.horizon / interval) + 1).filter { target($0) != target($0 - 1) }
    return track(target(0), ticks.map { change(at: Double($0) * interval, to: target($0), animation) })
  }

  /// A track that is drawn 60 times a second.
  func sampled(until end: Double = .infinity, _ value: (Double) -> [Double]) -> Track.ID {
    let changes = frames(until: end).filter { value($0.time) != value($0.since) }
    return track(value(0), changes.map { Track.Change(at: $0.time, to: value($0.time), by: .sample(since: $0.since)) })
  }

  func sampledOutline(until end: Double = .infinity, inputs: [Track.ID] = [], _ path: (Double) -> Path)
    -> RecordedShape.Outline
  {
    var track = PathTrack(path(0), inputs: inputs)
    track.changes = frames(until: end).map { PathTrack.Change(at: $0.time, to: path($0.time), since: $0.since) }
    recording.pathTracks.append(track)
    return .pathTrack(recording.pathTracks.count - 1)
  }

  private func frames(until end: Double) -> [(since: Double, time: Double)] {
    if end > request.horizon { recording.isCutShort = true }
    return (0..<Int(min(end, request.horizon) * 60 + 1e-6)).map { (Double($0) / 60, Double($0 + 1) / 60) }
  }

  // MARK: Layers

  func layer(_ content: RecordedLayer.Content, _ children: [Int] = [], switches: [Double] = [0]) -> Int {
    var layer = RecordedLayer(content)
    layer.children = children
    layer.switches = switches.filter { $0 <= request.horizon }
    recording.layers.append(layer)
    return recording.layers.count - 1
  }

  func solid(_ color: Color) -> RecordedPaint { RecordedPaint(.solid, offsets: [0], colors: track(color.numbers)) }

  func gradient(_ kind: RecordedPaint.Kind, _ first: Color, _ last: Color) -> RecordedPaint {
    RecordedPaint(kind, offsets: [0, 1], colors: track(first.numbers + last.numbers))
  }

  /// A filled shape, by default a black circle of 20 px in the middle of the canvas.
  func shape(
    _ outline: RecordedShape.Outline = .circle, in frame: Track.ID? = nil, paint: RecordedPaint? = nil,
    edit: (inout RecordedShape) -> Void = { _ in }
  ) -> Int {
    var shape = RecordedShape(outline, frame: frame ?? track([90, 90, 20, 20]))
    shape.paint = paint ?? solid(.black)
    edit(&shape)
    return layer(.shape(shape))
  }

  /// The effect's frame is the canvas, unless another is given.
  func transform(_ transform: RecordedTransform, in frame: [Double] = [0, 0, 200, 200], _ child: Int) -> Int {
    layer(.transform(transform, frame: track(frame)), [child])
  }

  /// A dot that the track moves from the middle of the canvas.
  func dot(offset: Track.ID) -> Int { transform(.offset(offset), shape()) }

  /// A dot 50 px to the right of the middle, which the track turns.
  func orbit(_ rotation: Track.ID) -> Int { transform(.rotation(rotation), shape(in: track([140, 90, 20, 20]))) }
}

/// What came of replaying a sketch.
struct Replayed {
  let composition: Composition
  let diagnostics: [Diagnostic]
  let assetPaths: [String]
  let requests: [RecordingRequest]

  /// `draw` returns the root's children.
  init(_ configure: (inout Replay.Options) -> Void = { _ in }, draw: (Sketch) -> [Int]) throws(Diagnostic) {
    var options = Replay.Options()
    configure(&options)

    var requests: [RecordingRequest] = []
    let result = try Replay.motion(options: options) { request in
      requests.append(request)
      let sketch = Sketch(request)
      let children = draw(sketch)
      sketch.recording.layers[0].children = children
      return sketch.recording
    }
    composition = result.file.composition
    diagnostics = result.file.diagnostics
    assetPaths = result.assetPaths
    self.requests = requests
  }

  var duration: Double { composition.metadata.duration }
  var loop: Loop { composition.metadata.loop }
  var messages: [String] { diagnostics.map(\.message) }

  /// The shapes that can be seen.
  func shapes(at time: Double = 0, _ appearance: Appearance = .light) -> [PaintedShape] {
    composition.frame(at: time, appearance: appearance).items.shapes.compactMap(\.visiblePart)
  }

  func bounds(at time: Double = 0) -> Rect { shapes(at: time).reduce(.empty) { $0.union($1.bounds) } }

  /// How far the picture's middle is to the right of the canvas's.
  func shift(at time: Double) -> Double { bounds(at: time).center.x - 100 }

  /// The file with both appearances, which must be valid.
  func svg() throws -> String {
    var settings = ExportSettings()
    settings.keying.appearance = nil
    let bytes = try SVGWriter.write(composition, reducedMotion: .keep, settings: settings).bytes
    if let finding = SVGValidator.checkOwn(bytes).first(where: { $0.severity == .error }) { throw finding }
    return String(decoding: bytes, as: UTF8.self)
  }
}

extension Color {
  static let pureRed: Color = .init(hex: 0xFF0000)
  static let pureBlue: Color = .init(hex: 0x0000FF)

  var numbers: [Double] { [oklab.x, oklab.y, oklab.z, alpha] }

  func isNear(_ other: Color, within tolerance: Double = 0.004) -> Bool {
    let difference = SIMD4(red, green, blue, alpha) - SIMD4(other.red, other.green, other.blue, other.alpha)
    return max(difference.max(), -difference.min()) < tolerance
  }
}

extension PaintedShape {
  /// The solid colour of the fill or else of the stroke, with its opacity.
  var color: Color {
    guard case .solid(let color) = fill?.ink ?? stroke?.ink else { return .clear }
    return color.opacity(fill?.opacity ?? stroke?.opacity ?? 0)
  }
}

extension Rect {
  /// The numbers are x, y, width and height.
  func isNear(_ frame: [Double], within tolerance: Double = 0.01) -> Bool {
    zip([min.x, min.y, size.x, size.y], frame).allSatisfy { abs($0 - $1) < tolerance }
  }
}

extension Path {
  init(through points: [Point]) {
    var contour = Contour(points: [points[0]], isClosed: true)
    for point in points.dropFirst() { contour.addLine(to: point) }
    self.init(contours: [contour])
  }
}

extension String {
  func count(of part: String) -> Int { components(separatedBy: part).count - 1 }
}

/// Times that fall on no frame.
func times(upTo end: Double, count: Int = 97) -> [Double] {
  (0..<count).map { end * (Double($0) + 0.37) / Double(count) }
}
