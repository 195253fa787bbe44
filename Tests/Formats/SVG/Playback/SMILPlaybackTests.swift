import Foundation
import TestHelpers
import Testing
import WhorlComposition
import WhorlKeying
import WhorlSVG
import WhorlSignal
import WhorlSupport

@testable import SceneHelpers

private func svg(of composition: Composition, tolerance: Double = 0.1) throws -> String {
  var settings = ExportSettings()
  settings.keying.tolerance = tolerance
  let bytes = try SVGWriter.write(composition, reducedMotion: .poster, settings: settings).bytes
  return String(decoding: bytes, as: UTF8.self)
}

/// The times at which the exact motion jumps. The promise does not hold within 1 ms of one.
private struct Jumps {
  private static let margin = 0.001
  private let times: [Double]

  init(of composition: Composition) {
    times = composition.layers.flatMap(\.signals).flatMap { signal in
      zip(signal.pieces, signal.pieces.dropFirst())
        .filter { abs($0.value(at: $1.start) - $1.value(at: $1.start)) > 1e-6 }
        .map { $1.start }
    }.sorted()
  }

  /// The time itself or, if it is too near a jump, the first after it that is not.
  func firstTimeClear(from start: Double) -> Double {
    times.reduce(start) { time, jump in abs(time - jump) < Self.margin ? jump + Self.margin : time }
  }
}

/// The furthest that a played file strays from the exact motion, as a multiple of what is promised.
/// - Parameter play: Which repetition of a loop to watch, from 0.
private func worstRatio(
  of document: String, to composition: Composition, pixels: Double = 0.1, play: Int = 0
) throws -> (ratio: Double, mismatch: SMIL.Mismatch, time: Double) {
  let player = try SMIL.Player(document)
  let tolerance = SMIL.Mismatch(pixels: pixels, color: 1.0 / 255)
  let duration = composition.metadata.duration
  let jumps = Jumps(of: composition)

  // The times crowd towards the start, where most steps begin. At its very end, a loop is back at its start.
  let steps = composition.metadata.loop == .once ? 0...150 : 0...149
  let results = try steps.map { step in
    let time = jumps.firstTimeClear(from: duration * pow(Double(step) / 150, 1.3))
    let exact = try composition.exactPicture(at: time)
    let played = try player.picture(at: Double(play) * duration + time)

    var mismatch = SMIL.Mismatch()
    mismatch.include(exact, against: played, tolerance: tolerance)
    mismatch.include(played, against: exact, tolerance: tolerance)
    return (ratio: mismatch.ratio(to: tolerance), mismatch: mismatch, time: time)
  }
  return try #require(results.max { $0.ratio < $1.ratio })
}

/// Exported SMIL, read back as numbers, stays within the tolerance in pixels and within 1/255 in colour and opacity.
@Suite struct SMILPlaybackTests {
  @Test(arguments: RandomScene.seeds) func aRandomSceneStaysWithinTheTolerance(seed: Int) throws {
    let random = RandomScene(seed: seed)
    let composition = try scene(random.nodes, random.timeline).composition
    let document = try svg(of: composition, tolerance: random.tolerance)

    let worst = try worstRatio(of: document, to: composition, pixels: random.tolerance)
    #expect(worst.ratio <= 1, "\(worst) in \(random)")
  }

  @Test(arguments: [
    ("ring", [:], 0), ("ring", ["animation": ".bouncy", "progress": "1.3", "showLabel": "false"], 0),
    ("flower", [:], 0), ("flower", ["petals": "7.4"], 2), ("hero", [:], 0), ("hero", ["bounce": "0.4"], 1),
  ])
  func aTemplateStaysWithinTheTolerance(name: String, values: [String: String], play: Int) throws {
    let composition = try template(name, values).composition

    let worst = try worstRatio(of: svg(of: composition), to: composition, play: play)
    #expect(worst.ratio <= 1, "\(worst)")
  }

  /// Each of these files passes validation, and is only slightly wrong.
  @Test(arguments: [
    ("flower", ".42 0 .58 1", ".43 0 .58 1"),
    ("ring", ".42 0 .58 1", ".42 0 .582 1"),
    ("flower", #"dur="8.4s""#, #"dur="8.42s""#),
    ("flower", #"opacity=".6""#, #"opacity=".61""#),
    ("hero", #"stroke-width="4""#, #"stroke-width="4.2""#),
  ])
  func aWrongButValidFileIsCaught(name: String, right: String, wrong: String) throws {
    let composition = try template(name).composition
    let document = try svg(of: composition).replacingOccurrences(of: right, with: wrong)

    #expect(SVGValidator.checkOwn(Array(document.utf8)) == [])
    #expect(try worstRatio(of: document, to: composition).ratio > 1)
  }

  /// Values that follow from SMIL's rules by hand. At u = ½, the spline is at x = 0.21875 and y = 0.78125.
  @Test(arguments: [
    (#"values="10;20" dur="4s" calcMode="spline" keySplines="0 .75 .25 1""#, 0.875, 17.8125),
    (#"values="0;50;100" keyTimes="0;.8;1" dur="10s""#, 9, 75),
    (#"values="1;2" calcMode="discrete" dur="2s""#, 1.1, 2),
    (#"values="0;10" dur="1s""#, 1.5, 7),
    (#"values="0;10" dur="1s" repeatCount="2" fill="freeze""#, 1.5, 5),
    (#"values="0;10" dur="1s" repeatCount="2" fill="freeze""#, 3, 10),
    (#"values="0;10" dur="1s" repeatDur="1.25s" fill="freeze""#, 3, 2.5),
    (#"values="0;10" dur="1s" additive="sum""#, 0.5, 12),
  ])
  func thePlayerFollowsTheSpecification(timing: String, time: Double, x: Double) throws {
    let player = try SMIL.Player(
      #"<svg viewBox="0 0 9 9" width="9" height="9"><circle cx="7" r="1"><animate attributeName="cx" \#(timing)/></circle></svg>"#
    )
    let circle = SMIL.Ellipse(center: SMIL.Point(x: x, y: 0), radii: SMIL.Point(x: 1, y: 1))
    let expected = SMIL.Painting(.ellipse(circle, stroked: nil), lineWidth: nil, color: [0, 0, 0, 1], matrix: .init())
    #expect(try player.picture(at: time)[0].mismatch(with: expected).pixels < 1e-6)
  }
}
