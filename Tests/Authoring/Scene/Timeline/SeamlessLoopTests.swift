import Foundation
import Testing
import WhorlKeying
import WhorlLottie
import WhorlSceneFile
import WhorlSupport

@testable import SceneHelpers

private let dots = #"{"id": "d$i", "repeat": 8, "type": "circle", "size": 20, "position": [0, 0], "fill": "red"}"#

private func seamless(_ timeline: String) throws(Diagnostic) -> CompiledScene {
  try scene(dots, timeline, root: #""loop": "seamless","#)
}

private func endless(_ id: String, _ animation: String) -> String {
  #"{"animation": "\#(animation)", "set": {"\#(id).position": [100, 0]}}"#
}

@Suite struct SeamlessLoopTests {
  @Test func aStaggeredLoaderIsOnePeriodAfterItsLastDelay() throws {
    let step = #""animation": "linear(duration: 0.5).repeatForever().delay($i / 8)", "set": {"d$i.position": [100, 0]}"#
    let loader = try seamless(#"{"repeat": 8, \#(step)}"#)
    #expect(loader.diagnostics == [])
    #expect(loader.composition.metadata.duration == 1 && loader.composition.metadata.loop == .forever)
    #expect(try LottieWriter.write(loader.composition, settings: ExportSettings()).bytes.count <= 6000)

    let file = try loader.keyframes()
    for time in stride(from: 0, to: 1, by: 0.03) {
      let triangles = (0..<8).map { 200 * abs((time + Double(7 - $0) / 8).remainder(dividingBy: 1)) }
      #expect(near(file.marks(at: time).map(\.center.x), triangles, within: 0.1))
    }
  }

  @Test func differentPeriodsMeetAtTheirCommonMultiple() throws {
    let steps = [
      endless("d0", "linear(duration: 0.3).repeatForever()"),
      endless("d1", "linear(duration: 0.8).repeatForever(autoreverses: false)"),
    ]
    #expect(try abs(seamless(steps.joined(separator: ",")).composition.metadata.duration - 2.4) < 1e-9)
  }

  @Test func motionThatComesToRestIsLeadIn() throws {
    let entrance = #"{"at": 0, "animation": "linear(duration: 2.25)", "set": {"d1.position": [0, 50]}}"#
    let compiled = try seamless(endless("d0", "linear(duration: 1).repeatForever()") + "," + entrance)
    #expect(try compiled.measure("d1", at: 0).bounds.center.y == 50)
    #expect(try abs(compiled.measure("d0", at: 0).bounds.center.x - 25) < 1e-6)
  }

  @Test func periodsWithoutAShortMultipleAreNamed() {
    let steps = [
      endless("d0", "linear(duration: 0.997).repeatForever()"), endless("d1", "linear(duration: 1).repeatForever()"),
    ]
    let message = failure { try seamless(steps.joined(separator: ",")) }?.message
    #expect(message?.hasSuffix("'d0.position' repeats every 1.994 s, 'd1.position' repeats every 2 s") == true)
  }

  @Test func aRepeatingMotionPathIsExactInItsLastCycle() throws {
    let node = #"{"id": "dot", "type": "circle", "size": 4, "motionPath": "M50 0A50 50 0 1 1 -50 0A50 50 0 1 1 50 0Z"}"#
    let step = #"{"animation": "linear(duration: 2).repeatForever(autoreverses: false).delay(1)", "#
    let compiled = try scene(node, step + #""set": {"dot.motionProgress": 1}}"#, root: #""duration": 201,"#)
    let file = try compiled.keyframes()
    for time in stride(from: 199.0, to: 201, by: 0.13) {
      let center = file.marks(at: time)[0].center
      #expect(near([center.x, center.y], [50 * cos(.pi * (time - 1)), 50 * sin(.pi * (time - 1))], within: 0.15))
    }
  }
}
