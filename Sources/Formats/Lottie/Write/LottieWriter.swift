import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Writes Lottie, in the subset that players agree on. docs/formats.md has the rules.
///
/// After keying, the passes in `Passes/` work around players' faults, `Layers/` sorts the nodes into Lottie's layers, and
/// `Printing/` writes them. `Losses/` reports what no file can work around.
package enum LottieWriter {
  /// What Lottie cannot hold, and what some player draws differently.
  package static let lossKinds: [Loss.Kind] =
    LossRule.nodeRules.map(\.kind) + LossRule.imageRules.map(\.kind) + LossRule.blendRules.map(\.kind)
    + LossRule.shapeRules.map(\.kind) + [.loopCount, .nudgedEasing]

  private static let plan: KeyingPlan = .init(
    opacity: .onPaints,
    shapePasses: [
      .hideFlatEllipses, .choicesToSwitchedPaints, .angularGradientsToWedges, .splitTrimmedPaints,
      .trimmedRectsToPaths, .splitWrappedTrims, .splitTrimmedContours, .liftDashOffsets,
    ],
    placementPasses: [.foldIdleAnchors, .splitIndependentMotions, .simplifyUprightMatrices, .decomposeMatrices],
    encoding: TrackEncoding(timeUnit: .seconds(FrameClock.frameLength), colors: .bytes, hasPeriods: false))

  package static func write(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) -> WrittenFile {
    write(try keyed(composition, options: settings.keying), isPretty: settings.isPretty, isSticker: false)
  }

  static func keyed(_ composition: Composition, options: KeyingOptions) throws(Diagnostic) -> KeyedComposition {
    var keyed = try keyedWithVisibleDots(composition, options: options.withOneAppearance)
    StrokeUnits.refine(in: &keyed)
    return keyed
  }

  static func write(_ keyed: KeyedComposition, isPretty: Bool, isSticker: Bool) -> WrittenFile {
    let printer = LottiePrinter(file: keyed, isPretty: isPretty, isSticker: isSticker)
    let bytes = JSONWriter.file(pretty: isPretty) { printer.addRoot(to: &$0) }

    var losses = LossFinder.losses(in: keyed)
    if let loss = printer.easings.loss { losses.append(loss) }
    return WrittenFile(bytes: bytes, losses: losses)
  }

  /// Lengthening a dot moves its ends. If the keys leave too little of the tolerance for that, they are made again.
  private static func keyedWithVisibleDots(
    _ composition: Composition, options: KeyingOptions
  ) throws(Diagnostic) -> KeyedComposition {
    var keyed = try composition.keyed(for: plan, options: options)
    let dots = DotLengthening(tolerance: options.tolerance)
    guard dots.isNeeded(in: keyed) else { return keyed }

    if keyed.error + dots.reach > options.tolerance {
      var tighter = options
      tighter.tolerance -= dots.reach
      keyed = try composition.keyed(for: plan, options: tighter)
    }
    dots.apply(to: &keyed)
    return keyed
  }
}
