import Foundation
import Testing
import WhorlKit

/// Reads what the released executable made of a stored file.
func recorded<Contents: Decodable>(_ name: String, as type: Contents.Type) throws -> Contents {
  let file = storedFiles.appendingPathComponent("recorded/\(name)\(name.hasSuffix(".json") ? "" : ".json")")
  return try JSONDecoder().decode(type, from: Data(contentsOf: file))
}

/// What the released executable made of a table or a folder, with `whorl batch INPUT -f keyframes`.
struct BatchRecording: Decodable {
  let files: [String]
  /// A recording of each keyframe file among `files`.
  let scenes: [String: Recording]
}

/// What the released executable made of one scene or keyframe file.
struct Recording: Decodable {
  struct Marker: Decodable {
    let name: String
    let time: Double
    let duration: Double
  }

  // From `whorl inspect FILE --json`.
  let title: String
  let size: [Double]
  let duration: Double
  let poster: Double
  /// As JSON spells it: `true`, `false` or a count.
  let loop: String
  let markers: [Marker]

  // From `whorl export FILE -f keyframes`.
  /// The red, green and blue with which each visible fill or stroke starts and ends.
  let colors: [[Double]]
  /// Keys that some node has, such as `blur`, or keys with their values, such as `lineCap=round`.
  let styles: [String]

  /// From `whorl inspect FILE --json --node ID --fps 7`: some rows of time, x, y, width, height and opacity for each id.
  let frames: [String: [[Double]]]

  /// Times were printed with six decimals.
  private static let timeTolerance = 1e-5
  /// The released file and today's may each be 1/255 from the exact colour or opacity.
  private static let colorTolerance = 2.0 / 255

  /// Expects today's code to make the same of `scene`, within `pixels`.
  func expectMatch(with scene: Scene, pixels: Double = 0.1) throws {
    let sampler = try scene.sampler()
    expectSameTimes(in: sampler)
    try expectSameFrames(in: sampler, pixels: pixels)
    #expect(sampler.failedExpectations == [])

    let file = try KeyframeFile(scene.export(.keyframes))
    expectSameHeading(in: file)
    expectSamePaint(in: file)
  }

  private func expectSameTimes(in sampler: Sampler) {
    #expect(abs(sampler.duration - duration) <= Self.timeTolerance)
    #expect(sampler.markers.map(\.name) == markers.map(\.name))
    for (found, marker) in zip(sampler.markers, markers) {
      #expect(abs(found.time - marker.time) <= Self.timeTolerance, "\(marker.name)")
      #expect(abs(found.duration - marker.duration) <= Self.timeTolerance, "\(marker.name)")
    }
  }

  private func expectSameFrames(in sampler: Sampler, pixels: Double) throws {
    #expect(!frames.isEmpty)
    for (id, rows) in frames {
      for row in rows {
        // The last frame is the very end, which its printed time may fall short of.
        let time = row[0] == duration ? sampler.duration : row[0]
        let state = try #require(sampler.state(of: id, at: time), "no node \(id)")
        let bounds = [state.x, state.y, state.width, state.height]
        #expect(distance(bounds, Array(row[1...4])) <= pixels, "\(id) is \(state), and was \(row)")
        #expect(abs(state.opacity - row[5]) <= Self.colorTolerance, "\(id) is \(state), and was \(row)")
      }
    }
  }

  private func expectSameHeading(in file: KeyframeFile) {
    #expect(file.root["title"] == .text(title))
    #expect(file.root["size"]?.numbers == size)
    #expect(file.root["loop"] ?? .flag(false) == Bool(loop).map(JSON.flag) ?? .number(Double(loop) ?? .nan))

    let defaultPoster = loop == "false" ? duration : 0
    #expect(abs((file.root["poster"]?.number ?? defaultPoster) - poster) <= Self.timeTolerance)
  }

  private func expectSamePaint(in file: KeyframeFile) {
    let found = file.colors
    for color in colors {
      #expect(found.contains { distance($0, color) <= Self.colorTolerance }, "nothing has the colour \(color)")
    }
    #expect(Set(styles).subtracting(file.styles) == [])
  }
}

/// The largest difference between the numbers that two lists have at one index.
func distance(_ first: [Double], _ second: [Double]) -> Double {
  let differences = zip(first, second).map { abs($0 - $1) }
  return differences.contains(where: \.isNaN) ? .infinity : differences.max() ?? .infinity
}
