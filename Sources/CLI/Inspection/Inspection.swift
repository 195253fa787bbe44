import WhorlComposition
import WhorlGeometry
import WhorlPipeline
import WhorlSupport

/// What `whorl inspect` prints, as tables or as JSON.
struct Inspection {
  /// The inspected node at one time.
  struct Sample {
    let time: Double
    let measurement: Measurement
  }

  /// One of the numbers that are listed for each frame.
  struct FrameColumn: Sendable {
    let name: String
    /// How many decimals a table shows.
    let decimals: Int
    let value: @Sendable (Sample) -> Double
  }

  static let frameColumns: [FrameColumn] = [
    FrameColumn(name: "time", decimals: 4) { $0.time },
    FrameColumn(name: "x", decimals: 3) { $0.measurement.bounds.center.x },
    FrameColumn(name: "y", decimals: 3) { $0.measurement.bounds.center.y },
    FrameColumn(name: "width", decimals: 3) { $0.measurement.bounds.size.x },
    FrameColumn(name: "height", decimals: 3) { $0.measurement.bounds.size.y },
    FrameColumn(name: "opacity", decimals: 4) { $0.measurement.opacity },
  ]

  private static let frameLimit: Double = 250_000.0
  /// A duration that passes a whole number of frames by less than this, from rounding, gets no further frame.
  private static let frameCountTolerance: Double = 1e-6

  let report: MotionReport
  /// The ids of all the scene's nodes.
  let ids: [String]
  /// The id of the node that `frames` measures, if one was asked for.
  let node: String?
  let frames: [Sample]

  /// A `node` is measured `frameRate` times a second, and at the end.
  init(_ compilation: Compilation, node: String?, frameRate: Double) throws(Diagnostic) {
    report = try MotionReport(compilation, node: node)
    ids = compilation.composition.ids
    self.node = node

    guard let node, let measurer = compilation.composition.measurer(for: node) else {
      frames = []
      return
    }
    frames = try Self.frameTimes(duration: report.metadata.duration, rate: frameRate).map { time in
      Sample(time: time, measurement: measurer.measurement(at: compilation.frozenAt ?? time))
    }
  }

  private static func frameTimes(duration: Double, rate: Double) throws(Diagnostic) -> [Double] {
    let lastFrame = max(0, (duration * rate - frameCountTolerance).rounded(.up))
    guard lastFrame <= frameLimit else {
      throw .error("there would be more frames than the limit of \(frameLimit.plain)", hint: "lower --fps")
    }
    return (0...Int(lastFrame)).map { min(duration, Double($0) / rate) }
  }
}
