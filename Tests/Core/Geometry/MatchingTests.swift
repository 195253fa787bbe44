import Foundation
import Testing
import WhorlGeometry

struct MatchingTests {
  static let square = "M-40-40H40V40H-40Z"
  static let circle = "M40 0A40 40 0 0 1-40 0A40 40 0 0 1 40 0Z"

  func matched(_ data: String..., cap: LineCap = .round) throws -> [Path] {
    Path.matched(try data.map { try Path(data: $0) }, cap: cap)
  }

  func halfway(_ paths: [Path]) -> Path { Path.blend(paths, weights: [0.5, 0.5]) }

  /// Summed from the angles that the contours sweep.
  func winding(of path: Path, around point: Point) -> Int {
    let angle = path.contours.reduce(0.0) { sum, contour in
      let rays = (contour.samples(each: 16) + [contour.start]).map { $0 - point }
      return zip(rays, rays.dropFirst()).reduce(sum) { $0 + atan2($1.0.cross($1.1), $1.0.dot($1.1)) }
    }
    return Int((angle / (2 * .pi)).rounded())
  }

  func distance(from point: Point, to path: Path) -> Double {
    path.contours.flatMap { $0.samples(each: 60) }.map { ($0 - point).length }.min() ?? .infinity
  }

  func randomPath(_ dice: inout Dice) -> Path {
    Path(
      contours: (0..<dice.below(4)).map { _ in
        let (center, scale) = (dice.point() * 0.5, dice.number(0.1, 0.7))
        var contour = Contour(points: [center], isClosed: dice.below(3) > 0)
        for _ in 0..<dice.below(6) {
          let points = (0..<3).map { _ in center + dice.point() * scale }
          if dice.below(2) == 0 {
            contour.addLine(to: points[0])
          } else {
            contour.addCurve(points[0], points[1], points[2])
          }
        }
        return contour
      })
  }

  @Test(arguments: 0..<40)
  func anyPathsKeepTheirDrawings(seed: Int) {
    var dice = Dice(seed: seed)
    let originals = (0..<3).map { _ in randomPath(&dice) }
    let results = Path.matched(originals)
    for (original, result) in zip(originals, results) {
      #expect(result.hasStructure(of: results[0]))
      #expect(abs(result.length - original.length) <= original.length * 2e-3 + 1e-9)
      guard !original.isEmpty else { continue }
      let (low, high) = (original.bounds.min, original.bounds.max)
      #expect(near(result.bounds, [low.x, low.y, high.x, high.y]))
      for point in (0..<12).map({ _ in dice.point() * 0.6 }) where distance(from: point, to: original) > 1 {
        #expect(abs(winding(of: result, around: point)) == abs(winding(of: original, around: point)))
      }
    }
  }

  @Test func pathsOfOneStructureAreUntouched() throws {
    let paths = [try Path(data: Self.square), try Path(data: "M40 40V-40H-40V40Z")]
    #expect(Path.matched(paths) == paths)
    #expect(Path.matched([]).isEmpty)
  }

  @Test func oneShapeWrittenTwoWaysDoesNotMove() throws {
    let paths = try matched(Self.square, "M40 40V0V-40H-40V40Z")
    #expect(zip(paths[0].contours[0].points, paths[1].contours[0].points).allSatisfy { near($0, $1, within: 1e-6) })
  }

  @Test func cornersGoToCorners() throws {
    let middle = halfway(try matched(Self.square, "M80 10H-80V-10H80V10Z"))
    #expect(near(middle.bounds, [-60, -25, 60, 25]))
    #expect(abs(middle.length - 340) < 1e-9)
  }

  @Test func symmetricShapesMorphSymmetrically() throws {
    let star = "M0-45L11-15L43-14L18 6L26 36L0 19L-26 36L-18 6L-43-14L-11-15Z"
    let heart = "M0 40C-20 22-42 8-42-14C-42-40-8-44 0-20C8-44 42-40 42-14C42 8 20 22 0 40Z"
    let middle = halfway(try matched(star, heart))
    #expect(middle.contours[0].samples(each: 2).allSatisfy { distance(from: Point(-$0.x, $0.y), to: middle) < 0.5 })
  }

  @Test func anOpenPathTurnsRoundToTravelLess() throws {
    #expect(near(halfway(try matched("M0 0H100", "M100 10H50H0")).bounds, [0, 5, 100, 5]))
  }

  @Test func aClosedPathIsOpenedAwayFromItsCorners() throws {
    let square = try matched("M-40-40H40V40H-40V-39", Self.square)[1]
    #expect(!square.contours[0].isClosed)
    #expect(square.contours[0].start == square.contours[0].end)
    #expect(min(abs(square.contours[0].start.x), abs(square.contours[0].start.y)) < 39)
  }

  @Test(arguments: [circle, "M40 0A40 40 0 0 0-40 0A40 40 0 0 0 40 0Z"])
  func aHoleOpensInPlace(disc: String) throws {
    let middle = halfway(try matched(disc, Self.square + "M-20-20V20H20V-20Z", cap: .butt))
    #expect(winding(of: middle, around: .zero) == 0)
    #expect(abs(winding(of: middle, around: Point(15, 0))) == 1)
  }

  @Test func aNewContourHidesItsDotInTheStroke() throws {
    let circle = try matched(Self.circle, Self.square + "M-20-20V20H20V-20Z")[0]
    #expect(circle.contours[1].length == 0)
    #expect(abs(circle.contours[1].start.length - 40) < 0.02)
  }

  @Test func contoursPairByPlaceNotByOrder() throws {
    let middle = halfway(try matched("M0 0h9v9h-9zM50 0h9v9h-9z", "M50 0h9v9h-9v-9zM0 0h9v9h-9z"))
    #expect(near(middle.bounds, [0, 0, 59, 9]))
  }

  @Test func thousandsOfSegmentsStayThousands() {
    let paths = Path.matched([.ellipse(size: Point(9, 9), segments: 2000), .ellipse(size: Point(5, 5), segments: 1501)])
    #expect(paths[0].hasStructure(of: paths[1]))
    #expect(paths[0].contours[0].segments.count <= 3502)
    #expect(halfway(paths).contours[0].points.allSatisfy { abs($0.length - 3.5) < 0.001 })
  }
}
