import WhorlGeometry
import WhorlSignal

/// A composition as keys, fitted and rounded for one format. A back end only prints it.
///
/// A property that is nil has its default. Nothing here is invisible throughout, and no key lies beyond the duration.
package struct KeyedComposition {
  package var header: Header
  package var nodes: [KeyedNode]
  /// Each distinct outline once.
  package var paths: [RoundedPath]
  package var tolerance: Double
  /// The furthest that a drawn point strays, in pixels: each track's measured error, added up along each lineage.
  package var error: Double
}

/// A group or one shape, placed by translate(`position`) · rotate(`rotation`) · scale(`scale`) · translate(−`anchor`)
/// · `matrix`.
package final class KeyedNode {
  @exclusivity(unchecked) package var id: String?
  /// It may be the child of several nodes.
  @exclusivity(unchecked) package var isShared: Bool = false
  @exclusivity(unchecked) package var position: Track?
  @exclusivity(unchecked) package var rotation: Track?
  @exclusivity(unchecked) package var scale: Track?
  @exclusivity(unchecked) package var anchor: Track?
  /// Six constant numbers.
  @exclusivity(unchecked) package var matrix: Track?
  @exclusivity(unchecked) package var opacity: Track?
  @exclusivity(unchecked) package var opacityRole: OpacityRole = .multiplied
  /// An index into the paths, only on a group.
  @exclusivity(unchecked) package var clip: (path: Int, rule: FillRule)?
  /// Set on a node that only one appearance shows.
  @exclusivity(unchecked) package var appearance: Appearance?
  /// What replaces its transform under reduced motion.
  @exclusivity(unchecked) package var calmPose: Transform?
  @exclusivity(unchecked) package var children: [KeyedNode] = []
  @exclusivity(unchecked) package var shape: KeyedShape?

  package init() {}

  /// Every track of this node, by its name in the keyframe format.
  package var tracks: [(property: String, track: Track)] {
    let own: KeyValuePairs<String, Track?> = [
      "position": position, "rotation": rotation, "scale": scale, "anchor": anchor, "opacity": opacity,
    ]
    return own.compactMap { name, track in track.map { (name, $0) } } + (shape?.tracks ?? [])
  }
}

package struct RoundedPath: Hashable, Sendable {
  package var path: Path
  package var decimals: Int
}
