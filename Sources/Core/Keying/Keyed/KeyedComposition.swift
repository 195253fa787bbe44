import WhorlComposition
import WhorlGeometry

/// A composition as keys, fitted and rounded for one format.
///
/// A property that is nil has its default. Nothing here is invisible throughout, and no key lies beyond the duration.
package struct KeyedComposition: Sendable {
  package let metadata: Metadata
  package var nodes: [KeyedNode]
  /// The paths that the nodes refer to by index.
  package var paths: [RoundedPath]
  /// The distinct images, which the nodes refer to by index.
  package let images: [Bitmap]
  /// The tolerance that was asked for, in pixels.
  package let tolerance: Double
  /// The furthest that a drawn point strays, in pixels: the largest sum of measured errors from the top to any shape.
  package let error: Double
}

/// A path whose coordinates lose nothing more when they are printed with `decimals` decimals.
package struct RoundedPath: Hashable, Sendable {
  package var path: Path
  package var decimals: Int
}
