import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// The transforms at which some layers stand still for viewers who ask for less motion, as a tree that mirrors the layers.
package struct ReducedMotionPoses: Sendable {
  /// What replaces the layer's placement, if anything does.
  let pose: Transform?
  /// One for each child of the layer, or none at all.
  private let children: [ReducedMotionPoses]

  package static let none: ReducedMotionPoses = .init(pose: nil, children: [])

  func ofChild(_ index: Int) -> ReducedMotionPoses { children.isEmpty ? .none : children[index] }

  /// The poses that turn `full` into `reduced`. Nil if the two differ in anything but layers that stand still.
  package static func turning(_ full: Composition, into reduced: Composition) -> ReducedMotionPoses? {
    guard full.metadata.duration == reduced.metadata.duration && full.metadata.loop == reduced.metadata.loop,
      let children = turning(full.layers, into: reduced.layers)
    else { return nil }
    return ReducedMotionPoses(pose: nil, children: children)
  }

  private static func turning(_ full: [Layer], into reduced: [Layer]) -> [ReducedMotionPoses]? {
    guard full.count == reduced.count else { return nil }
    var poses: [ReducedMotionPoses] = []
    for index in full.indices {
      guard let pose = turning(full[index], into: reduced[index]) else { return nil }
      poses.append(pose)
    }
    return poses
  }

  private static func turning(_ full: Layer, into reduced: Layer) -> ReducedMotionPoses? {
    guard full.looksLike(reduced), let children = turning(full.children, into: reduced.children) else { return nil }

    if full.placement.runsLike(reduced.placement) { return ReducedMotionPoses(pose: nil, children: children) }
    guard !reduced.placement.isAnimated else { return nil }
    return ReducedMotionPoses(pose: reduced.placement.transform(at: 0), children: children)
  }
}

extension Layer {
  /// Whether the two layers are alike, leaving aside their placements and their children.
  fileprivate func looksLike(_ other: Layer) -> Bool {
    guard opacityRole == other.opacityRole, blend == other.blend, opacity.runsLike(other.opacity),
      effects.elementsEqual(other.effects, by: { $0.runsLike($1) })
    else { return false }

    switch (content, other.content) {
    case (.shape(let own), .shape(let theirs)): return own.runsLike(theirs)
    case (.image(let own), .image(let theirs)): return own == theirs
    case (.shape, _), (_, .shape), (.image, _), (_, .image): return false
    default: return true
    }
  }
}

extension Animated where Self: Equatable {
  /// Whether the two are built alike, and each pair of their signals takes the same values.
  fileprivate func runsLike(_ other: Self) -> Bool {
    if self == other { return true }
    let isBuiltAlike = mapSignals { _ in 0 } == other.mapSignals { _ in 0 }
    return isBuiltAlike && signals.elementsEqual(other.signals) { $0.runsLike($1) }
  }
}

extension Signal {
  /// Where to sample a stretch of motion. The fractions are uneven, so that no symmetry hides a difference.
  private static let sampledFractions: [Double] = [0.03, 0.26, 0.49, 0.72, 0.95]
  /// Values that differ by less are the same but for rounding errors.
  private static let roundingError: Double = 1e-9

  /// Whether the two take the same values, judged by a few samples of each piece.
  fileprivate func runsLike(_ other: Signal) -> Bool {
    if self == other { return true }
    guard isAnimated && other.isAnimated else { return false }

    var agrees = true
    Signal.forEachStretch(of: [self, other]) { pieces, start, end in
      // The last stretch has no end, but nothing moves in it.
      let isMoving = pieces[0].curve != nil || pieces[1].curve != nil
      for fraction in isMoving ? Signal.sampledFractions : [0] where agrees {
        let time = isMoving ? start + (end - start) * fraction : start
        agrees = abs(pieces[0].value(at: time) - pieces[1].value(at: time)) < Signal.roundingError
      }
    }
    return agrees
  }
}
