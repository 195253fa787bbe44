/// One of SwiftUI's four kinds of keyframe, for a value of one or more components.
package struct Keyframe: Sendable {
  /// How the value gets to the target. Velocities are in the value's units a second, one for each component.
  package enum Kind: Sendable {
    /// Along a timing curve.
    case linear(UnitCurve, duration: Double)
    /// Along a cubic whose tangents match its neighbours', unless they are given.
    case cubic(duration: Double, startVelocity: [Double]?, endVelocity: [Double]?)
    /// By a spring, which stops at `duration` wherever it has reached. Without one, it runs until it settles.
    case spring(Spring, duration: Double?, startVelocity: [Double]?)
    /// By a jump.
    case move
  }

  package var kind: Kind
  package var target: [Double]

  package init(_ kind: Kind, to target: [Double]) {
    self.kind = kind
    self.target = target
  }
}
