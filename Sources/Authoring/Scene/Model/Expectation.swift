import WhorlComposition
import WhorlSupport

/// Something that a scene claims of its own motion: that one measure of one node goes from one value to another.
package struct Expectation: Sendable {
  /// What is measured. `x` and `y` are those of the centre of the node's bounds.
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

  /// The id of the node.
  package var node: String
  package var measure: Measure
  /// The name of the step during which the claim holds. Without one, the claim is about the whole scene.
  package var during: String?
  package var from: Double?
  package var to: Double?
  /// The tolerance, if one is written.
  package var within: Double?
  /// Whether the measure must not turn back by more than the tolerance on its way.
  package var isSteady: Bool = false
  package var place: SourceLocation?

  package init(node: String, measure: Measure, at place: SourceLocation?) {
    self.node = node
    self.measure = measure
    self.place = place
  }

  /// By default half a pixel, or a hundredth of opacity.
  var tolerance: Double { within ?? (measure == .opacity ? 0.01 : 0.5) }
}
