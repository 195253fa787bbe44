import Foundation
import Testing
import WhorlComposition
import WhorlExport
import WhorlMotion
import WhorlSceneFile
import WhorlSyntax

let repository = URL(fileURLWithPath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
  .deletingLastPathComponent()

func arguments(_ values: [String: String]) -> [Argument] {
  values.map { Argument(name: $0, value: JSON(.string($1), at: Place(line: 1)), file: "set", place: nil, folder: ".") }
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
  func measure(_ id: String, at time: Double) throws -> WhorlComposition.Measurement {
    let gauge = composition.gauge(for: id)
    return try #require(gauge?(time))
  }

  func keyframes(tolerance: Double = 0.1, linear: Bool = false) throws -> Playback {
    var (settings, warnings) = (ExportSettings(), [Diagnostic]())
    (settings.keying.tolerance, settings.isLinear) = (tolerance, linear)
    return try Playback(KeyframesExport.bytes(of: composition, settings: settings, warnings: &warnings))
  }
}

/// SwiftUI's stepped spring as semi-implicit Euler, through the middle of each tread, ending at its target.
struct ReferenceSpring {
  private var treads = [0.0, 0.0]

  init(duration: Double, bounce: Double) {
    let omega = 2 * Double.pi / duration
    let zeta = bounce >= 0 ? 1 - bounce : 1 / (1 + bounce)
    var (x, v) = (0.0, 0.0)
    for _ in 0..<6000 {
      v += (omega * omega * (1 - x) - 2 * zeta * omega * v) / 300
      x += v / 300
      treads.append(x)
    }
    let last = treads.lastIndex { abs($0 - 1) > 1e-4 }!
    treads = Array(treads[...last]) + [1]
  }

  /// The middle of each tread, with the value there.
  var samples: [(time: Double, value: Double)] {
    treads.indices.dropFirst().dropLast().map { ((Double($0) - 0.5) / 300, treads[$0]) }
  }
}

/// The CSS curve (0.42, 0, 0.58, 1), by bisection.
func easeInOut(_ x: Double) -> Double { Playback.ease([0.42, 0, 0.58, 1], min(max(x, 0), 1)) }

struct SeededGenerator: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var z = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    z = (z ^ z >> 27) &* 0x94D0_49BB_1331_11EB
    return z ^ z >> 31
  }
}

/// The cases of one kind among the values recorded from SwiftUI, or derived from the articles.
func recordings(_ kind: String) throws -> [JSON] {
  let bytes = try Data(contentsOf: repository.appendingPathComponent("Tests/Fixtures/swiftui-recordings.json"))
  let cases = try JSON(utf8: Array(bytes), dialect: .strict)["cases"]!.array!.filter { $0["kind"]?.string == kind }
  try #require(!cases.isEmpty)
  return cases
}
