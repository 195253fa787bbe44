import WhorlGeometry

/// Some numbers that SwiftUI animates together, such as a frame or a colour. Several layers may share a track.
package struct Track: Hashable, Codable, Sendable {
  package struct ID: Hashable, Codable, Sendable {
    package let index: Int

    package init(_ index: Int) {
      self.index = index
    }
  }

  package struct Change: Hashable, Codable, Sendable {
    package var time: Double
    /// Where the numbers are going. It differs from the target before it.
    package var target: [Double]
    package var cause: Cause

    package init(at time: Double, to target: [Double], by cause: Cause) {
      self.time = time
      self.target = target
      self.cause = cause
    }
  }

  /// What the numbers are from time 0 until the first change.
  package var initial: [Double]
  /// In the order of their times, of which several may be equal.
  package var changes: [Change] = []

  package init(_ initial: [Double]) {
    self.initial = initial
  }
}

/// How a target is reached.
///
/// A jump or a sample moves the target and cancels no animation: what is left of a running one plays on top.
package enum Cause: Hashable, Codable, Sendable {
  case jump
  /// An index into the recording's `animations`.
  case animation(Int)
  /// The user's code ran for one frame. The frame before was at the time `since`, and had the target before this one.
  case sample(since: Double)
}

/// The paths that a shape of the user's own has drawn.
package struct PathTrack: Hashable, Codable, Sendable {
  package struct Change: Hashable, Codable, Sendable {
    package var time: Double
    package var path: Path
    /// When the frame before was drawn, if this path is a sample. Nil for a jump.
    package var since: Double?

    package init(at time: Double, to path: Path, since: Double?) {
      self.time = time
      self.path = path
      self.since = since
    }
  }

  package var initial: Path
  package var changes: [Change] = []
  /// The numbers that the paths were drawn from: the shape's size, and its `animatableData`. Often the points are
  /// linear in them, and so follow the same curve.
  package var inputs: [Track.ID]

  package init(_ initial: Path, inputs: [Track.ID]) {
    self.initial = initial
    self.inputs = inputs
  }
}
