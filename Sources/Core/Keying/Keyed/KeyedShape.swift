import WhorlComposition
import WhorlGeometry

/// Several nodes may share one, so a back end changes only a `copy()`.
package final class KeyedShape {
  package enum Outline: Equatable {
    /// Around the origin. Its trim and dashes run clockwise from three o'clock.
    case ellipse(size: Track)
    /// Around the origin, and never trimmed.
    case rect(size: Track, cornerRadius: Track?)
    /// Indices into the paths. Keys hold, or blend two paths of one structure.
    case path(Track)
  }

  @exclusivity(unchecked) package var outline: Outline
  @exclusivity(unchecked) package var fill: KeyedPaint?
  @exclusivity(unchecked) package var fillRule: FillRule = .nonzero
  @exclusivity(unchecked) package var stroke: KeyedPaint?
  @exclusivity(unchecked) package var lineWidth: Track?
  @exclusivity(unchecked) package var cap: LineCap = .butt
  @exclusivity(unchecked) package var join: LineJoin = .miter
  @exclusivity(unchecked) package var miterLimit: Double = 10
  /// The start never passes the end.
  @exclusivity(unchecked) package var trimStart: Track?
  @exclusivity(unchecked) package var trimEnd: Track?
  /// Dash and gap in turn.
  @exclusivity(unchecked) package var dashes: Track?
  @exclusivity(unchecked) package var dashOffset: Track?
  /// A Gaussian's σ, in the shape's coordinates.
  @exclusivity(unchecked) package var blur: Track?
  @exclusivity(unchecked) package var blend: Blend = .normal
  /// Everything that the shape ever paints, blur aside, lies in here.
  @exclusivity(unchecked) package var extent: Rect = .empty

  package init(_ outline: Outline) { self.outline = outline }

  package func copy() -> KeyedShape {
    let copy: KeyedShape = KeyedShape(outline)
    (copy.fill, copy.fillRule, copy.stroke, copy.lineWidth) = (fill, fillRule, stroke, lineWidth)
    (copy.cap, copy.join, copy.miterLimit, copy.trimStart, copy.trimEnd) = (cap, join, miterLimit, trimStart, trimEnd)
    (copy.dashes, copy.dashOffset, copy.blur, copy.blend, copy.extent) = (dashes, dashOffset, blur, blend, extent)
    return copy
  }

  var tracks: [(property: String, track: Track)] {
    var all: [(String, Track?)]
    switch outline {
    case .ellipse(let size): all = [("size", size)]
    case .rect(let size, let radius): all = [("size", size), ("cornerRadius", radius)]
    case .path(let index): all = [("path", index)]
    }
    for (name, paint) in [("fill", fill), ("stroke", stroke)] {
      guard let paint: KeyedPaint else { continue }
      all += [(name, paint.color), (name + "Opacity", paint.opacity)]
      all += [(name + ".start", paint.gradient?.start), (name + ".end", paint.gradient?.end)]
    }
    all += [("lineWidth", lineWidth), ("trimStart", trimStart), ("trimEnd", trimEnd), ("dash", dashes)]
    all += [("dashOffset", dashOffset), ("blur", blur)]
    return all.compactMap { name, track in track.map { (name, $0) } }
  }
}

package struct KeyedPaint: Equatable {
  package struct Gradient: Equatable {
    package var isRadial: Bool
    package var start: Track
    package var end: Track
    /// From start to end, for a radial gradient.
    package var radius: Track?
    package var offsets: [Double]
  }

  /// Red, green and blue, then alpha if the format keeps it there. For a gradient, all four for each stop.
  package var color: Track
  /// Alpha, if the format keeps it apart.
  package var opacity: Track?
  package var gradient: Gradient?
  /// What replaces a constant `color` in the dark appearance.
  package var dark: Color?

  package init(color: Track, opacity: Track? = nil) { (self.color, self.opacity) = (color, opacity) }
}
