import Foundation
import Testing
import WhorlGeometry

@testable import SceneHelpers

/// One petal by the formulas that follow from the article's modifiers.
private func petal(_ index: Int, of count: Double, minimized p: Double, radius: Double) -> (
  center: Point, radius: Double, opacity: Double
) {
  let angle = (240 + 90 * p - 360 * Double(index) / count) * .pi / 180
  let distance = radius * (1 - p) * (1 - 0.7 * p)
  let whole = count.rounded(.down)
  let opacity: Double =
    switch Double(index) {
    case ..<whole: 1
    case whole: (count - whole) * (whole + 1) / count
    default: 0
    }
  return (Point(cos(angle), sin(angle)) * distance, radius * (1 - 0.7 * p), opacity)
}

private func expectPetals(_ marks: [Playback.Mark], count: Double, minimized: Double, diameter: Double) {
  #expect(marks.count >= Int(count.rounded(.up)))
  for (index, mark) in marks.enumerated() {
    let (center, radius, opacity) = petal(index, of: count, minimized: minimized, radius: diameter / 2)
    #expect(
      (mark.center - Point(diameter, diameter) - center).length + abs(mark.size.x / 2 * mark.scale - radius) <= 0.1)
    #expect(abs(mark.opacity * mark.fill![3] - 0.6 * opacity) <= 1 / 255)
  }
}

@Suite struct FlowerTests {
  @Test(arguments: [(5, 4.2, 80), (7.4, 4.2, 80), (1, 0.3, 33.3), (2.25, 3.000123, 1000), (19.99, 61, 7)])
  func everyPetalFollowsTheFormulas(petals: Double, duration: Double, diameter: Double) throws {
    let file = try template("flower", ["petals": "\(petals)", "duration": "\(duration)", "diameter": "\(diameter)"])
      .keyframes()
    for step in 0...97 {
      let time = 2 * duration * Double(step) / 97
      let p = time < duration ? easeInOut(time / duration) : 1 - easeInOut(time / duration - 1)
      expectPetals(file.marks(at: time), count: petals, minimized: p, diameter: diameter)
    }
    #expect(!file.tracks.isEmpty && file.tracks.allSatisfy { $0.count == 3 })
  }

  @Test func anAnimatedCountFeedsTheSameFormulas() throws {
    let file = try template("flower-petals").keyframes()
    for step in 0..<203 {
      let turns = 16 * Double(step) / 203
      let eased = turns.rounded(.down) + easeInOut(turns - turns.rounded(.down))
      expectPetals(file.marks(at: turns / 2), count: 10 - abs(eased - 8), minimized: 0, diameter: 80)
    }
  }

  @Test func petalsAreWhereTheyWereDerivedToBe() throws {
    for recorded in try recordings("flower.petal") {
      let input = recorded["input"]!
      let expected = recorded["expected"]!
      let node = #"{"type": "flower", "petals": \#(input["n"]!.number!), "minimized": \#(input["p"]!.number!)}"#
      let marks = try scene(node).keyframes(tolerance: 0.001).marks(at: 0)
      let index = Int(input["i"]!.number!)
      guard expected["opacity"]!.number! > 0 else {
        #expect(marks.count == index)
        continue
      }
      #expect((marks[index].center - Point(200 + expected["x"]!.number!, 200 + expected["y"]!.number!)).length < 0.0011)
      #expect(abs(marks[index].size.x / 2 * marks[index].scale - expected["radius"]!.number!) < 0.0011)
      #expect(abs(marks[index].opacity - expected["opacity"]!.number!) < 1 / 255)
    }
  }
}
