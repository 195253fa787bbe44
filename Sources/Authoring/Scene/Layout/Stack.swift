import WhorlComposition
import WhorlSignal
import WhorlSupport

/// The values of a group's `stack` property.
enum StackAxis: String, CaseIterable {
  case horizontal, vertical
  /// One on top of the other, as in SwiftUI's `ZStack`.
  case overlay
}

/// Lines nodes up one after the other, as SwiftUI's `HStack` and `VStack` do.
struct Stack {
  private struct Member {
    let node: AnimatedNode
    let size: Vector
    /// How far the member's centre is from the start of the stack.
    let distance: Signal
  }

  /// Each piece of a stack's length is a sum over all that moves at that time, and has to be fitted anew for each
  /// member. So it counts this many times against the limit. The number is a rough guess at the cost.
  private static let costOfLength: Int = 3

  /// A length that is the sum of more than a few motions is replaced by a table, which strays by this many pixels.
  private static let mostSampleCost: Int = 16
  private static let tableTolerance: Double = 1e-5

  private let axis: StackAxis
  private let spacing: Signal
  private let limits: SceneLimits
  private var members: [Member] = []
  /// The stack's extent along its axis, and across it.
  private var length: Signal = 0
  private var breadth: Signal = 0

  init(axis: StackAxis, spacing: Signal, limits: SceneLimits) {
    self.axis = axis
    self.spacing = spacing
    self.limits = limits
  }

  /// The size that just holds all the members with their padding.
  var size: Vector { vector(along: length.clamped(to: 0), across: breadth) }

  mutating func append(_ node: AnimatedNode, size: Vector) throws(Diagnostic) {
    try node.checkPlacement(isInStack: true)
    let padding = node.padding
    let paddedSize = padding.before + size + padding.after

    let start = members.isEmpty ? length : length + spacing
    let distance = start + along(padding.before) + along(size).scaled(by: 0.5)
    members.append(Member(node: node, size: size, distance: distance))

    length = (start + along(paddedSize)).tabulated(within: Self.tableTolerance, above: Self.mostSampleCost)
    breadth = .larger(breadth, across(paddedSize))
    try limits.chargeStack(length, at: node.place)
    try limits.chargeStack(breadth, at: node.place)
  }

  /// Each member's centre, measured from the centre of the group. Along the axis, the stack as a whole is centred.
  /// Across it, each member is aligned by itself.
  func centers(inFrameOf groupSize: Vector) throws(Diagnostic) -> [Vector] {
    try members.map { member throws(Diagnostic) in
      try limits.chargeStack(length, copies: Self.costOfLength, at: member.node.place)
      try limits.chargeStack(breadth, at: member.node.place)

      let aligned = member.node.alignedCenter(size: member.size, inFrameOf: groupSize)
      return vector(along: member.distance - length.scaled(by: 0.5), across: across(aligned))
    }
  }

  private func along(_ vector: Vector) -> Signal {
    axis == .horizontal ? vector.x : vector.y
  }

  private func across(_ vector: Vector) -> Signal {
    axis == .horizontal ? vector.y : vector.x
  }

  private func vector(along: Signal, across: Signal) -> Vector {
    axis == .horizontal ? Vector(along, across) : Vector(across, along)
  }
}
