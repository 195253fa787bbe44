import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Turns lowered layers into keyed nodes, handing the tolerance down the tree.
///
/// A drawn point strays by at most the sum of the errors of every property above it. So each property takes its part of
/// what is left (see `RemainingTolerance`), its measured error is subtracted, and the children get the rest.
struct Keyer {
  /// The tracks of one layer's terms.
  struct Tracks {
    fileprivate var all: [(property: Sensitivity.Term.Property, track: Track)] = []

    subscript(property: Sensitivity.Term.Property) -> Track? {
      all.firstIndex { $0.property == property }.map { all[$0].track }
    }
  }

  /// A shared layer's node, and the least tolerance that it is good for.
  private struct SharedNode {
    let node: KeyedNode
    let needs: RemainingTolerance
  }

  /// A shared layer is fitted within this part of the tolerance, so that it also serves instances that have less left.
  private static let sharedPart: Double = 0.9
  /// `visibilityTolerance` may tighten a tolerance by at most this factor.
  private static let mostTightening: Double = 100
  /// Within a half, a morph's index stays whole, and none of its jumps is smoothed over.
  private static let largestWeightTolerance: Double = 0.4
  /// A moving dash is held to this many steps of its travel.
  private static let leastDashSteps: Double = 8

  let trackMaker: TrackMaker
  /// In pixels, for the whole picture.
  let tolerance: Double
  var paths: PathTable = .init()
  private(set) var images: [Bitmap] = []
  private var imageIndices: [Bitmap: Int] = [:]
  var gradientStops: StopsCache = .init()
  /// The largest sum of errors along any branch so far, in pixels.
  private(set) var worstError: Double = 0
  /// The latest node of each shared layer.
  private var sharedNodes: [ObjectIdentifier: SharedNode] = [:]

  init(trackMaker: TrackMaker, tolerance: Double) {
    self.trackMaker = trackMaker
    self.tolerance = tolerance
  }

  mutating func topNode(for layer: LoweredLayer, sensitivity: Sensitivity) throws(Diagnostic) -> KeyedNode {
    try node(for: layer, sensitivity: sensitivity, within: RemainingTolerance(pixels: tolerance))
  }

  mutating func node(
    for layer: LoweredLayer, sensitivity: Sensitivity, within inherited: RemainingTolerance, isShared: Bool = false
  ) throws(Diagnostic) -> KeyedNode {
    var remaining = inherited
    let opacity = try opacityTrack(layer.opacity, fadeCount: sensitivity.fadeCount, within: remaining)
    remaining.opacity -= opacity?.error ?? 0

    let tracks = try tracks(for: sensitivity, of: layer, within: &remaining)
    remaining.magnification *= sensitivity.scaleFactor
    let effect = try effect(of: layer, sensitivity: sensitivity, within: remaining)

    let content: KeyedNode.Content
    switch layer.content {
    case .shape(let shape):
      content = .shape(try keyed(shape.shape, tracks: tracks, bounds: sensitivity.shapeBounds, within: &remaining))
      worstError = max(worstError, tolerance - remaining.pixels)
    case .image(let bitmap, let opacity):
      content = .image(try keyed(bitmap, opacity: opacity, within: remaining))
      worstError = max(worstError, tolerance - remaining.pixels)
    case .group(let layers):
      var children: [KeyedNode] = []
      children.reserveCapacity(layers.count)
      for index in layers.indices {
        children.append(try node(for: layers[index], sensitivity: sensitivity.children[index], within: remaining))
      }
      content = .group(children)
    case .instance(let shared):
      content = .group([try node(for: shared, within: remaining)])
    }

    let placement = KeyedPlacement(
      position: tracks[.position]?.unless(0), rotation: tracks[.rotation]?.unless(0), scale: tracks[.scale]?.unless(1),
      anchor: tracks[.anchor]?.unless(0), matrix: tracks[.matrix])
    return KeyedNode(
      id: layer.id, isShared: isShared, placement: placement, opacity: opacity, opacityRole: layer.opacityRole,
      effect: effect, appearance: layer.appearance, reducedMotionPose: layer.reducedMotionPose, content: content)
  }

  private mutating func node(
    for shared: SharedLoweredLayer, within remaining: RemainingTolerance
  ) throws(Diagnostic) -> KeyedNode {
    let errorAbove = tolerance - remaining.pixels
    if let known = sharedNodes[ObjectIdentifier(shared)], remaining.covers(known.needs) {
      worstError = max(worstError, errorAbove + known.needs.pixels)
      return known.node
    }

    var sharedTolerance = remaining
    sharedTolerance.pixels *= Keyer.sharedPart
    let (node, usedPixels) = try measuredNode(for: shared, within: sharedTolerance)
    worstError = max(worstError, errorAbove + usedPixels)

    var needs = sharedTolerance
    needs.pixels = usedPixels
    sharedNodes[ObjectIdentifier(shared)] = SharedNode(node: node, needs: needs)
    return node
  }

  /// The shared layer's node, and the most pixels of `available` that any shape in it used. `worstError` stays as it is.
  private mutating func measuredNode(
    for shared: SharedLoweredLayer, within available: RemainingTolerance
  ) throws(Diagnostic) -> (node: KeyedNode, usedPixels: Double) {
    let worstElsewhere = worstError
    defer { worstError = worstElsewhere }

    worstError = 0
    let node = try node(for: shared.layer, sensitivity: shared.sensitivity, within: available, isShared: true)
    return (node, max(0, worstError - tolerance + available.pixels))
  }

  /// Fits each property that moves points, and subtracts its error.
  private func tracks(
    for sensitivity: Sensitivity, of layer: LoweredLayer, within remaining: inout RemainingTolerance
  ) throws(Diagnostic) -> Tracks {
    var tracks = Tracks()
    tracks.all.reserveCapacity(sensitivity.terms.count)
    var travelLeft = sensitivity.totalTravel
    for term in sensitivity.terms {
      let pixelsPerUnit = term.distancePerUnit * remaining.pixelsPerUnit
      let proportional = remaining.pixels(forTravel: term.travel, of: travelLeft) / pixelsPerUnit
      let tightest = proportional / Keyer.mostTightening
      var termTolerance = min(proportional, max(visibilityTolerance(of: term, in: layer), tightest))
      if term.property == .weights { termTolerance = min(termTolerance, Keyer.largestWeightTolerance) }

      var track = try trackMaker.track(
        term.signals, in: term.property.legalValues, tolerance: termTolerance, norm: term.norm,
        mayHavePeriod: term.property != .weights)
      track.pixelsPerUnit = pixelsPerUnit
      tracks.all.append((term.property, track))

      remaining.spend(pixels: track.error * pixelsPerUnit)
      travelLeft -= term.travel
    }
    return tracks
  }

  /// The error at which a tiny size or dash could be rounded away, and take a much larger stroke or cap with it.
  private func visibilityTolerance(of term: Sensitivity.Term, in layer: LoweredLayer) -> Double {
    switch (term.property, layer.content) {
    case (.size, .shape(let lowered)) where lowered.shape.stroke != nil:
      let smallestSides = term.signals.lazy.map(\.range.lowerBound).filter { $0 > Vector.leastSize }
      return (smallestSides.min() ?? .infinity) / 2
    case (.dashOffset, _) where term.signals[0].isAnimated:
      return term.signals[0].span / Keyer.leastDashSteps
    default:
      return .infinity
    }
  }

  /// Nil for an opacity that is always 1.
  func opacityTrack(_ signal: Signal, fadeCount: Int, within remaining: RemainingTolerance) throws(Diagnostic) -> Track?
  {
    guard signal.constant != 1 else { return nil }
    let tolerance = remaining.tolerance(forOpacity: signal, fadeCount: fadeCount)
    return try trackMaker.track([signal], in: .fractions, tolerance: tolerance).unless(1)
  }

  private mutating func keyed(
    _ bitmap: Bitmap, opacity: Signal, within remaining: RemainingTolerance
  ) throws(Diagnostic) -> KeyedImage {
    let index = imageIndices[bitmap] ?? images.count
    if index == images.count { images.append(bitmap) }
    imageIndices[bitmap] = index
    return KeyedImage(index: index, opacity: try opacityTrack(opacity, fadeCount: 1, within: remaining))
  }
}
