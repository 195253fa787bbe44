internal import WhorlComposition
internal import WhorlGeometry
internal import WhorlPipeline

/// A scene's exact motion, before any fitting or rounding.
public struct Sampler: Sendable {
  /// A named step of the timeline.
  public struct Marker: Hashable, Sendable {
    public let name: String
    public let time: Double
    public let duration: Double
  }

  /// A node at one moment. Its bounds are on the canvas, strokes included and whatever its opacity.
  public struct State: Hashable, Sendable {
    /// The centre of its bounds.
    public let x: Double
    public let y: Double
    public let width: Double
    public let height: Double
    /// Its own times its ancestors'.
    public let opacity: Double
  }

  /// Nothing changes a composition once it is compiled, and a sampler only reads it.
  nonisolated(unsafe) private let compilation: Compilation

  init(_ compilation: Compilation) { self.compilation = compilation }

  /// Of one play, in seconds.
  public var duration: Double { compilation.composition.metadata.duration }

  public var markers: [Marker] {
    compilation.composition.metadata.markers.map { Marker(name: $0.name, time: $0.time, duration: $0.duration) }
  }

  /// How the motion falls short of the scene file's own `expect`.
  public var failedExpectations: [Issue] { compilation.failures.map(Issue.init) }

  /// Nil if no node has the id. A time outside one play gives the nearest end.
  public func state(of id: String, at time: Double) -> State? {
    guard let gauge: (Double) -> Measurement = compilation.composition.gauge(for: id) else { return nil }
    let found: Measurement = gauge(time > 0 ? min(time, duration) : 0)
    let (center, size): (Point, Point) = (found.bounds.center, found.bounds.size)
    return State(x: center.x, y: center.y, width: size.x, height: size.y, opacity: found.opacity)
  }
}
