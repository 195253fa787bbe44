import Foundation
import TestHelpers
import Testing
import WhorlMotion
import WhorlSignal
import WhorlSupport

/// A case of Tests/Fixtures/swiftui-recordings.json.
struct Recording: Sendable, CustomTestStringConvertible {
  let json: JSON

  static let all: [Recording] = {
    let file = repository.appendingPathComponent("Tests/Fixtures/swiftui-recordings.json")
    let root = try? JSON(utf8: Array(Data(contentsOf: file.standardized)), dialect: .strict)
    return root?["cases"]?.array?.map(Recording.init) ?? []
  }()

  var kind: String { json["kind"]?.string ?? "" }
  var input: JSON { json["input"] ?? JSON(.null) }
  var tolerance: Double { json["tolerance"]?.number ?? .nan }
  var testDescription: String { "\(kind), line \(json.place?.line ?? 0)" }

  subscript(key: String) -> Double { input[key]?.number ?? .nan }

  func list(_ key: String) -> [Double] { input[key]?.array?.compactMap(\.number) ?? [] }

  func expected(_ key: String) -> Double { json["expected"]?[key]?.number ?? .nan }

  func expect(_ values: [Double]) {
    let expected = json["expected"]?.array?.compactMap(\.number) ?? [json["expected"]?.number ?? .nan]
    #expect(values.count == expected.count)
    for (value, figure) in zip(values, expected) { #expect(abs(value - figure) <= tolerance) }
  }

  func spring() throws -> Spring {
    if input["stiffness"] != nil {
      return try Spring(mass: self["mass"], stiffness: self["stiffness"], damping: self["damping"])
    }
    return try Spring(duration: self["duration"], bounce: self["bounce"])
  }

  func curve() throws -> UnitCurve {
    if let name = input["curve"]?.string { return try UnitCurve(parsing: name) }
    let points = list("controlPoints")
    return try UnitCurve(points[0], points[1], points[2], points[3])
  }

  func keyframes() throws -> Run {
    let track = try (input["keyframes"]?.array ?? []).map { json in
      let (duration, leaving) = (json["duration"]?.number, json["startVelocity"]?.number.map { [$0] })
      let kind: Keyframe.Kind =
        switch json["type"]?.string {
        case "linear": .linear(try UnitCurve(parsing: json["curve"]?.string ?? "linear"), duration: duration ?? .nan)
        case "cubic":
          .cubic(
            duration: duration ?? .nan, startVelocity: leaving, endVelocity: json["endVelocity"]?.number.map { [$0] })
        case "spring":
          .spring(
            try Spring(
              duration: #require(json["spring"]?["duration"]?.number),
              bounce: #require(json["spring"]?["bounce"]?.number)), duration: duration, startVelocity: leaving)
        default: .move
        }
      return Keyframe(kind, to: [try #require(json["to"]?.number)])
    }
    return try Run(track, from: self["initial"])
  }
}

private func recordings(_ kind: String) -> [Recording] { Recording.all.filter { $0.kind == kind } }

/// The middle of the tread that SwiftUI shows at `time`.
private func treadMiddle(_ time: Double) -> Double { ((time * 300).rounded(.up) - 0.5) / 300 }

@Suite struct RecordingTests {
  /// The kinds that the tests below hold Whorl to.
  static let followed = [
    "animation.curve.interrupted", "animation.interpolatingSpring.progress", "animation.spring.interrupted",
    "animation.spring.progress", "curve.polynomial", "curve.value", "curve.velocity", "keyframes.duration",
    "keyframes.value", "spring.convert", "spring.settlingDuration", "spring.value",
  ]
  /// The kinds that Whorl does not follow, and why.
  static let departures = [
    "animation.spring.endTime": "SwiftUI's end depends on the distance; Whorl's springs end within 1/10,000 of it",
    "animation.interpolatingSpring.endTime": "SwiftUI snaps from up to 1/1,000 away; Whorl from 1/10,000",
    "animation.spring.frameEndTime": "SwiftUI's end depends on the display's scale, which a file does not know",
    "animation.spring.clockGap": "SwiftUI skips time after a stalled frame; Whorl's motion depends on the time alone",
    "coreAnimation.settlingDuration": "it is Core Animation's estimate, which Whorl has no use for",
  ]
  /// The tests in Tests/Authoring/Scene read these.
  static let aboutScenes = [
    "blur.edge", "color.animate", "color.gradient", "color.srgb", "flower.petal", "matchedGeometry.delta", "ring.state",
  ]

  @Test func everyKindIsAccountedFor() {
    let listed = Self.followed + Self.departures.keys + Self.aboutScenes
    #expect(Set(Recording.all.map(\.kind)).sorted() == listed.sorted())
    #expect(Recording.all.allSatisfy { $0.json["credit"]?.string != nil && $0.json["evidence"]?.string != nil })
  }

  @Test(arguments: recordings("animation.spring.endTime") + recordings("animation.interpolatingSpring.endTime"))
  func whereSwiftUIEndsASpringLittleOfItIsLeft(recording: Recording) throws {
    let run = try Run(spelling(of: recording))
    #expect(abs(run[try #require(recording.json["expected"]?.number)] - 1) <= 0.01)
  }

  private func spelling(of recording: Recording) -> String {
    if let preset = recording.input["preset"]?.string { return "." + preset }
    let isInterpolating = recording.input["stiffness"] != nil
    let labels = ["duration", "bounce", "response", "dampingFraction", "mass", "stiffness", "damping"]
    let arguments = labels.filter { recording.input[$0] != nil }.map { "\($0): \(recording[$0])" }
    return (isInterpolating ? ".interpolatingSpring(" : ".spring(") + arguments.joined(separator: ", ") + ")"
  }

  @Test(arguments: recordings("animation.spring.progress")) func steppedSpring(recording: Recording) throws {
    let run = try Run(spelling(of: recording))
    recording.expect(recording.list("times").map { run[treadMiddle($0)] })
  }

  @Test(arguments: recordings("animation.interpolatingSpring.progress"))
  func interpolatingSpring(recording: Recording) throws {
    let run = try Run(spelling(of: recording))
    recording.expect(recording.list("times").map { run[$0] })
  }

  @Test(arguments: recordings("animation.curve.interrupted")) func blendedCurves(recording: Recording) throws {
    let animation = "\(try #require(recording.input["curve"]?.string))(duration: \(recording["duration"]))"
    let run = try Run(
      from: recording["start"],
      [(0, recording["target"], animation), (recording["retargetAt"], recording["newTarget"], animation)])
    recording.expect(recording.list("times").map { run[$0] })
  }

  /// The recording had no frame for 0.1 s before the interruption, so its velocity was that old.
  @Test(arguments: recordings("animation.spring.interrupted")) func interruptedSpring(recording: Recording) throws {
    var launch = SteppedSpring.Launch(try recording.spring())
    launch.target = recording["target"] - recording["start"]
    let first = try SteppedSpring(launch)
    func value(of run: SteppedSpring, _ time: Double) -> Double { run.curve.sample(treadMiddle(time) - 1 / 600) }
    let turn = recording["retargetAt"]
    let reached = recording["start"] + first.state(at: turn).value
    launch.target = recording["newTarget"] - reached
    let lastFrame = first.state(at: recording["lastFrameBeforeRetarget"])
    launch.velocity = lastFrame.velocity
    launch.acceleration = lastFrame.acceleration
    let second = try SteppedSpring(launch)
    recording.expect(
      recording.list("times").map {
        $0 <= turn
          ? recording["start"] + value(of: first, $0)
          : reached + value(of: second, $0 - turn + recording["addToTimesAfterRetarget"])
      })
  }

  @Test(arguments: recordings("curve.polynomial")) func curvePolynomial(recording: Recording) throws {
    let curve = try recording.curve()
    for u in stride(from: 0.05, to: 1, by: 0.05) {
      let point = ["x", "y"].map { axis in ["a", "b", "c"].reduce(0) { ($0 + recording.expected($1 + axis)) * u } }
      #expect(near(curve.value(at: point[0]), point[1], within: recording.tolerance))
    }
  }

  @Test(arguments: recordings("curve.value")) func curveValue(recording: Recording) throws {
    recording.expect(recording.list("progress").map(try recording.curve().value))
  }

  @Test(arguments: recordings("curve.velocity")) func curveVelocity(recording: Recording) throws {
    recording.expect(recording.list("progress").map(try recording.curve().velocity))
  }

  @Test(arguments: recordings("keyframes.duration")) func keyframesDuration(recording: Recording) throws {
    recording.expect([try recording.keyframes().end])
  }

  /// At the very instant of a move SwiftUI shows the old value and every export format the new, so read just before.
  @Test(arguments: recordings("keyframes.value")) func keyframesValue(recording: Recording) throws {
    let run = try recording.keyframes()
    recording.expect(recording.list("times").map { run[$0 - 1e-8] })
  }

  @Test(arguments: recordings("spring.convert")) func springConversion(recording: Recording) throws {
    let spring = try recording.spring()
    let read = [
      "mass": 1, "stiffness": spring.stiffness, "damping": spring.damping, "duration": spring.duration,
      "bounce": spring.bounce,
    ]
    for member in try #require(recording.json["expected"]?.members) {
      #expect(near(try #require(read[member.key]), recording.expected(member.key), within: recording.tolerance))
    }
  }

  @Test(arguments: recordings("spring.settlingDuration")) func settlingDuration(recording: Recording) throws {
    recording.expect([try recording.spring().settlingDuration()])
  }

  @Test(arguments: recordings("spring.value")) func springValue(recording: Recording) throws {
    let spring = try recording.spring()
    recording.expect([spring.state(at: recording["time"], target: recording["target"], velocity: 0).value])
  }
}
