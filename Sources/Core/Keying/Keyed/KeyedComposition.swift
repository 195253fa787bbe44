import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// A composition as keys, fitted and rounded for one format. A back end only prints it.
///
/// A property that is nil has its default. Nothing here is invisible throughout, and no key lies beyond the duration.
package struct KeyedComposition {
  package var metadata: Metadata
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
  struct Tracks { var position, rotation, scale, anchor, matrix, opacity: Track? }

  package let id: String?
  /// It may be the child of several nodes.
  package let isShared: Bool
  package let position: Track?
  package let rotation: Track?
  @exclusivity(unchecked) package var scale: Track?
  @exclusivity(unchecked) package var anchor: Track?
  /// Six constant numbers.
  package let matrix: Track?
  package let opacity: Track?
  package let opacityRole: OpacityRole
  /// An index into the paths, only on a group.
  package let clip: (path: Int, rule: FillRule)?
  /// Set on a node that only one appearance shows.
  package let appearance: Appearance?
  /// What replaces its transform under reduced motion.
  package let calmPose: Transform?
  package let children: [KeyedNode]
  @exclusivity(unchecked) package var shape: KeyedShape?

  init(for layer: Layer, tracks: Tracks, clip: (path: Int, rule: FillRule)?, shape: KeyedShape?, children: [KeyedNode])
  {
    (id, isShared, opacityRole) = (layer.id, layer.isShared, layer.opacityRole)
    (position, rotation, scale) = (tracks.position, tracks.rotation, tracks.scale)
    (anchor, matrix, opacity) = (tracks.anchor, tracks.matrix, tracks.opacity)
    (appearance, calmPose) = (layer.appearance, layer.calmPose)
    (self.clip, self.shape, self.children) = (clip, shape, children)
  }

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
