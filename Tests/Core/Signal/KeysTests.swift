import Testing
import WhorlSignal

@Suite struct KeysTests {
  /// With its handles at a third and two thirds of the time, this easing is exactly x³.
  private static let cube = Departure.eased(Easing(1 / 3, 0, 2 / 3, 0))

  @Test(arguments: [(-1.0, 2.0), (2, 4), (3, 6), (4, 7), (5, 14), (6.5, 14), (7, 1), (8, 5), (9, 5)])
  func valuesFollowTheirDepartures(time: Double, value: Double) {
    var keys = Keys(dimension: 2)
    let rows: [(Double, Departure, Double)] = [
      (1, .linear, 2), (3, Self.cube, 6), (5, .hold, 14), (7, .linear, 1), (8, .linear, 3), (8, .linear, 5),
    ]
    for (time, departure, value) in rows { keys.append(Key(time: time, departure: departure), value: [0, value]) }

    #expect(abs(keys.value(at: time, component: 1) - value) < 1e-12)
  }

  @Test(arguments: 0..<100) func simplifiedKeysMoveAlike(seed: Int) {
    var motions = Motions(seed: seed)
    var keys = Keys(dimension: 1)
    var time = 0.0
    for _ in 0..<8 {
      time += Double(Int(motions.number(0...2)))
      let departure = [Departure.hold, .linear, .eased(Easing(0.4, 0, 1, 1))][Int(motions.number(0...3))]
      keys.append(Key(time: time, departure: departure), value: [Double(Int(motions.number(0...2.5)))])
    }

    var simple = keys
    simple.simplify()
    #expect(simple.count <= keys.count)
    for time in stride(from: 0, to: 9, by: 0.25) {
      #expect(abs(simple.value(at: time, component: 0) - keys.value(at: time, component: 0)) < 1e-12)
    }
  }
}
