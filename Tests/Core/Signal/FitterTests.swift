import Testing
import WhorlMotion
import WhorlSignal

@Suite struct FitterTests {
  /// Fits, and holds the keys to the tolerance and to the reported error, at times that the fitter did not choose.
  /// Those times find the worst error of smooth motion, so there the report must not be too high either.
  @discardableResult
  private func fit(
    _ signals: [Signal], tolerance: Double, norm: Norm = .largest, linearOnly: Bool = false, cuts: [Double] = [],
    isSmooth: Bool = false, sourceLocation: SourceLocation = #_sourceLocation
  ) throws -> Keys {
    let fit = try Fitter(linearOnly: linearOnly).fit(signals, tolerance: tolerance, norm: norm, cuts: cuts)
    var keys = fit.keys
    keys.simplify()

    var worst = (error: 0.0, time: 0.0)
    // What takes less than a microsecond counts as a jump.
    let spans = zip(keys, keys.dropFirst()).filter { $1.time - $0.time > 1e-6 }
    let fractions = [0.001, 0.999] + stride(from: 0.006, to: 1, by: linearOnly ? 0.123 : 0.0163)
    let within = spans.flatMap { from, to in fractions.map { from.time + (to.time - from.time) * $0 } }
    for time in within + times(of: signals, perPiece: 100) {
      let error = norm.measure(count: signals.count) {
        keys.value(at: time, component: $0) - signals[$0].value(at: time)
      }
      if error > worst.error { worst = (error, time) }
    }

    #expect(worst.error <= fit.error + 1e-7, "at \(worst.time) s", sourceLocation: sourceLocation)
    #expect(fit.error <= tolerance, sourceLocation: sourceLocation)
    if isSmooth { #expect(fit.error <= worst.error * 1.05, sourceLocation: sourceLocation) }
    for key in keys {
      guard case .eased(let easing) = key.departure else { continue }
      #expect(easing.staysInUnitSquare && !linearOnly, sourceLocation: sourceLocation)
    }
    return keys
  }

  /// In the seeds from 245 on, the worst error hides between the samples of a coarser measure.
  @Test(arguments: Array(0..<200) + [245, 528, 572, 856, 1068, 1076, 1228]) func seededMotionStaysWithinTheTolerance(
    seed: Int
  ) throws {
    var motions = Motions(seed: seed)
    try fit([motions.signal(reach: 300)], tolerance: [0.03, 0.1, 1, 5][seed % 4])
  }

  @Test(arguments: 2100..<2130) func straightSegmentsDoToo(seed: Int) throws {
    var motions = Motions(seed: seed)
    try fit([motions.signal(reach: 300)], tolerance: 0.3, linearOnly: true)
  }

  @Test(arguments: 3000..<3030) func independentComponentsDoToo(seed: Int) throws {
    var motions = Motions(seed: seed)
    let signals = try [motions.signal(reach: 100), motions.signal(reach: 100)]
    try fit(signals, tolerance: 0.5, norm: [.euclidean, .largest, .sum][seed % 3])
  }

  @Test(arguments: [-0.5, -0.2, 0, 0.15, 0.5, 0.9]) func straightFlightCostsWhatOneNumberDoes(bounce: Double) throws {
    let signal = try motion([(0, 1, "spring(duration: 0.3, bounce: \(bounce))")])
    let pair = try fit([signal * 300, signal * -400 + 7], tolerance: 0.1, norm: .euclidean)
    #expect(pair.count == (try fit([signal * 500], tolerance: 0.1)).count)
  }

  @Test(arguments: [
    ("easeInOut", 1), ("linear", 1), ("timingCurve(1, 0, 0, 1)", 1), ("timingCurve(0, 1, 1, 0)", 1),
    ("timingCurve(0.34, 1.56, 0.64, 1)", 2), ("timingCurve(0.68, -0.6, 0.32, 1.6)", 3),
    ("timingCurve(0, 2, 1, -1)", 3), ("circularEaseIn", 2), ("circularEaseInOut", 4),
    ("spring(duration: 0.6)", 3), ("spring(duration: 0.6, bounce: 0.3)", 5), ("spring(duration: 0.6, bounce: 0.6)", 8),
  ])
  func fewSegmentsCarryThreeHundredPixels(animation: String, most: Int) throws {
    let segments = try fit([motion([(0, 300, animation)])], tolerance: 0.1).count - 1
    #expect(segments <= most)
  }

  @Test(arguments: 0...20) func heroFlightTakesAtMostSixSegments(step: Int) throws {
    let signal = try motion([(0, 1, "spring(duration: 0.6, bounce: \(Double(step) / 50))")])
    #expect(try fit([signal], tolerance: 1.7e-4, isSmooth: true).count - 1 <= 6)
  }

  @Test func noMovingSegmentCrossesACut() throws {
    let signal = try motion([(0, 100, "easeInOut(duration: 1)"), (1, 0, "bouncy")])
    #expect(try Set(fit([signal], tolerance: 0.1, cuts: [0.3, 1.2]).map(\.time)).isSuperset(of: [0.3, 1.2]))
  }

  @Test func limitOnKeysHolds() throws {
    let signal = try motion([(0, 300, "bouncy")])
    #expect(throws: Fitter.Refusal.tooManyKeys(limit: 20)) {
      try Fitter(linearOnly: true, limit: 20).fit([signal], tolerance: 0.01)
    }
  }
}
