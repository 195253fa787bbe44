import WhorlComposition
import WhorlKeyframes
import WhorlKeying
import WhorlMotion
import WhorlSceneFile
import WhorlSupport

func arguments(_ values: [String: String]) -> [Argument] {
  values.map {
    Argument(name: $0, value: JSON(.string($1), at: SourceLocation(line: 1)), file: "set", place: nil, folder: ".")
  }
}

func template(_ name: String, _ values: [String: String] = [:]) throws -> CompiledScene {
  try SceneSource.template(named: name).compile(with: arguments(values), resources: Resources(), cache: MotionCache())
}

func compile(file text: String, _ values: [String: String] = [:]) throws(Diagnostic) -> CompiledScene {
  try SceneSource(bytes: Array(text.utf8), name: "scene.json", folder: ".")
    .compile(with: arguments(values), resources: Resources(), cache: MotionCache())
}

/// A scene on a 400 × 400 canvas. `root` holds further members, each followed by a comma.
func scene(_ nodes: String, _ timeline: String = "", root: String = "") throws(Diagnostic) -> CompiledScene {
  try compile(file: #"{"whorl": 1, "size": [400, 400], \#(root) "nodes": [\#(nodes)], "timeline": [\#(timeline)]}"#)
}

func failure(_ body: () throws -> Any) -> Diagnostic? {
  do { _ = try body() } catch { return error as? Diagnostic }
  return nil
}

extension CompiledScene {
  func measure(_ id: String, at time: Double) throws -> Measurement {
    guard let measurer = composition.measurer(for: id) else { throw Diagnostic.error("no node \(id)", hint: "") }
    return measurer.measurement(at: time)
  }

  func keyframes(tolerance: Double = 0.1, linear: Bool = false) throws -> Playback {
    var settings = ExportSettings()
    settings.keying.tolerance = tolerance
    settings.isLinear = linear
    return try Playback(KeyframesWriter.write(composition, settings: settings).bytes)
  }
}

/// The CSS curve (0.42, 0, 0.58, 1), by bisection.
func easeInOut(_ x: Double) -> Double { Playback.ease([0.42, 0, 0.58, 1], min(max(x, 0), 1)) }
