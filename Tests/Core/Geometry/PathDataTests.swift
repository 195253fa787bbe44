import Testing
import WhorlGeometry

struct PathDataTests {
  @Test(arguments: [
    ("m1 2 3 4 5 6", "M1 2L4 6L9 12"),
    ("M1 2H5v3h-1V0", "M1 2L5 2L5 5L4 5L4 0"),
    ("M.5.5-1e1+2.,3E-1\n\t4", "M0.5 0.5L-10 2L0.3 4"),
    ("M0 0c1 2 3 4 5 5s4 1 5 0", "M0 0C1 2 3 4 5 5C7 6 9 6 10 5"),
    ("M0 0Q3 3 6 0T12 0", "M0 0C2 2 4 2 6 0C8 -2 10 -2 12 0"),
    ("M0 0Q3 3 6 0S8 1 9 0", "M0 0C2 2 4 2 6 0C6 0 8 1 9 0"),
    ("M1 1h4v4zl2 0", "M1 1L5 1L5 5ZM1 1L3 1"),
    ("M1 1h4v4zzm1 1h1", "M1 1L5 1L5 5ZM2 2L3 2"),
    ("M9 9M0 0h1M5 5", "M0 0L1 0"),
    ("M0 0a5 5 0 0110 0", "M0 0A5 5 0 0 1 10 0"),
    ("M0 0A-5 -5 0 0 1 10 0", "M0 0A5 5 0 0 1 10 0"),
    ("M0 0A0 5 0 0 1 10 0A5 5 0 1 1 10 0", "M0 0L10 0"),
    (" ", ""),
  ])
  func shorthandMeansItsLongForm(short: String, long: String) throws {
    #expect(try Path(data: short) == Path(data: long))
  }

  @Test func commandsGiveTheirPoints() throws {
    let points = [Point(1, 2), Point(1, 2), Point(3, 4), Point(3, 4), Point(5, 6), Point(7, 8), Point(9, 0)]
    #expect(try Path(data: "M1 2L3 4C5 6 7 8 9 0Z").contours == [Contour(points: points, isClosed: true)])
  }

  @Test(arguments: [
    ("0 1", Point(0, 10), 0.25), ("0 0", Point(10, 0), 0.25), ("1 1", Point(10, 0), 0.75), ("1 0", Point(0, 10), 0.75),
  ])
  func arcFlagsChooseTheCircle(flags: String, center: Point, turns: Double) throws {
    let arc = try Path(data: "M0 0A10 10 0 \(flags) 10 10")
    #expect(abs(arc.length - turns * 20 * .pi) < 0.01)
    #expect(arc.contours[0].samples(each: 8).allSatisfy { abs(($0 - center).length - 10) < 0.003 })
  }

  @Test func arcRadiiGrowToReachTheEnd() throws {
    #expect(near(try Path(data: "M0 0A2 1 0 0 1 40 0").bounds, [0, -10, 40, 0]))
    #expect(near(try Path(data: "M0 0A2 1 90 0 1 0 40").bounds, [0, 0, 10, 40], within: 1e-6))
  }

  @Test(arguments: [
    ("L1 1", 0, "path data must start with M"), ("1 1", 0, "expected a path command"),
    ("M0 0 X", 5, "'X' is not a path command"), ("M0 0L1", 6, "expected a number"),
    ("M0 0h1z 4", 8, "expected a path command"), ("M0 0A1 1 0 2 0 1 1", 11, "expected an arc flag, 0 or 1"),
    ("M0 1e999", 3, "expected a number"), ("M0 2e9", 6, "a coordinate is beyond 1,000,000,000"),
  ])
  func faultsHaveAnOffset(data: String, offset: Int, message: String) {
    let error = #expect(throws: PathDataError.self) { try Path(data: data) }
    #expect(error?.offset == offset)
    #expect(error?.message == message)
  }

  @Test func aFaultKeepsWhatCameBefore() throws {
    let error = #expect(throws: PathDataError.self) { try Path(data: "M0 0h5v5L9") }
    #expect(try error?.partial == Path(data: "M0 0h5v5"))
  }

  @Test func mutatedDataGivesAFinitePathOrAFault() {
    var dice = Dice(seed: 2)
    var faults = 0
    for _ in 0..<3000 {
      let data = dice.mutate(
        "M1 2c3 4 5 6 7 8s1e-160 2 3 4Q1 2 3 4t5 6a5 1e-9 30 1 0 9 9A1e9 2 0 0 1 .5.5h3V2z", alphabet: "MzAas019e-. ,é")
      do throws(PathDataError) {
        let path = try Path(data: data)
        #expect(path.contours.flatMap(\.points).allSatisfy { $0.isFinite }, "\(data)")
      } catch {
        faults += 1
        #expect((0...data.utf8.count).contains(error.offset))
      }
    }
    #expect((300..<2700).contains(faults))
  }
}
