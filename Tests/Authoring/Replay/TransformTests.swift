import Foundation
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlRecording

@Suite struct TransformTests {
  /// A card of 180 × 110 in the middle of the canvas.
  private func card(_ outline: RecordedShape.Outline = .rectangle, under transform: (Sketch) -> RecordedTransform)
    throws
    -> Replayed
  {
    try Replayed { s in
      [s.transform(transform(s), in: [10, 45, 180, 110], s.shape(outline, in: s.track([0, 0, 180, 110])))]
    }
  }

  private func vertices(of result: Replayed, at time: Double = 0) -> [Point] {
    let shape = result.shapes(at: time)[0]
    return shape.fill?.path.contours[0].segments.map { shape.transform.apply(to: $0.start) } ?? []
  }

  @Test func anOffsetInsideARotationOrbitsAndOneOutsideDoesNot() throws {
    func center(offsetIsInside: Bool) throws -> Point {
      try Replayed { s in
        let effects: [RecordedTransform] = [.offset(s.track([50, 0])), .rotation(s.track([90, 0.5, 0.5]))]
        return [(offsetIsInside ? effects : effects.reversed()).reduce(s.shape()) { s.transform($1, $0) }]
      }.bounds().center
    }
    #expect(try (center(offsetIsInside: true) - Point(100, 150)).length < 1e-6)
    #expect(try (center(offsetIsInside: false) - Point(150, 100)).length < 1e-6)
  }

  @Test func aScaleKeepsItsAnchorInPlace() throws {
    let result = try card { .scale($0.track(from: [1, 1, 1, 0], to: [0.5, 0.2, 1, 0], "linear(duration: 1)")) }
    #expect(result.bounds(at: 1).isNear([100, 45, 90, 22]))
  }

  @Test func aMovingMatrixIsFollowedThroughASkewAndAMirror() throws {
    let result = try card {
      .matrix($0.track(from: [1, 0, 0, 1, 0, 0], to: [-1, 0.3, 0.8, 1, 20, 5], "linear(duration: 1)"))
    }
    for time in times(upTo: 1, count: 23) {
      let corner = Point(10 + 180 * (1 - 2 * time) + 88 * time + 20 * time, 45 + 54 * time + 110 + 5 * time)
      #expect((vertices(of: result, at: time)[2] - corner).length < 0.02)
    }
  }

  @Test func theNearEdgeOfATurnedCardIs194High() throws {
    let corners = try vertices(of: card { .rotation3D($0.track([60, 0, 1, 0, 0.5, 0.5, 1])) })
    #expect(abs(corners[3].y - corners[0].y - 194) < 0.05)
    #expect(abs(corners[2].y - corners[1].y - 110 / (1 + 0.5 * sin(.pi / 3))) < 0.01)
  }

  @Test func aboutTheLevelAxisTheTopEdgeMovesAway() throws {
    let corners = try vertices(of: card { .rotation3D($0.track([40, 1, 0, 0, 0.5, 0.5, 1])) })
    #expect(corners[1].x - corners[0].x < 180 && corners[2].x - corners[3].x > 180)
  }

  @Test func theThirdAxisTurnsClockwiseAndNoAxisDoesNothing() throws {
    let turned = try vertices(of: card { .rotation3D($0.track([90, 0, 0, 2, 0.5, 0.5, 1])) })
    #expect((turned[0] - Point(155, 10)).length < 1e-6)
    #expect(try card { .rotation3D($0.track([70, 0, 0, 0, 0.5, 0.5, 1])) }.bounds().isNear([10, 45, 180, 110]))
  }

  /// Turns a point of the card with quaternions, and projects it.
  private func projected(_ point: Point, degrees: Double, axis: SIMD3<Double>) -> Point {
    func cross(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> SIMD3<Double> {
      SIMD3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
    }
    let half = degrees * .pi / 360
    let vector = axis / (axis * axis).sum().squareRoot() * sin(half)
    let start = SIMD3(point.x, point.y, 0)
    let turned = start + 2 * cross(vector, cross(vector, start) + cos(half) * start)
    return Point(100, 100) + Point(turned.x, turned.y) * (180 / (180 - turned.z))
  }

  @Test(arguments: [SIMD3<Double>(0, 1, 0), SIMD3(1, 1, 0), SIMD3(1, -2, 1.5)])
  func aFullTurnAboutAnyAxisIsProjected(axis: SIMD3<Double>) throws {
    let rest = [axis.x, axis.y, axis.z, 0.5, 0.5, 1]
    let result = try card { .rotation3D($0.track(from: [0] + rest, to: [360] + rest, "linear(duration: 2)")) }
    let corners = Rect(center: .zero, size: Point(180, 110)).corners

    for time in times(upTo: 2, count: 31) {
      for (drawn, corner) in zip(vertices(of: result, at: time), corners) {
        #expect((drawn - projected(corner, degrees: 180 * time, axis: axis)).length < 0.05)
      }
    }
    #expect(try result.svg().contains(#"attributeName="d""#))
  }

  @Test func aCurveIsProjectedBetweenItsVertices() throws {
    let result = try card(.ellipse) { .rotation3D($0.track([60, 0, 1, 0, 0.5, 0.5, 1])) }
    var exact = Rect.empty
    for angle in times(upTo: 2 * .pi, count: 2000) {
      exact.include(projected(Point(90 * cos(angle), 55 * sin(angle)), degrees: 60, axis: SIMD3(0, 1, 0)))
    }
    #expect(result.bounds().isNear([exact.min.x, exact.min.y, exact.size.x, exact.size.y], within: 0.05))
  }

  @Test func pointsBehindTheEyeStayFinite() throws {
    let result = try card {
      .rotation3D($0.track(from: [0, 0, 1, 0, 1, 0.5, 4], to: [80, 0, 1, 0, 1, 0.5, 4], "linear(duration: 1)"))
    }
    #expect(times(upTo: 1).allSatisfy { result.bounds(at: $0).size.length < 10_000 })
  }
}
