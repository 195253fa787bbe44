import WhorlGeometry
import WhorlRecording
import WhorlScene
import WhorlSupport

extension Recording {
  /// Beyond this, a number has too few decimals left to describe any motion.
  private static let largestNumber: Double = 1e13

  /// Refuses a recording that cannot be played. All other code relies on these checks.
  func check() throws(Diagnostic) {
    guard hasSoundTree && hasSoundTracks else {
      throw .error("the program's report of its motion is damaged", hint: "record it again")
    }
    guard Scene.canvasSizes.contains(size.x) && Scene.canvasSizes.contains(size.y) else {
      throw .error("the view has no size that a canvas could have", hint: "give it one with --size WxH")
    }
    guard hasUsableNumbers else {
      throw .error(
        "the view draws with a number that is infinite, far too large, or not a number",
        hint: "look for a division by zero")
    }
  }

  /// Whether no layer lies inside itself.
  private var hasSoundTree: Bool {
    let children = layers.flatMap(\.children)
    return !layers.isEmpty && Set(children).count == children.count
      && children.allSatisfy(layers.indices.dropFirst().contains)
  }

  private var hasSoundTracks: Bool {
    let uses = layers.flatMap(\.trackUses) + (backdrop?.trackUses ?? [])
    let areUsesSound = uses.allSatisfy {
      tracks.indices.contains($0.id.index) && self[$0.id].initial.count >= $0.count
    }
    let areChangesSound = tracks.allSatisfy { track in
      track.changes.allSatisfy {
        $0.target.count == track.initial.count && ($0.animation.map(animations.indices.contains) ?? true)
      }
    }
    return areUsesSound && areChangesSound && layers.compactMap(\.pathTrack).allSatisfy(pathTracks.indices.contains)
      && pathTracks.flatMap(\.inputs).allSatisfy { tracks.indices.contains($0.index) }
  }

  private var hasUsableNumbers: Bool {
    func isUsable(_ number: Double) -> Bool { abs(number) < Self.largestNumber }
    func isDrawable(_ path: Path) -> Bool {
      path.contours.allSatisfy { $0.points.allSatisfy { isUsable($0.length) } }
    }

    let areTracksUsable = tracks.allSatisfy { track in
      track.initial.allSatisfy(isUsable)
        && track.changes.allSatisfy { isUsable($0.time) && $0.target.allSatisfy(isUsable) }
    }
    let areLayersUsable = layers.allSatisfy { layer in
      switch layer.content {
      case .shape(let shape), .clip(let shape):
        if case .path(let path) = shape.outline, !isDrawable(path) { return false }
        return shape.paint?.offsets.allSatisfy(isUsable) ?? true
      default:
        return true
      }
    }
    return areTracksUsable && areLayersUsable
      && pathTracks.allSatisfy { isDrawable($0.initial) && $0.changes.allSatisfy { isDrawable($0.path) } }
  }
}
