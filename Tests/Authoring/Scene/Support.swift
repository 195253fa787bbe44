import Foundation
import TestHelpers
import Testing
import WhorlComposition
import WhorlSceneFile
import WhorlSupport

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

/// The cases of one kind among the values recorded from SwiftUI, or derived from the articles.
func recordings(_ kind: String) throws -> [JSON] {
  let bytes = try Data(contentsOf: repository.appendingPathComponent("Tests/Fixtures/swiftui-recordings.json"))
  let cases = try JSON(utf8: Array(bytes), dialect: .strict)["cases"]!.array!.filter { $0["kind"]?.string == kind }
  try #require(!cases.isEmpty)
  return cases
}
