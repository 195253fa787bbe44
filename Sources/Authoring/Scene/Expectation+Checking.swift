import WhorlComposition
import WhorlSupport

extension Expectation {
  /// Refuses an expectation that names a node or a step which the composition lacks.
  func checkNames(in composition: Composition) throws(Diagnostic) {
    if composition.measurer(for: node) == nil {
      throw .error("unknown id \(node.quoted)", at: place, hint: Suggestion.hint(for: node, among: composition.ids))
    }

    let markers = composition.metadata.markers.map(\.name)
    if let during, !markers.contains(during) {
      throw .error(
        "no step named \(during.quoted) starts within the scene's duration", at: place,
        hint: Suggestion.hint(for: during, among: markers))
    }
  }

  /// The ways in which the exact motion falls short of the expectation.
  package func failures(in composition: Composition) -> [Diagnostic] {
    ExpectationCheck(self, in: composition)?.failures ?? []
  }
}

/// Measures the node of one expectation over the time that the expectation covers.
private struct ExpectationCheck {
  private enum Boundary: String { case start, end }

  /// How long before a moment to look in order to see the value from before a jump at that moment, in seconds. It has
  /// to be longer than `Signal.instant`, within which two times count as one.
  private static let justBefore: Double = 1e-8

  /// Steadiness is sampled, not proven: four times a frame at 60 frames a second, within limits that keep a short
  /// step well covered and a long one quick.
  private static let samplesPerSecond: Double = 240.0
  private static let fewestSamples: Double = 240.0
  private static let mostSamples: Double = 4000.0

  private let expectation: Expectation
  private let measurer: Measurer
  private let start: Double
  private let duration: Double

  /// Fails if the node or the step is missing, as either may be in the reduced-motion variant.
  init?(_ expectation: Expectation, in composition: Composition) {
    let marker = composition.metadata.markers.first { $0.name == expectation.during }
    guard let measurer = composition.measurer(for: expectation.node), expectation.during == nil || marker != nil
    else { return nil }

    self.expectation = expectation
    self.measurer = measurer
    start = marker?.time ?? 0
    duration = marker?.duration ?? composition.metadata.duration
  }

  var failures: [Diagnostic] {
    [failure(at: .start), failure(at: .end), steadinessFailure].compactMap { $0 }
  }

  private var firstValue: Double { value(at: start) }
  private var lastValue: Double { value(at: max(start, start + duration - Self.justBefore)) }

  private func value(at time: Double) -> Double {
    expectation.measure.read(from: measurer.measurement(at: time))
  }

  private func failure(at boundary: Boundary) -> Diagnostic? {
    guard let expected = boundary == .start ? expectation.from : expectation.to else { return nil }
    let time = boundary == .start ? start : start + duration
    let tolerance = expectation.tolerance

    // A jump at this moment may be the step's own or its neighbour's, so either side of the jump will do.
    let before = value(at: time - Self.justBefore)
    let after = value(at: time)
    guard min(abs(before - expected), abs(after - expected)) > tolerance else { return nil }

    let found = boundary == .start ? after : before
    let isStuck = boundary == .end && abs(firstValue - lastValue) <= tolerance
    return .error(
      "\(subject(at: time)), the \(boundary.rawValue) of \(periodName): "
        + "expected \(text(expected)) within \(text(tolerance)), found \(text(found))",
      at: expectation.place,
      hint: (isStuck ? "it does not change. " : "")
        + "'whorl inspect --node \(expectation.node)' lists it frame by frame")
  }

  /// The first sample at which the measure has turned back by more than the tolerance.
  private var steadinessFailure: Diagnostic? {
    guard expectation.isSteady else { return nil }
    let isRising = lastValue >= firstValue
    let sampleCount = Int(min(max(duration * Self.samplesPerSecond, Self.fewestSamples), Self.mostSamples))
    var furthest = firstValue

    for sample in 1...sampleCount {
      let time = start + max(0, duration - Self.justBefore) * Double(sample) / Double(sampleCount)
      let found = value(at: time)
      furthest = isRising ? max(furthest, found) : min(furthest, found)

      if abs(found - furthest) > expectation.tolerance {
        return .error(
          "\(subject(at: time)), during \(periodName): "
            + "expected it to keep \(isRising ? "rising" : "falling") from \(text(furthest)), found \(text(found))",
          at: expectation.place, hint: "a spring with bounce turns back: lower the bounce, or drop \"steady\"")
      }
    }
    return nil
  }

  private var periodName: String { expectation.during?.quoted ?? "the scene" }

  private func subject(at time: Double) -> String {
    "\(expectation.measure.rawValue) of \(expectation.node.quoted) at \(text(time)) s"
  }

  private func text(_ number: Double) -> String {
    number.rounded(decimals: 3).plain
  }
}
