import WhorlGeometry

/// A shape, a picture, or an effect on the layers inside it.
///
/// A `frame` is a track of x, y, width and height, in the coordinates of the nearest `transform` around the layer.
/// An `anchor` is a unit point of a frame. Angles are degrees, clockwise. A spring may carry any number out of its range.
package struct RecordedLayer: Hashable, Codable, Sendable {
  package enum Content: Hashable, Codable, Sendable {
    case group
    case shape(RecordedShape)
    /// An image or a symbol, stretched to fill the frame. With a `tint`, only its alpha counts.
    case picture(Asset, frame: Track.ID, tint: RecordedPaint?)
    /// The children's coordinates start at the top left of the frame.
    case transform(RecordedTransform, frame: Track.ID)
    /// One number, which multiplies down into each shape.
    case opacity(Track.ID)
    /// The children become one picture, for the sake of the opacity, shadows and blend modes around this layer.
    case compositingGroup
    /// The first child is not drawn: its alpha says how much of the others shows.
    case mask
    /// Only the outline and the frame of the shape count.
    case clip(RecordedShape)
    /// SwiftUI's radius.
    case blur(Track.ID)
    /// `geometry` is SwiftUI's radius, x and y.
    case shadow(color: Track.ID, geometry: Track.ID)
    /// A name of CSS, or `destinationOut`.
    case blend(String)
    case filter(ColorFilter, amount: Track.ID)
  }

  package var content: Content
  /// Indices into the recording's `layers`, from back to front.
  package var children: [Int] = []
  /// The times at which the layer appears and vanishes, in turn. Neighbours may be equal.
  package var switches: [Double] = []

  package init(_ content: Content) {
    self.content = content
  }
}

/// One of SwiftUI's geometry effects.
package enum RecordedTransform: Hashable, Codable, Sendable {
  /// x and y.
  case offset(Track.ID)
  /// The angle, and the anchor's x and y.
  case rotation(Track.ID)
  /// The factors in x and y, and the anchor's x and y.
  case scale(Track.ID)
  /// The angle, the axis's x, y and z, the anchor's x and y, and the perspective.
  case rotation3D(Track.ID)
  /// The six numbers of an affine map, in SVG's order.
  case matrix(Track.ID)
}

/// A change of every colour. Its amount is one number as SwiftUI takes it, or for `multiply` a colour.
package enum ColorFilter: Hashable, Codable, Sendable {
  case hueRotation, brightness, contrast, saturation, invert, multiply
}

/// An outline in a frame, which is either filled or stroked. Text is a shape too.
package struct RecordedShape: Hashable, Codable, Sendable {
  package enum Outline: Hashable, Codable, Sendable {
    /// As large as the frame's shorter side, in its middle.
    case circle
    case ellipse
    case rectangle
    /// The radius counts as at most half the shorter side. Without one, the shape is a capsule.
    case rounded(radius: Track.ID?, isContinuous: Bool)
    /// A path whose origin is the top left of the frame.
    case path(Path)
    /// An index into the recording's `pathTracks`. The origin is the top left of the frame.
    case pathTrack(Int)
  }

  package struct Stroke: Hashable, Codable, Sendable {
    package var style: StrokeStyle
    /// The line's width, the phase of its dashes, and then their lengths, if it has any.
    package var measures: Track.ID
    /// From and to, as parts of the outline's length.
    package var trim: Track.ID?

    package init(style: StrokeStyle, measures: Track.ID, trim: Track.ID?) {
      self.style = style
      self.measures = measures
      self.trim = trim
    }
  }

  package var outline: Outline
  package var frame: Track.ID
  /// How far an outline that is no path lies inside the frame. A corner's radius shrinks by as much.
  package var inset: Track.ID?
  package var stroke: Stroke?
  package var fillRule: FillRule = .nonzero
  /// Nil in a clip.
  package var paint: RecordedPaint?

  package init(_ outline: Outline, frame: Track.ID) {
    self.outline = outline
    self.frame = frame
  }
}

/// A colour or a gradient.
package struct RecordedPaint: Hashable, Codable, Sendable {
  /// Each track starts with unit points of the shape's frame.
  package enum Kind: Hashable, Codable, Sendable {
    case solid
    /// The start's x and y, and the end's.
    case linear(Track.ID)
    /// The centre's x and y, and the start and end radii in pixels.
    case radial(Track.ID)
    /// The centre's x and y, and the start and end angles.
    case angular(Track.ID)
  }

  package var kind: Kind
  /// Where each stop lies, from 0 to 1 and never falling. A solid colour has one stop.
  package var offsets: [Double]
  /// For each stop in turn: Oklab's lightness, a and b, and alpha. A shadow's or a filter's colour has these four too.
  package var colors: Track.ID

  package init(_ kind: Kind, offsets: [Double], colors: Track.ID) {
    self.kind = kind
    self.offsets = offsets
    self.colors = colors
  }
}
