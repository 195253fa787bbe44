import Foundation
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSupport

@Suite struct MotionPathTests {
  /// Where the keyframe file puts the centre of a node that is 20 px long, and its front end.
  func flight(along path: String, _ timeline: String, turns: Bool = true) throws -> (Double) -> (
    center: Point, nose: Point
  ) {
    let dots =
      #"{"id": "c", "type": "circle", "size": 1}, {"id": "n", "type": "circle", "size": 1, "position": [10, 0]}"#
    let exported = try ExportedScene(
      #"{"id": "a", "type": "group", "motionPath": "\#(path)", "turnsWithPath": \#(turns), "nodes": [\#(dots)]}"#,
      timeline)
    return { (exported.bounds("c", at: $0).center, exported.bounds("n", at: $0).center) }
  }

  @Test(arguments: [2.5, -1.5]) func aCircleWrapsAtAnEvenPace(laps: Double) throws {
    let place = try flight(
      along: "M90 50A40 40 0 0 1 10 50A40 40 0 0 1 90 50Z", oneSecondStep(#""a.motionProgress": \#(laps)"#))
    for time in stride(from: 0, through: 1, by: 0.0037) {
      let angle = 2 * .pi * laps * time
      let (center, nose) = place(time)
      let expected = Point(50 + 40 * cos(angle), 50 + 40 * sin(angle))
      // Cubics stand in for the arcs, a few hundredths of a pixel off.
      #expect((center - expected).length < 0.13)
      #expect((nose - expected - Point(-sin(angle), cos(angle)) * 10).length < 0.15)
    }
  }

  @Test func aPolylineTurnsByJumpsAndGoesOnBeyondItsEnds() throws {
    let place = try flight(
      along: "M20 20H50V60H20", #"{"set": {"a.motionProgress": -0.5}},"# + oneSecondStep(#""a.motionProgress": 1.5"#))
    for time in stride(from: 0, through: 1, by: 0.0013) where abs(time - 0.4) > 0.001 && abs(time - 0.6) > 0.001 {
      let distance = 200 * time - 50
      let (expected, ahead) =
        switch distance {
        case ..<30: (Point(20 + distance, 20), Point(10, 0))
        case ..<70: (Point(50, distance - 10), Point(0, 10))
        default: (Point(120 - distance, 60), Point(-10, 0))
        }
      #expect((place(time).center - expected).length <= 0.1 && (place(time).nose - expected - ahead).length <= 0.1)
    }
  }

  @Test func aCuspIsACorner() throws {
    let place = try flight(along: "M10 90C90 10 10 10 90 90", oneSecondStep(#""a.motionProgress": 1"#))
    #expect(place(0.498).nose.y - place(0.498).center.y < -9.5 && place(0.502).nose.y - place(0.502).center.y > 9.5)
  }

  @Test func aNodeStaysUprightUnlessAsked() throws {
    let place = try flight(along: "M20 20V60", oneSecondStep(#""a.motionProgress": 1"#), turns: false)
    #expect((place(0.5).nose - Point(30, 40)).length <= 0.1)
  }

  @Test(arguments: [
    (#""motionPath": "M1 1""#, "no length"), (#""motionProgress": 0.5"#, "no path"),
    (#""motionPath": "M0 0H9", "position": [1, 1]"#, "takes no 'position'"),
  ])
  func whatCannotMoveIsRefused(members: String, complaint: String) {
    #expect(refusal(#"{"type": "circle", "size": 5, \#(members)}"#)?.message.contains(complaint) == true)
  }
}
