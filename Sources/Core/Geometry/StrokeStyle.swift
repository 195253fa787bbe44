/// How a stroke ends. The raw values of these three enums are SVG's spellings.
package enum LineCap: String, CaseIterable, Codable, Sendable { case butt, round, square }

/// How a stroke turns a corner.
package enum LineJoin: String, CaseIterable, Codable, Sendable { case miter, round, bevel }

/// Which parts of an outline that crosses or contains itself are inside.
package enum FillRule: String, CaseIterable, Codable, Sendable { case nonzero, evenodd }

/// What shapes a stroke besides its width and its dashes.
package struct StrokeStyle: Hashable, Codable, Sendable {
  package var cap: LineCap
  package var join: LineJoin
  /// A miter that is longer than this many line widths becomes a bevel. The default is SwiftUI's.
  package var miterLimit: Double = 10.0

  package init(cap: LineCap = .butt, join: LineJoin = .miter) {
    self.cap = cap
    self.join = join
  }
}

/// Dashes that stay as they are. They count from the start of each contour that is stroked.
package struct DashPattern: Hashable, Sendable {
  /// Dash and gap in turn, an even number of them.
  package var lengths: [Double]
  /// How far into the pattern the stroke starts.
  package var offset: Double

  package init(lengths: [Double], offset: Double = 0) {
    self.lengths = lengths
    self.offset = offset
  }
}
