import Foundation
import Testing
import WhorlKeying
import WhorlSVG
import WhorlSupport

@testable import SceneHelpers

@Suite struct BlurRecordingTests {
  /// The recording is a row of pixels across the edge of a blurred black square. The exported filter is drawn here by
  /// SVG's definition of `feGaussianBlur`, under which a straight edge becomes the normal distribution's integral.
  @Test func anExportedBlurHasTheEdgeThatSwiftUIDraws() throws {
    for recorded in try recordings("blur.edge") {
      let input = try #require(recorded["input"])
      let radius = try #require(input["radius"]?.number)
      let left = try #require(input["blackSquareFrom"]?.number)
      let right = try #require(input["blackSquareTo"]?.number)
      let background = try #require(input["background"]?.number)
      let columns = try #require(input["pixelColumns"]?.array).compactMap(\.number)
      let expected = try #require(recorded["expected"]?.array).compactMap(\.number)
      let tolerance = try #require(recorded["tolerance"]?.number)
      try #require(!columns.isEmpty && columns.count == expected.count)

      let sigma = try exportedDeviation(ofSquare: right - left, blurredBy: radius)
      func normal(_ x: Double) -> Double { erfc(-x / sigma / 2.0.squareRoot()) / 2 }
      for (column, level) in zip(columns, expected) {
        let center = column + 0.5
        let coverage = normal(center - left) - normal(center - right)
        #expect(abs(background * (1 - coverage) - level) <= tolerance, "column \(column)")
      }
    }
  }

  private func exportedDeviation(ofSquare side: Double, blurredBy radius: Double) throws -> Double {
    let compiled = try scene(#"{"type": "rect", "size": \#(side), "fill": "black", "blur": \#(radius)}"#)
    let svg = try SVGWriter.write(compiled.composition, reducedMotion: .keep, settings: ExportSettings()).bytes

    let match = try #require(String(decoding: svg, as: UTF8.self).firstMatch(of: /stdDeviation="([\d.]+)"/))
    return try #require(Double(match.1))
  }
}
