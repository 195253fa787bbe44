import Testing
import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlReplay
import WhorlSupport

@testable import class WhorlUI.Stage
@testable import protocol WhorlUI.View

/// A view as Whorl replays it. The tests measure what is drawn, since the module's names clash with the model's.
@MainActor struct Recorded {
  /// One visible shape on the canvas.
  struct Mark {
    let bounds: [Double]
    let opacity: Double
    /// Red, green and blue from 0 to 255, if the paint is solid.
    let color: [Double]

    var x: Double { bounds[0] }
    var y: Double { bounds[1] }
    var width: Double { bounds[2] }
    var height: Double { bounds[3] }
    var center: [Double] { [x + width / 2, y + height / 2] }
  }

  private let file: ReadFile
  private(set) var sampleCount = 0

  init(
    size: [Double]? = [200, 100], duration: Double? = nil, taps: [Double] = [], label: String? = nil,
    point: [Double]? = nil, _ view: @autoclosure () -> some View
  ) throws {
    var options = Replay.Options()
    options.size = size.map { Point($0[0], $0[1]) }
    options.duration = duration
    let target = label.map(Tap.Target.label) ?? point.map { .point(Point($0[0], $0[1])) } ?? .frontmost
    options.taps = taps.map { Tap(at: $0, on: target) }

    var samples = 0
    file = try withoutActuallyEscaping(view) { view in
      try Replay.motion(options: options) { request in
        Stage.installed = Stage(request)
        let recording = Stage.current.record(view())
        samples = recording.tracks.flatMap(\.changes).count { if case .sample = $0.cause { true } else { false } }
        return recording
      }.file
    }
    sampleCount = samples
  }

  var size: [Double] { [file.composition.metadata.size.x, file.composition.metadata.size.y] }
  var duration: Double { file.composition.metadata.duration }
  var loopsSeamlessly: Bool { file.composition.metadata.loop == .forever && !file.composition.jumpsAtSeam }
  var warnings: [String] { file.diagnostics.filter { $0.severity == .warning }.map(\.description) }
  var notes: [String] { file.diagnostics.filter { $0.severity == .note }.map(\.description) }

  /// From back to front.
  func marks(at time: Double = 0, isDark: Bool = false) -> [Mark] {
    let frame = file.composition.frame(at: time, appearance: isDark ? .dark : .light)
    return frame.items.shapes.compactMap(\.visiblePart).map { shape in
      var color: [Double] = []
      if case .solid(let ink) = shape.fill?.ink ?? shape.stroke?.ink {
        color = [ink.red, ink.green, ink.blue].map { $0 * 255 }
      }
      let bounds = shape.bounds
      return Mark(
        bounds: [bounds.min.x, bounds.min.y, bounds.size.x, bounds.size.y],
        opacity: shape.fill?.opacity ?? shape.stroke?.opacity ?? 0, color: color)
    }
  }

  /// The x, y, width and height of each mark.
  func frames(at time: Double = 0) -> [[Double]] { marks(at: time).map(\.bounds) }

  func only(at time: Double = 0, sourceLocation: Testing.SourceLocation = #_sourceLocation) throws -> Mark {
    let marks = marks(at: time)
    try #require(marks.count == 1, sourceLocation: sourceLocation)
    return marks[0]
  }
}

/// The message of the error that recording the view ends in.
@MainActor func refusal(of record: () throws -> Recorded) -> String? {
  do {
    _ = try record()
    return nil
  } catch {
    return (error as? Diagnostic)?.description
  }
}

/// Within a twentieth of a pixel, which is half of Whorl's tolerance.
func ~= (a: Double, b: Double) -> Bool { abs(a - b) < 0.05 }
func ~= (a: [Double], b: [Double]) -> Bool { a.elementsEqual(b, by: ~=) }
func ~= (a: [[Double]], b: [[Double]]) -> Bool { a.elementsEqual(b, by: ~=) }
