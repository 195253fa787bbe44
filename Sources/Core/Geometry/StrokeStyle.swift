/// How a stroke ends. The raw values of these three enums are SVG's spellings.
package enum LineCap: String, CaseIterable, Sendable { case butt, round, square }

/// How a stroke turns a corner.
package enum LineJoin: String, CaseIterable, Sendable { case miter, round, bevel }

/// Which parts of an outline that crosses or contains itself are inside.
package enum FillRule: String, CaseIterable, Sendable { case nonzero, evenodd }

/// What shapes a stroke besides its width.
package struct StrokeStyle: Hashable, Sendable {
  package var cap: LineCap
  package var join: LineJoin
  /// A miter that is longer than this many line widths becomes a bevel. The default is SwiftUI's.
  package var miterLimit: Double = 10.0
  /// Lengths of dash and gap in turn, an even number of them; empty for a solid line.
  package var dashes: [Double] = []
  /// How far into the dashes the stroke starts.
  package var dashOffset: Double = 0.0

  package init(cap: LineCap = .butt, join: LineJoin = .miter) {
    self.cap = cap
    self.join = join
  }
}
