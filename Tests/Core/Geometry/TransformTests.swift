import Testing
import WhorlGeometry

struct TransformTests {
  static let maps: [Transform] = {
    var dice = Dice(seed: 1)
    return (0..<100).map { _ in
      let (x, y, offset) = (dice.point() * 0.1, dice.point() * 0.1, dice.point())
      return Transform(x.x, x.y, y.x, y.y, offset.x, offset.y)
    }
  }()

  @Test func rotationIsClockwiseOnScreen() {
    #expect(near(Transform.rotation(degrees: 30).apply(to: Point(2, 0)), Point(3.0.squareRoot(), 1)))
  }

  @Test func productAppliesItsRightSideFirst() {
    #expect((Transform.translation(Point(1, 2)) * .scale(3, 4)).apply(to: Point(1, 1)) == Point(4, 6))
    for (outer, inner) in zip(Self.maps, Self.maps.dropFirst()) {
      #expect(near((outer * inner).apply(to: Point(3, -7)), outer.apply(to: inner.apply(to: Point(3, -7)))))
    }
  }

  @Test func inverseUndoesAMapUnlessItIsFlat() throws {
    for map in Self.maps {
      #expect(near(try #require(map.inverse).apply(to: map.apply(to: Point(3, -7))), Point(3, -7)))
    }
    #expect(Transform(1, 2, 2, 4, 5, 6).inverse == nil)
  }

  @Test func singularValuesRebuildTheMap() {
    for map in Self.maps + [.identity, .scale(0, 0), .scale(-1, 1), .scale(0, 2), .rotation(degrees: 180)] {
      let (outer, scale, inner) = map.singularValues
      let rebuilt = Transform.rotation(degrees: outer) * .scale(scale.x, scale.y) * .rotation(degrees: inner)
      #expect(near(Point(rebuilt.a, rebuilt.b), Point(map.a, map.b)))
      #expect(near(Point(rebuilt.c, rebuilt.d), Point(map.c, map.d)))
      #expect(scale.x >= abs(scale.y))
    }
  }

  @Test func unitShearStretchesByTheGoldenRatio() {
    let golden = (1 + 5.0.squareRoot()) / 2
    #expect(near(Transform(1, 0, 1, 1, 0, 0).singularValues.scale, Point(golden, 1 / golden)))
  }
}
