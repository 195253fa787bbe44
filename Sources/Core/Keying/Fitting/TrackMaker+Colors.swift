import WhorlSignal
import WhorlSupport

extension TrackMaker {
  /// Rounding to whole levels costs up to half a level, so the fit gets a little under the other half.
  private static let byteFitPart: Double = 0.48
  /// With fractions, the fit gets nearly all of the tolerance.
  private static let fractionFitPart: Double = 0.95
  /// A constant colour is kept this exact until it is rounded to whole levels.
  private static let constantByteTolerance: Double = 1e-5
  /// A constant colour in fractions gets three decimals, which tell all 256 levels apart.
  private static let constantFractionTolerance: Double = 0.00051
  private static let byteDecimals: Int = 4

  /// How far a colour's channels may stray. Where alpha is among them, they are held to what is left for opacity.
  func colorTolerance(within remaining: RemainingTolerance) -> Double {
    switch encoding.colors {
    case .bytes: RemainingTolerance.colorLevel
    case .fractionsWithAlpha: remaining.opacity
    }
  }

  /// A track of red, green and blue, or of any number of colours with alpha as their fourth channel.
  func colorTrack(_ channels: [Signal], tolerance: Double) throws(Diagnostic) -> Track {
    let isAnimated = channels.contains { $0.isAnimated }
    switch encoding.colors {
    case .fractionsWithAlpha:
      let constantTolerance = min(tolerance, Self.constantFractionTolerance)
      return try track(
        channels, in: .fractions, tolerance: isAnimated ? tolerance * Self.fractionFitPart : constantTolerance)

    case .bytes:
      let fitted = try track(
        channels, in: .fractions, tolerance: isAnimated ? tolerance * Self.byteFitPart : Self.constantByteTolerance)
      var track = fitted.mapNumbers { numbers, index in
        let isAlpha = channels.count > 3 && index % 4 == 3
        return isAlpha ? numbers[index].rounded(decimals: Self.byteDecimals) : (numbers[index] * 255).rounded() / 255
      }
      track.decimals = Self.byteDecimals
      track.error += RemainingTolerance.colorLevel / 2
      return track
    }
  }
}
