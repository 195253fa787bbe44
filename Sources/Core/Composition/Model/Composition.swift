import WhorlGeometry

/// A picture in exact motion. Every input is read into one, and every output is written from one.
///
/// Whoever makes a composition guarantees that every number is finite, that opacities, colours and trims stay within
/// 0 to 1, that sizes, widths and blurs never fall below 0, and that ids are unique.
package struct Composition: Sendable {
  /// The most points that the paths of an input may have in all, counting each use of a path, but no handles.
  package static let pointLimit: Int = 4_000_000

  package var metadata: Metadata
  /// Painted in order, so the last is on top.
  package var layers: [Layer]

  package init(metadata: Metadata, layers: [Layer]) {
    self.metadata = metadata
    self.layers = layers
  }

  /// The ids of the layers, in paint order.
  package var ids: [String] {
    var ids: [String] = []
    func collect(from layer: Layer) {
      if let id = layer.id { ids.append(id) }
      layer.children.forEach(collect)
    }
    layers.forEach(collect)
    return ids
  }
}

/// What is known about a composition as a whole. Times are seconds.
package struct Metadata: Sendable {
  package var title: String?
  package var description: String?
  /// The size of the canvas, in pixels.
  package var size: Point
  /// Zero for a still picture.
  package var duration: Double
  package var loop: Loop = .once
  /// The time that viewers show if they cannot or should not animate.
  package var poster: Double = 0
  package var markers: [Marker] = []
  /// Whether the picture may rely on being cut off at the edges of the canvas, as many that come from editors do.
  package var reachesBeyondCanvas: Bool = false
  /// Whether much of the picture may be switched off at any time, as in an editor's timeline. A format then spends a few
  /// bytes on taking such layers out of the drawing, instead of making them clear.
  package var hidesManyLayers: Bool = false

  package init(size: Point, duration: Double) {
    self.size = size
    self.duration = duration
  }
}

/// How often a composition plays.
package enum Loop: Hashable, Sendable {
  /// The last picture holds.
  case once
  /// The count is at least 2.
  case count(Int)
  case forever
}

/// A named step of the timeline.
package struct Marker: Hashable, Sendable {
  package var name: String
  package var time: Double
  package var duration: Double

  package init(name: String, time: Double, duration: Double) {
    self.name = name
    self.time = time
    self.duration = duration
  }
}

/// The viewer's light or dark mode.
package enum Appearance: Hashable, Sendable, CaseIterable {
  case light
  case dark
}
