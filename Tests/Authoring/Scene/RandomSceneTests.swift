import Foundation
import TestHelpers
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSVG
import WhorlSupport

@testable import SceneHelpers

/// Points on the outer edge of a stroked ellipse, and the end of its trim.
private func points(_ transform: Transform, size: Point, lineWidth: Double, trimEnd: Double) -> [Point] {
  let edge = [Point(1, 0), Point(0, 1), Point(-1, 0), Point(0, -1)].map {
    Point($0.x * (size.x + lineWidth), $0.y * (size.y + lineWidth)) * 0.5
  }
  let end = Path.ellipse(size: size).trimmed(from: 0, to: min(trimEnd, 1 - 1e-9)).contours.last?.end
  return (edge + [end ?? Point(size.x / 2, 0)]).map(transform.apply)
}

@Suite struct RandomSceneTests {
  @Test(arguments: RandomScene.seeds) func theFileAsWrittenStaysWithinTheTolerance(seed: Int) throws {
    let random = RandomScene(seed: seed)
    let compiled = try scene(random.nodes, random.timeline)
    let tolerance = random.tolerance
    let file = try compiled.keyframes(tolerance: tolerance, linear: seed % 7 == 6)
    let chain = Array(sequence(first: compiled.composition.layers[0]) { $0.children.first })
    let shape = try #require(chain.last?.shape)
    guard case .ellipse(let size) = shape.outline, case .solid(let color) = shape.stroke?.light.ink else {
      throw CancellationError()
    }

    func miss(of mark: Playback.Mark, at time: Double) -> (pixels: Double, color: Double) {
      let exact = points(
        chain.reduce(.identity) { $0 * $1.placement.transform(at: time) }, size: size.value(at: time),
        lineWidth: shape.lineWidth.value(at: time), trimEnd: shape.trimEnd.value(at: time))
      let drawn = points(mark.transform, size: mark.size, lineWidth: mark.lineWidth, trimEnd: mark.trim.y)
      let alpha = chain.reduce(shape.stroke!.light.alpha.value(at: time)) { $0 * $1.opacity.value(at: time) }
      let colors = zip(color.channels, mark.stroke!).map { abs($0.value(at: time) - $1) }
      return (
        zip(exact, drawn).map { ($0 - $1).length }.max()!,
        max(colors.max()!, abs(alpha - mark.opacity * mark.stroke![3]))
      )
    }
    var worst = (pixels: 0.0, color: 0.0)
    for step in 0...150 {
      let time = file.file["duration"]!.number! * pow(Double(step) / 150, 1.3)
      let found = miss(of: file.marks(at: time)[0], at: time)
      worst = (max(worst.pixels, found.pixels), max(worst.color, found.color))
    }
    #expect(worst.pixels <= tolerance && worst.color <= 1 / 255)
    #expect(worst.pixels <= file.file["error"]!.number! + 1e-6)

    let svg = try SVGWriter.write(compiled.composition, reducedMotion: .poster, settings: ExportSettings()).bytes
    #expect(SVGValidator.checkOwn(svg) == [])
  }
}
