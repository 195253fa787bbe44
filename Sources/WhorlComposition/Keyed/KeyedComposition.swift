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
  package var id: String?
  package var position: Track?
  package var rotation: Track?
  package var scale: Track?
  package var anchor: Track?
  /// Six constant numbers.
  package var matrix: Track?
  package var opacity: Track?
  package var opacityRole: OpacityRole = .multiplied
  /// An index into the paths, only on a group.
  package var clip: (path: Int, rule: FillRule)?
  /// Set on a node that only one appearance shows.
  package var appearance: Appearance?
  /// What replaces its transform under reduced motion.
  package var calmPose: Transform?
  package var children: [KeyedNode] = []
  package var shape: KeyedShape?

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

/// A property's values, already rounded: printed with `decimals` decimals, they lose nothing more.
package struct Track: Equatable, Sendable {
  /// The constant or, beside keys, the value at the poster.
  package var still: [Double]
  /// At least two. Times are seconds, and lie on a grid of `timeDecimals` decimals in the format's unit of time.
  package var keys: Keys?
  /// The keys repeat with this period from time 0.
  package var period: Double?
  package var decimals: Int
  package var timeDecimals: Int = 0
  /// The worst error after rounding, in the property's own units.
  package var error: Double = 0
  /// How many pixels one unit moves a drawn point at most; nil for opacity, colour and the like.
  package var lever: Double?
  /// What the keys follow, one signal for each component. Empty for a constant or a track of paths.
  package var exact: [Signal] = []

  package init(still: [Double], decimals: Int) {
    self.still = still
    self.decimals = decimals
  }

  package var isAnimated: Bool { keys != nil }

  /// Equal tracks print alike.
  package static func == (a: Track, b: Track) -> Bool { a.still == b.still && a.keys == b.keys && a.period == b.period }
}
