import WhorlComposition
import WhorlSupport

/// Something that a scene claims of its own motion.
package struct Expectation: Sendable {
  /// `x` and `y` are those of the bounds' centre.
  package enum Measure: String, CaseIterable, Sendable {
    case width, height, x, y, opacity

    package func read(from measurement: Measurement) -> Double {
      switch self {
      case .width: measurement.bounds.size.x
      case .height: measurement.bounds.size.y
      case .x: measurement.bounds.center.x
      case .y: measurement.bounds.center.y
      case .opacity: measurement.opacity
      }
    }
  }

  package var node: String
  package var measure: Measure
  /// A marker; without one, the whole scene.
  package var during: String?
  package var from: Double?
  package var to: Double?
  /// By default half a pixel, or 0.01 of opacity.
  package var within: Double?
  /// Forbids turning back by more than `within`.
  package var isSteady: Bool = false
  package var place: SourceLocation?

  package init(node: String, measure: Measure, at place: SourceLocation?) {
    (self.node, self.measure, self.place) = (node, measure, place)
  }

  /// Refuses an expectation that names something which the composition lacks.
  func checkNames(in composition: Composition) throws(Diagnostic) {
    if composition.gauge(for: node) == nil {
      throw .error("unknown id \(node.quoted)", at: place, hint: Suggestion.hint(for: node, among: composition.ids))
    }
    let markers: [String] = composition.metadata.markers.map(\.name)
    if let during: String, !markers.contains(during) {
      throw .error(
        "no step named \(during.quoted) starts within the scene's duration", at: place,
        hint: Suggestion.hint(for: during, among: markers))
    }
  }

  /// How the exact motion falls short; empty when it does not.
  package func failures(in composition: Composition) -> [Diagnostic] {
    guard let gauge: (Double) -> Measurement = composition.gauge(for: node) else { return [] }
    let marker: Marker? = composition.metadata.markers.first { $0.name == during }
    guard during == nil || marker != nil else { return [] }
    let (start, span): (Double, Double) = (marker?.time ?? 0, marker?.duration ?? composition.metadata.duration)
    let slack: Double = within ?? (measure == .opacity ? 0.01 : 0.5)
    func value(at time: Double) -> Double { measure.read(from: gauge(time)) }
    func shown(_ number: Double) -> String { number.rounded(decimals: 3).plain }
    let subject: String = "\(measure.rawValue) of \(node.quoted)"
    let stretch: String = during?.quoted ?? "the scene"
    let hair: Double = 1e-8
    let (first, last): (Double, Double) = (value(at: start), value(at: max(start, start + span - hair)))
    var failures: [Diagnostic] = []
    for (expected, time, end) in [(from, start, "start"), (to, start + span, "end")] {
      guard let expected: Double else { continue }
      // A jump at this moment may be the step's own or its neighbour's, so either side of it will do.
      let (before, after): (Double, Double) = (value(at: time - hair), value(at: time))
      guard min(abs(before - expected), abs(after - expected)) > slack else { continue }
      let found: Double = end == "start" ? after : before
      let isStuck: Bool = abs(first - last) <= slack && end == "end"
      failures.append(
        .error(
          "\(subject) at \(shown(time)) s, the \(end) of \(stretch): expected \(shown(expected)) within \(shown(slack)), "
            + "found \(shown(found))", at: place,
          hint: (isStuck ? "it does not change. " : "") + "'whorl inspect --node \(node)' lists it frame by frame"))
    }
    guard isSteady else { return failures }
    let direction: Double = last >= first ? 1 : -1
    let count: Int = Int(min(max(span * 240, 240), 4000))
    var furthest: Double = first
    for step in 1...count {
      let time: Double = start + max(0, span - hair) * Double(step) / Double(count)
      let found: Double = value(at: time)
      if (found - furthest) * direction > 0 { furthest = found }
      guard abs(found - furthest) > slack else { continue }
      failures.append(
        .error(
          "\(subject) at \(shown(time)) s, during \(stretch): expected it to keep \(direction > 0 ? "rising" : "falling")"
            + " from \(shown(furthest)), found \(shown(found))", at: place,
          hint: "a spring with bounce turns back: lower the bounce, or drop \"steady\""))
      break
    }
    return failures
  }
}
