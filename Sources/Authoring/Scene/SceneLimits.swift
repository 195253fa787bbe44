import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlSignal
import WhorlSupport

/// Counts what a scene draws and how much it moves, so that a runaway scene is refused before the work is done.
package final class SceneLimits {
  /// The most shapes and glyphs that a scene may draw.
  private static let shapeLimit: Int = 100_000
  /// The most bytes that the different images of a scene may have together.
  private static let imageByteLimit: Int = 30_000_000

  private let limiter: WorkLimiter
  private var shapeCount: Int = 0
  private var pointCount: Int = 0
  private var stackPieceCount: Int = 0
  private var images: Set<Bitmap> = []
  private var imageByteCount: Int = 0

  /// The timeline's own motion has been counted by `limiter` already, and counts against the same limit.
  package init(limiter: WorkLimiter) {
    self.limiter = limiter
  }

  /// The error has no place. Layout gives it that of the node that is being drawn.
  package func chargeShapes(_ count: Int) throws(Diagnostic) {
    shapeCount += count
    guard shapeCount <= Self.shapeLimit else {
      throw .error(
        "the scene draws more than the limit of \(Self.shapeLimit) shapes, petals and glyphs",
        hint: "use fewer petals, less text or a smaller repeat")
    }
  }

  /// The error has no place, as for `chargeShapes`.
  package func chargePoints(_ count: Int) throws(Diagnostic) {
    pointCount += count
    guard pointCount <= Composition.pointLimit * Path.pointsPerSegment else {
      throw .error(
        "the scene's paths have more than the limit of \(Composition.pointLimit) points in all",
        hint: "simplify the drawing, or repeat it less")
    }
  }

  /// An image is written once, however often it is shown. The error has no place, as for `chargeShapes`.
  func charge(_ image: Bitmap) throws(Diagnostic) {
    if images.insert(image).inserted { imageByteCount += image.bytes.count }
    guard imageByteCount <= Self.imageByteLimit else {
      throw .error(
        "the scene's images are larger than the limit of \(Self.imageByteLimit / 1_000_000) MB in all",
        hint: "scale them down, or save photos as JPEG")
    }
  }

  /// Counts a further copy of a layer, with its masks. The error has no place, as for `chargeShapes`.
  func charge(copyOf layer: Layer) throws(Diagnostic) {
    try chargeShapes(1)
    try chargePoints(layer.shape?.outline.pointCount ?? 0)
    for child in layer.children { try charge(copyOf: child) }
    for case .mask(let mask) in layer.effects { try charge(copyOf: mask.content) }
  }

  /// Counts a layer that was read from a file, with its images. The error has no place, as for `chargeShapes`.
  package func charge(importOf layer: Layer) throws(Diagnostic) {
    try charge(copyOf: layer)
    try chargeImages(in: layer)
  }

  private func chargeImages(in layer: Layer) throws(Diagnostic) {
    if case .image(let image) = layer.content { try charge(image) }
    for child in layer.children { try chargeImages(in: child) }
    for case .mask(let mask) in layer.effects { try chargeImages(in: mask.content) }
  }

  /// Counts the pieces of a stack's length, which its members take on.
  func chargeStack(_ signal: Signal, copies: Int = 1, at place: SourceLocation?) throws(Diagnostic) {
    stackPieceCount += signal.pieceCount * copies
    guard stackPieceCount <= WorkLimiter.pieceLimit else {
      throw .error(
        "children that change size move each other in their stacks more than the limit of \(WorkLimiter.pieceLimit) times",
        at: place, hint: "animate their scale instead, which moves no other child, or give each a position")
    }
  }

  /// Counts keys that a figure makes for itself. The error has no place, as for `chargeShapes`.
  func chargeKeys(_ count: Int) throws(Diagnostic) {
    try limiter.charge(pieces: count)
  }

  /// Counts motion that is passed on to something else, which then needs keys of its own for it.
  func chargeMotion(of signal: Signal, copies: Int = 1, at place: SourceLocation? = nil) throws(Diagnostic) {
    do {
      try limiter.charge(pieces: signal.pieceCount * copies)
    } catch {
      throw error.placed(at: place)
    }
  }
}
