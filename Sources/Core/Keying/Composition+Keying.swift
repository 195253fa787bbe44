import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Composition {
  /// Turns exact motion into rounded keys, in three steps:
  ///
  /// 1. `Lowering` runs the plan's passes, which rewrite what the format cannot say.
  /// 2. `Sensitivity` finds how far each property moves drawn points.
  /// 3. `Keyer` divides the tolerance accordingly, and fits and rounds each property within its part.
  ///
  /// A `fitter` that has keyed a variant of the same scene saves work, since it remembers its fits.
  package func keyed(
    for plan: KeyingPlan, options: KeyingOptions, fitter: Fitter? = nil
  ) throws(Diagnostic) -> KeyedComposition {
    let source = options.frozenAt.map(frozen) ?? self

    var lowering = Lowering(plan: plan, options: options, metadata: source.metadata)
    let layers = try lowering.lower(source.layers)

    let trackMaker = TrackMaker(
      fitter: fitter ?? Fitter(linearOnly: !plan.encoding.hasEasing), encoding: plan.encoding,
      metadata: source.metadata, cuts: options.cuts)
    var keyer = Keyer(trackMaker: trackMaker, tolerance: options.tolerance)
    var nodes: [KeyedNode] = []
    for layer in layers {
      let sensitivity = Sensitivity(of: layer)
      guard sensitivity.isWithinLimits else { throw .tooLarge(layerID: layer.id) }
      nodes.append(try keyer.topNode(for: layer, sensitivity: sensitivity))
    }

    var metadata = source.metadata
    if metadata.reachesBeyondCanvas {
      let canvas = Rect(min: .zero, max: metadata.size)
      metadata.reachesBeyondCanvas = !layers.allSatisfy { canvas.holds($0.placedBounds) }
    }
    return KeyedComposition(
      metadata: metadata, nodes: nodes, paths: keyer.paths.all, images: keyer.images,
      tolerance: options.tolerance,
      error: keyer.worstError)
  }
}

extension Diagnostic {
  static let tooManyKeys: Diagnostic = .error(
    "the export needs more than the limit of \(Fitter.keyLimit) keys",
    hint: "raise --tolerance, shorten the scene, or let a short scene loop")

  init(_ refusal: Fitter.Refusal) {
    switch refusal {
    case .tooManyKeys:
      self = .tooManyKeys
    case .tooMuchWork:
      self = .error(
        "fitting keys to the motion needs more than the limit of \(Fitter.workLimit) calculations",
        hint: "raise --tolerance, or let fewer animations overlap on gradients, paths, trims and stacks")
    }
  }

  fileprivate static func tooLarge(layerID: String?) -> Diagnostic {
    let drawing = layerID.map { "the drawing of \($0.quoted)" } ?? "the drawing"
    return .error("\(drawing) reaches beyond the limit of 1,000,000,000 px", hint: "check its scales and sizes")
  }
}
