import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal
import WhorlSupport

/// What a file shows to viewers who ask for less motion.
package enum ReducedMotion {
  case keep
  case poster
  /// Another compile of the same scene.
  case timeline(Composition)
}

/// Animated SVG: SMIL, with no script and no outside resource.
///
/// Attributes hold the poster in the light appearance, so the file is right where nothing animates or styles are
/// stripped. The style sheet only adds the dark appearance and reduced motion.
package enum SVGExport {
  private static let capabilities: Capabilities = Capabilities(opacity: .inherited, trim: .dashes, timeUnit: .fraction)

  package static func bytes(
    of source: Composition, reducedMotion: ReducedMotion, settings: ExportSettings, warnings: inout [Diagnostic]
  ) throws(Diagnostic) -> [UInt8] {
    var (composition, options): (Composition, KeyingOptions) = (source, settings.keying)
    let isInteractive: Bool = settings.isInteractive && options.frozenAt == nil
    if isInteractive {
      options.cuts = try SVGClicks.starts(of: composition.metadata)
      // The picture waits just before its first step.
      (composition.metadata.poster, composition.metadata.loop) = (max(0, options.cuts[0] - 1e-8), .once)
    }
    var calm: (composition: Composition, options: KeyingOptions)?
    if case .timeline(let other) = reducedMotion, options.frozenAt == nil {
      // Where the other timeline only holds things still, a few style rules say so. Otherwise it is drawn as well.
      if let poses: [ObjectIdentifier: Transform] = source.poses(matching: other) {
        options.calmPoses = poses
      } else if !isInteractive {
        calm = (other, options)
      } else {
        warnings.append(
          .warning(
            "an interactive SVG cannot hold this scene's reduced motion, so all viewers get the full one",
            hint: "export a second file with --reduce-motion"))
      }
    }
    let fitter: Fitter = Fitter()
    let keyed: KeyedComposition = try composition.keyed(
      for: capabilities, options: options, fitter: fitter, warnings: &warnings)
    let document: SVGDocument = try SVGDocument(idPrefix: settings.idPrefix)
    let clicks: SVGClicks? = isInteractive ? SVGClicks(starts: options.cuts, of: keyed, in: document) : nil
    let builder: SVGBuilder = SVGBuilder(keyed, in: document, clicks: clicks)
    // Motion that a viewer starts by a click is asked for.
    if case .poster = reducedMotion, !isInteractive {
      builder.freezesByStyle = keyed.nodes.allSatisfy(\.freezesByStyle)
      options.frozenAt = composition.metadata.poster
      if !builder.freezesByStyle { calm = (composition, options) }
    }
    var body: [Element] = builder.elements()
    if let calm: (composition: Composition, options: KeyingOptions) {
      var repeated: [Diagnostic] = []
      let other: KeyedComposition = try calm.composition.keyed(
        for: capabilities, options: calm.options, fitter: fitter, warnings: &repeated)
      body = [
        Element("g", children: body),
        Element("g", ["display": "none"], children: SVGBuilder(other, in: document, clicks: nil).elements()),
      ]
      document.style(body[0], when: .reducedMotion) { $0.add(literal: "display:none") }
      document.style(body[1], when: .reducedMotion) { $0.add(literal: "display:inline") }
    }
    SVGSharing.share(among: &body, in: document, sharesMotion: !isInteractive)
    if let clicks: SVGClicks { body += clicks.targets }
    return try document.bytes(metadata: keyed.metadata, body: body, pretty: settings.isPretty)
  }
}

extension KeyedNode {
  /// Whether all that is animated in here is a CSS property in every browser, which `!important` can then hold still.
  fileprivate var freezesByStyle: Bool {
    guard let shape: KeyedShape else { return children.allSatisfy(\.freezesByStyle) }
    func isFixed(_ paint: KeyedPaint?) -> Bool {
      guard let paint: KeyedPaint, let gradient: KeyedPaint.Gradient = paint.gradient else { return true }
      return !(paint.color.isAnimated || gradient.start.isAnimated || gradient.end.isAnimated)
    }
    guard isFixed(shape.fill) && isFixed(shape.stroke) && shape.blur?.isAnimated != true else { return false }
    switch shape.outline {
    case .ellipse(let track), .path(let track): return !track.isAnimated
    case .rect(let size, let radius): return !size.isAnimated && radius?.isAnimated != true
    }
  }
}
