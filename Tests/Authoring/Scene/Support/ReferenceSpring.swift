/// SwiftUI's stepped spring as semi-implicit Euler, through the middle of each tread, ending at its target.
struct ReferenceSpring {
  private var treads = [0.0, 0.0]

  init(duration: Double, bounce: Double) {
    let omega = 2 * Double.pi / duration
    let zeta = bounce >= 0 ? 1 - bounce : 1 / (1 + bounce)
    var position = 0.0
    var velocity = 0.0
    for _ in 0..<6000 {
      velocity += (omega * omega * (1 - position) - 2 * zeta * omega * velocity) / 300
      position += velocity / 300
      treads.append(position)
    }
    let last = treads.lastIndex { abs($0 - 1) > 1e-4 }!
    treads = Array(treads[...last]) + [1]
  }

  /// The middle of each tread, with the value there.
  var samples: [(time: Double, value: Double)] {
    treads.indices.dropFirst().dropLast().map { ((Double($0) - 0.5) / 300, treads[$0]) }
  }
}
