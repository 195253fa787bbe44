import Foundation
import Testing
import WhorlGeometry
import WhorlKeyframes
import WhorlKeying
import WhorlLottie
import WhorlSceneFile
import WhorlSupport

@testable import SceneHelpers

/// A polygon from x = 0 to `width`, whose number of corners varies with that.
private func polygon(width: Int) -> String {
  let teeth = (0..<width % 3).map { "L\(width / 2 - $0) \(50 + $0 % 2)" }.joined()
  return "M0 0H\(width)V40\(teeth)L0 40Z"
}

private func morphs(count: Int) -> (node: String, steps: String) {
  (
    #"{"id": "p", "type": "path", "d": "\#(polygon(width: 100))", "fill": "red"}"#,
    (1...count).map { oneSecondStep(#""p.d": "\#(polygon(width: 100 + $0))""#) }.joined(separator: ",")
  )
}

private func byteCounts(_ compiled: CompiledScene) throws -> [Int] {
  try [
    compiled.svgText().utf8.count, compiled.keyframes().byteCount,
    LottieWriter.write(compiled.composition, settings: ExportSettings()).bytes.count,
  ]
}

/// Files grow no faster than their scenes. The benchmark measures the time.
@Suite struct GrowthTests {
  @Test func tenTimesTheMorphStepsTakeAtMostTwelveTimesTheBytes() throws {
    let sizes = try [9, 90].map(morphs).map { try byteCounts(scene($0.node, $0.steps)) }
    #expect(zip(sizes[0], sizes[1]).allSatisfy { $1 <= 12 * $0 })
  }

  @Test func tenTimesTheDrawingsTakeAtMostTwelveTimesTheBytes() throws {
    func body(_ index: Int) -> String { "<path d='\(polygon(width: 100 + index))' transform='scale(.05)'/>" }
    let sizes = try [6, 60].map { count in
      let steps = (1...count).map { oneSecondStep(#""logo.source": "\#(drawing(body($0)))""#) }
      return try byteCounts(scene(artwork(body(0)), steps.joined(separator: ",")))
    }
    #expect(zip(sizes[0], sizes[1]).allSatisfy { $1 <= 12 * $0 })
  }

  @Test func aLongSeriesOfMorphsShowsEachStep() throws {
    let series = morphs(count: 30)
    let exported = try ExportedScene(series.node, series.steps)
    for time in stride(from: 0.0, through: 30, by: 0.35) {
      #expect(near(exported.marks(at: time).map(\.bounds.size.x), [100 + time], within: 0.2))
    }
  }

  @Test func aTrimRunsEvenlyThroughManyContoursThatMorph() throws {
    func lines(length: Int) -> String { (0..<20).map { "M0 \($0 * 5)h\(length)" }.joined() }
    let node = #"{"id": "p", "type": "path", "d": "\#(lines(length: 10))", "stroke": "red", "trimEnd": 0}"#
    let compiled = try scene(node, oneSecondStep(#""p.d": "\#(lines(length: 90))", "p.trimEnd": 1"#))
    #expect(try compiled.svgText().components(separatedBy: "stroke-dasharray=").count > 20)
    #expect(try byteCounts(compiled).allSatisfy { $0 < 40_000 })
  }

  @Test func tooManyPointsAreRefusedForThat() throws {
    let zigzag = "<path id='z' d='M0 0\(String(repeating: "h1v1", count: 350))'/>"
    let source = "<svg viewBox='0 0 9 9'>\(zigzag)\(String(repeating: "<use href='#z'/>", count: 30))</svg>"
    let nodes = #"{"repeat": 200, "type": "svg", "source": "\#(source)"}"#
    #expect(failure { try scene(nodes) }?.message.contains("limit of 4000000 points") == true)

    let points = Array(repeating: "1", count: 2 + 6 * 700).joined(separator: ",")
    let uses = Array(repeating: #"{"type": "path", "path": 0, "fill": [0, 0, 0, 1]}"#, count: 6000)
    let file = """
      {"format": "whorl.keyframes", "version": 1, "size": [9, 9], "duration": 0,
       "paths": [[{"closed": false, "points": [\(points)]}]], "nodes": [\(uses.joined(separator: ","))]}
      """
    let refusal = failure { try KeyframeFile.composition(from: JSON(utf8: Array(file.utf8), dialect: .strict)) }
    #expect(refusal?.message.contains("limit of 4000000 points") == true)
  }
}
