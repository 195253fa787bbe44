import WhorlSupport

// The rules for values that leave the range in which all players draw them alike.
extension Checker {
  /// A segment with more frames than this comes close enough to its extremes at one of them.
  private static let mostFramesToSample: Double = 64
  private static let rangeFix: String = "keep the values, and any overshoot of their easing, in range"

  /// The range of progress that rlottie shows of an easing. It draws only whole frames, and only while the layer lasts.
  ///
  /// `overshoot` is the easing's whole range, and `times` are those of its two keyframes.
  func progressAtFrames(
    of easing: PlayerEasing, overshoot: ClosedRange<Double>, during times: ClosedRange<Double>
  ) -> ClosedRange<Double> {
    let first = max(times.lowerBound, layerFrames.start).rounded(.up)
    let last = min(times.upperBound, layerFrames.end).rounded(.down)
    guard first <= last else { return 0...1 }
    guard last - first <= Self.mostFramesToSample else { return overshoot }

    var lowest = 0.0
    var highest = 1.0
    for step in 0...Int(last - first) {
      let time = (first + Double(step) - times.lowerBound) / (times.upperBound - times.lowerBound)
      let progress = easing.progress(at: time)
      lowest = min(lowest, progress)
      highest = max(highest, progress)
    }
    return lowest...highest
  }

  mutating func checkRange(of property: JSONView, _ quantity: Quantity, _ summary: ValueSummary) {
    guard let range = quantity.safeRange else { return }
    let isTooLow = summary.lowest < range.lowerBound
    let showsInRLottie = isTooLow || summary.highest > range.upperBound
    let lowestEver = min(summary.lowest, summary.lowestBetweenFrames)
    let showsInCanvas = quantity == .opacity && lowestEver < range.lowerBound
    guard showsInRLottie || showsInCanvas else { return }

    let extreme = isTooLow || showsInCanvas ? lowestEver : summary.highest
    let detail = "it reaches \(extreme.rounded(decimals: 3).plain)"
    let (severity, message, players) = rangeFault(quantity, summary, inRLottie: showsInRLottie, inCanvas: showsInCanvas)
    findings.add(severity, property, message, for: players, detail: detail, fix: Self.rangeFix)
    if quantity == .color && summary.looksLikeBytes { hasColorsAsBytes = true }
  }

  private func rangeFault(
    _ quantity: Quantity, _ summary: ValueSummary, inRLottie: Bool, inCanvas: Bool
  ) -> (Diagnostic.Severity, String, Players) {
    let canvasFault = "lottie-web's canvas renderer draws it opaque"
    switch quantity {
    case .opacity where !inRLottie:
      return (.error, "the opacity falls below 0, so \(canvasFault)", .lottieWeb)
    case .opacity where inCanvas:
      return (
        .error, "the opacity leaves 0 to 100, so rlottie wraps it round and \(canvasFault)", [.rlottie, .lottieWeb]
      )
    case .opacity:
      return (.error, "the opacity leaves 0 to 100, so rlottie wraps it round", .rlottie)
    case .color where summary.looksLikeBytes && predatesUnitColors:
      return (.error, "the colour leaves 0 to 1, so rlottie and ThorVG draw another", [.rlottie, .thorVG])
    case .color where summary.looksLikeBytes:
      let players: Players = [.lottieWeb, .rlottie, .thorVG]
      return (.error, "the colour leaves 0 to 1, so lottie-web, rlottie and ThorVG draw another", players)
    case .color:
      return (.error, "the colour leaves 0 to 1, so rlottie wraps it round", .rlottie)
    case .trim where summary.lowest > -quantity.visibleStep:
      return (.warning, "the trim falls just below 0, where rlottie draws a speck", .rlottie)
    case .trim:
      return (.error, "the trim falls below 0, so rlottie draws it backward", .rlottie)
    default:
      return (.warning, "the size falls below 0, and rlottie then draws nothing", .rlottie)
    }
  }
}
