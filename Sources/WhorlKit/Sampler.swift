internal import WhorlComposition
internal import WhorlGeometry
internal import WhorlPipeline

/// A scene's exact motion, before any fitting or rounding.
public struct Sampler: Sendable {
  /// A named step of the timeline.
  public struct Marker: Hashable, Sendable {
    /// The step's name.
    public let name: String
    /// When the step starts, in seconds.
    public let time: Double
    /// How long the step lasts, in seconds.
    public let duration: Double
  }

  /// A node at one moment. Its bounds are on the canvas, strokes included and whatever its opacity.
  public struct State: Hashable, Sendable {
    /// How far the centre of the bounds is from the canvas's left edge.
    public let x: Double
    /// How far the centre of the bounds is from the canvas's top edge.
    public let y: Double
    /// The width of the bounds.
    public let width: Double
    /// The height of the bounds.
    public let height: Double
    /// The node's own opacity times that of its ancestors.
    public let opacity: Double
  }

  private let composition: Composition

  /// How the motion falls short of the scene file's own `expect`.
  public let failedExpectations: [Issue]

  init(_ compilation: Compilation) {
    composition = compilation.composition
    failedExpectations = compilation.failures.issues
  }

  /// How long one play lasts, in seconds.
  public var duration: Double { composition.metadata.duration }

  /// The timeline's named steps.
  public var markers: [Marker] {
    composition.metadata.markers.map { Marker(name: $0.name, time: $0.time, duration: $0.duration) }
  }

  /// The node with this id at `time`, or nil if there is none. A time outside one play gives the nearest end.
  public func state(of id: String, at time: Double) -> State? {
    guard let measurer = composition.measurer(for: id) else { return nil }

    // The comparison also sends a time that is not a number to the start.
    let measurement = measurer.measurement(at: time > 0 ? min(time, duration) : 0)
    let bounds = measurement.bounds
    return State(
      x: bounds.center.x, y: bounds.center.y, width: bounds.size.x, height: bounds.size.y,
      opacity: measurement.opacity)
  }
}
