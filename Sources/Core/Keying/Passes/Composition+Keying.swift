import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Composition {
  /// Runs the shared passes: rewrites what the format lacks, shares out the tolerance, fits, rounds and measures.
  /// A `fitter` that has keyed a variant of the same scene spares work.
  package func keyed(
    for capabilities: Capabilities, options: KeyingOptions, fitter: Fitter? = nil, warnings: inout [Diagnostic]
  ) throws(Diagnostic) -> KeyedComposition {
    var metadata: Metadata = metadata
    if options.frozenAt != nil {
      (metadata.duration, metadata.poster, metadata.loop, metadata.markers) = (0, 0, .once, [])
    }
    let lowering: Lowering = Lowering(capabilities: capabilities, options: options, metadata: metadata)
    let lowered: [Layer] = layers.compactMap { lowering.lower($0) }
    guard !lowering.isOverworked else { throw .tooManyKeys }
    warnings += lowering.warnings
    let keying: Keying = Keying(
      maker: TrackMaker(
        fitter: fitter ?? Fitter(linearOnly: !capabilities.hasEasing), capabilities: capabilities, metadata: metadata,
        cuts: options.cuts), tolerance: options.tolerance)
    var nodes: [KeyedNode] = []
    for layer in lowered {
      layer.measureDemand()
      guard layer.demand.radius + layer.demand.center.length < 1e9, layer.demand.magnification < 1e9 else {
        throw .error(
          "the drawing\(layer.id.map { " of \($0.quoted)" } ?? "") reaches beyond the limit of 1,000,000,000 px",
          hint: "check its scales and sizes")
      }
      nodes.append(try keying.node(for: layer, budget: Budget(pixels: options.tolerance)))
    }
    return KeyedComposition(
      metadata: metadata, nodes: nodes, paths: keying.paths, tolerance: options.tolerance, error: keying.worstError)
  }
}

extension Diagnostic {
  static let tooManyKeys: Diagnostic = .error(
    "the export needs more than the limit of \(Fitter.keyLimit) keys",
    hint: "raise --tolerance, shorten the scene, or let a short scene loop")
}
