import Foundation
import Testing
import WhorlGeometry

struct LengthTests {
  @Test func parabolaHasItsClosedFormLength() throws {
    #expect(abs(try Path(data: "M0 0Q.5 0 1 1").length - (5.0.squareRoot() / 2 + asinh(2) / 4)) < 1e-8)
  }

  @Test func closingLineCounts() throws {
    #expect(try Path(data: "M0 0h3v4z").length == 12)
  }

  @Test func shapesHaveTheirPerimeters() {
    // Four times the semi-major axis times the complete elliptic integral E(m = 3/4).
    let perimeter = 8 * 1.2110560275684594
    #expect(abs(Path.ellipsePerimeter(size: Point(4, 2)) - perimeter) < 1e-7)
    #expect(abs(Path.ellipse(size: Point(4, 2), segments: 8).length - perimeter) < 1e-4)
    #expect(Path.rectangle(size: Point(4, 2)).length == 12)
    #expect(abs(Path.rectangle(size: Point(40, 20), cornerRadius: 99).length - (40 + 20 * .pi)) < 0.01)
  }

  @Test func curvesAgreeWithFinePolylines() {
    var dice = Dice(seed: 3)
    for _ in 0..<60 {
      let contour = Contour(points: (0..<4).map { _ in dice.point() })
      let (curve, points) = (contour.segments[0], contour.samples(each: 1000))
      let steps = zip(points, points.dropFirst()).map { ($1 - $0).length }
      let total = steps.reduce(0, +)
      #expect(abs(curve.length - total) < total * 2e-3)
      #expect(abs(curve.length(upTo: curve.parameter(atLength: total / 3)) - total / 3) < 1e-6)
      let (xs, ys) = (points.map(\.x).sorted(), points.map(\.y).sorted())
      #expect(near(curve.bounds, [xs[0], ys[0], xs[1000], ys[1000]], within: 1e-3))
      #expect(near(curve.part(from: 0.2, to: 0.7).point(at: 0.4), points[400]))
    }
  }
}

struct TrimmingTests {
  @Test func aLineIsTrimmedAtBothEnds() throws {
    let part = try Path(data: "M0 0h100").trimmed(from: 0.2, to: 0.7)
    #expect(near(part.contours[0].start, Point(20, 0), within: 1e-8))
    #expect(near(part.contours[0].end, Point(70, 0), within: 1e-8))
  }

  @Test func trimmingRunsAcrossContours() throws {
    let part = try Path(data: "M0 0h10M0 5h10v10h-10z").trimmed(from: 0.1, to: 0.9)
    #expect(part.contours.map(\.isClosed) == [false, false])
    #expect(near(part.contours[0].start, Point(5, 0), within: 1e-8))
    #expect(near(part.contours[1].end, Point(0, 10), within: 1e-8))
    #expect(abs(part.length - 40) < 1e-8)
  }

  @Test(arguments: [0.001, 0.25, 0.62, 0.999])
  func trimmedCircleEndsAtItsAngle(fraction: Double) {
    let end = Path.ellipse(size: Point(200, 200), segments: 8).trimmed(from: 0, to: fraction).contours[0].end
    #expect(near(end, Point(cos(fraction * 2 * .pi), sin(fraction * 2 * .pi)) * 100, within: 0.001))
  }

  @Test func nothingAndEverything() {
    let square = Path.rectangle(size: Point(2, 2))
    #expect(square.trimmed(from: 0.5, to: 0.5).isEmpty)
    #expect(square.trimmed(from: 1.1, to: 1.3).isEmpty)
    #expect(square.trimmed(from: -1, to: 1.3) == square)
  }
}

struct StrokeBoundsTests {
  @Test(arguments: [(LineCap.butt, [-4.0, -3, 34, 43]), (.round, [-5, -5, 35, 45]), (.square, [-7, -7, 37, 47])])
  func capsOfASlantedLine(cap: LineCap, edges: [Double]) throws {
    #expect(near(try Path(data: "M0 0L30 40").strokeBounds(width: 10, style: StrokeStyle(cap: cap)), edges))
  }

  /// Half the angle at the tip has a sine of 3/5, so the miter is 5/3 of the stroke.
  @Test(arguments: [(LineJoin.miter, 1.7, 5.0), (.miter, 1.6, 1.8), (.bevel, 10, 1.8), (.round, 10, 3)])
  func joinsAtATip(join: LineJoin, limit: Double, rise: Double) throws {
    var style = StrokeStyle(join: join)
    style.miterLimit = limit
    for data in ["M-30 40L0 0L30 40", "M0 0L30 40H-30Z"] {
      #expect(abs(try Path(data: data).strokeBounds(width: 6, style: style).min.y + rise) < 1e-9)
    }
  }

  @Test(arguments: [StrokeStyle(), StrokeStyle(cap: .round, join: .round)])
  func penIsTransformedWithThePath(style: StrokeStyle) {
    let map = Transform.scale(3, 1) * .rotation(degrees: 20)
    let bounds = Path.ellipse(size: Point(20, 20)).strokeBounds(width: 4, style: style, transform: map)
    #expect(near(bounds, [-36, -12, 36, 12], within: 0.02))
  }

  @Test func aPointShowsOnlyItsCap() throws {
    let dot = try Path(data: "M1 1z")
    #expect(dot.strokeBounds(width: 2, style: StrokeStyle()).isEmpty)
    #expect(near(dot.strokeBounds(width: 2, style: StrokeStyle(cap: .round)), [0, 0, 2, 2]))
    #expect(near(dot.strokeBounds(width: 2, style: StrokeStyle(cap: .square)), [0, 0, 2, 2]))
  }
}
