import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// The values of a hero's `mode` property.
enum HeroMode: String, CaseIterable {
  /// Both ends are fitted into one frame, which moves and changes its size.
  case scale
  /// Both ends move at their own sizes, as fixed-size views do under `matchedGeometryEffect`.
  case position
  /// Both ends stay where they are.
  case crossfade
}

/// Draws a hero: one end fades into the other while they fly together from the first's frame to the second's.
struct Flight {
  struct End {
    let node: AnimatedNode
    /// What the end draws, centred on the origin.
    let layer: Layer
    let size: Vector
    /// The centre of the end's frame, measured from the hero's.
    let center: Vector
  }

  /// Where the layer that holds both ends lies, and where each end lies within that layer.
  private struct Placements {
    var both: Placement = .identity
    var leaving: Placement = .identity
    var arriving: Placement = .identity
  }

  /// Two sizes whose cross product is smaller than this have the same proportions, but for rounding errors.
  private static let proportionTolerance: Double = 1e-9

  let hero: AnimatedNode
  let from: End
  let to: End

  private var progress: Signal { hero.number(.progress) }

  /// Every mode has the same layers, so that the exports of the modes differ little.
  func layer() throws(Diagnostic) -> Layer {
    let placements = try placements()
    let arrival = hero.fraction(.progress)
    let leaving = Layer(children: [from.layer], placement: placements.leaving, opacity: arrival.complement)
    let arriving = Layer(children: [to.layer], placement: placements.arriving, opacity: arrival)
    return Layer(children: [leaving, arriving], placement: placements.both)
  }

  private func placements() throws(Diagnostic) -> Placements {
    let travel = to.center - from.center

    switch hero.word(.mode) ?? HeroMode.scale {
    case .crossfade:
      return Placements(both: Placement(position: from.center), arriving: Placement(position: travel))
    case .position:
      return Placements(both: Placement(position: from.center + travel.scaled(by: progress)))
    case .scale:
      var placements = try scalesIntoSharedFrame()
      placements.both.position = from.center + travel.scaled(by: progress)
      return placements
    }
  }

  private func scalesIntoSharedFrame() throws(Diagnostic) -> Placements {
    let frame = (from.size + (to.size - from.size).scaled(by: progress)).clampedToZero
    let leaving = try scale(fitting: from, namedBy: .from, into: frame)
    let arriving = try scale(fitting: to, namedBy: .to, into: frame)

    guard let ratio = fixedSizeRatio else {
      return Placements(leaving: Placement(scale: leaving), arriving: Placement(scale: arriving))
    }
    // One animated scale can carry both ends, which halves the keys.
    return Placements(both: Placement(scale: leaving), arriving: Placement(scale: Vector(both: Signal(ratio))))
  }

  /// How many times larger `from` is than `to`, if they have the same proportions and neither changes its size.
  private var fixedSizeRatio: Double? {
    guard let first = from.size.constant, let second = to.size.constant,
      abs(first.cross(second)) < Self.proportionTolerance
    else { return nil }
    return first.length / second.length
  }

  private func scale(fitting end: End, namedBy property: Property, into frame: Vector) throws(Diagnostic) -> Vector {
    guard let factor = frame.scaleToFit(end.size) else {
      throw .error(
        "the end \(end.node.name) has no size to scale from", at: hero.place(of: property),
        hint: "give it a \"size\", or use the mode 'position'")
    }
    return Vector(both: factor)
  }
}
