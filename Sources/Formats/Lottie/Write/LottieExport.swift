import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Lottie, in the subset that players agree on. docs/formats.md has the rules.
package enum LottieExport {
  /// The format has one appearance, so asking for both gives the light one.
  package static func bytes(
    of composition: Composition, settings: ExportSettings, warnings: inout [Diagnostic]
  ) throws(Diagnostic) -> [UInt8] {
    var capabilities: Capabilities = Capabilities(
      opacity: .onPaint, trim: .singleContour, timeUnit: .seconds(1 / LottieClock.rate))
    (capabilities.hasMatrix, capabilities.hasPathChoices, capabilities.hasPeriods) = (false, false, false)
    var options: KeyingOptions = settings.keying
    options.appearance = options.appearance ?? .light
    var keyed: KeyedComposition = try composition.keyed(for: capabilities, options: options, warnings: &warnings)
    let dots: LottieDots = LottieDots(tolerance: options.tolerance)
    if dots.areIn(keyed) {
      if keyed.error + dots.reach > options.tolerance {
        var repeated: [Diagnostic] = []
        options.tolerance -= dots.reach
        keyed = try composition.keyed(for: capabilities, options: options, warnings: &repeated)
      }
      dots.lengthen(in: &keyed)
    }
    LottieUnits.refine(in: &keyed)
    warnings += LottieShortfalls(of: keyed).warnings
    let printer: LottiePrinter = LottiePrinter(file: keyed, isPretty: settings.isPretty)
    var json: JSONWriter = JSONWriter(pretty: settings.isPretty)
    json.object { printer.root(&$0) }
    if let warning: Diagnostic = printer.easings.warning { warnings.append(warning) }
    return json.bytes + [0x0A]
  }
}
