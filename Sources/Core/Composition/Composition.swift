import WhorlGeometry

/// A picture in exact motion: what a scene compiles to, and what the passes turn into keys.
///
/// Its maker guarantees that every number is finite, that opacities, colours and trims stay within 0 to 1, that
/// sizes, widths and blurs never fall below 0, and that ids are unique.
package struct Composition {
  package var metadata: Metadata
  /// Painted in order.
  package var layers: [Layer]

  package init(metadata: Metadata, layers: [Layer]) {
    self.metadata = metadata
    self.layers = layers
  }
}

/// What is known about a composition as a whole. Times are seconds.
package struct Metadata: Sendable {
  package var title: String?
  package var description: String?
  package var size: Point
  /// Zero for a still picture.
  package var duration: Double
  package var loop: Loop = .once
  /// The time that still viewers show.
  package var poster: Double = 0
  package var markers: [Marker] = []

  package init(size: Point, duration: Double) {
    self.size = size
    self.duration = duration
  }
}

package enum Loop: Hashable, Sendable {
  /// The last picture holds.
  case once
  /// At least 2.
  case count(Int)
  case forever
}

/// A named step of the timeline.
package struct Marker: Hashable, Sendable {
  package var name: String
  package var time: Double
  package var duration: Double

  package init(name: String, time: Double, duration: Double) {
    (self.name, self.time, self.duration) = (name, time, duration)
  }
}

package enum Appearance: Hashable, Sendable { case light, dark }
