import Foundation
import TestHelpers
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSceneFile

@testable import SceneHelpers

private func moments(in span: Double, from start: Double = 0, count: Int = 97) -> [Double] {
  (0...count).map { start + span * Double($0) / Double(count) }
}

private func firstShape(in layers: [Layer], under id: String, isInside: Bool = false) -> Layer? {
  for layer in layers {
    if (isInside || layer.id == id) && layer.shape != nil { return layer }
    if let found = firstShape(in: layer.children, under: id, isInside: isInside || layer.id == id) { return found }
  }
  return nil
}

@Suite struct ShowcaseTests {
  /// Each template with its defaults, and at the ends of its ranges.
  static let cases: [(String, [String: String])] = [
    ("hero-compare", [:]), ("hero-compare", ["speed": "4", "hold": "0"]),
    ("hero-compare", ["crossfade": "true"]),
    ("rest-timer", [:]), ("rest-timer", ["seconds": "1", "hold": "1", "nudge": "16", "mode": "crossfade"]),
    ("rest-timer", ["seconds": "3599", "title": "Catch your breath now", "nudge": "0"]),
    ("breathe", [:]), ("breathe", ["petals": "2", "inhale": "0.5", "hold": "0", "exhale": "0.5", "diameter": "40"]),
    ("breathe", ["petals": "24", "exhale": "60", "ghost": "false"]),
    ("activity-rings", [:]), ("activity-rings", ["move": "10", "exercise": "0", "stand": "1", "animation": ".bouncy"]),
    ("spinner", [:]), ("spinner", ["size": "4", "lineWidth": "3", "duration": "0.2"]),
    ("pulse", [:]), ("pulse", ["waves": "1", "dot": "0.8"]), ("pulse", ["waves": "6", "dot": "0.05", "size": "4000"]),
    ("checkmark", [:]), ("checkmark", ["bounce": "0.8", "speed": "10", "size": "8"]),
    ("box-breathing", [:]), ("box-breathing", ["seconds": "1"]),
    ("box-breathing", ["seconds": "5.5", "moving": "false"]),
    ("spring-compare", [:]), ("spring-compare", ["first": ".spring(bounce: 0.7)", "second": "", "fifth": ""]),
    ("spring-compare", ["third": ".spring(bounce: 0.9)", "overshoot": "0.75", "hold": "0"]),
  ]

  @Test(arguments: cases) func staysOnItsCanvasAndMeetsItsExpectations(name: String, values: [String: String]) throws {
    let scene = try template(name, values)
    let metadata = scene.composition.metadata
    #expect(scene.diagnostics == [])
    #expect(scene.expectations.flatMap { $0.failures(in: scene.composition) } == [])
    #expect(metadata.loop == .once || !scene.composition.jumpsAtSeam)
    var reach = moments(in: metadata.duration, count: 11).reduce(Rect.empty) {
      $0.union(scene.composition.frame(at: $1).visibleBounds)
    }
    // Text is slow to measure, so only what overshoots or overhangs is followed closely.
    for id in scene.composition.ids where id.hasPrefix("dot") || id == "badge" || id == "big0" {
      for time in moments(in: metadata.duration) { reach = try reach.union(scene.measure(id, at: time).bounds) }
    }
    #expect(reach.min.x >= -1e-6 && reach.min.y >= -1e-6)
    #expect(reach.max.x <= metadata.size.x + 1e-6 && reach.max.y <= metadata.size.y + 1e-6)
    #expect(reach.size.x > 0.8 * metadata.size.x)
  }

  @Test(arguments: [1, 0.25]) func onlyTheFixedHeroFollowsItsFrame(speed: Double) throws {
    let scene = try template("hero-compare", ["speed": "\(speed)", "hold": "1"])
    for (flightTime, p) in ReferenceSpring(duration: 0.6, bounce: 0).samples.prefix(200) {
      let time = 1 + flightTime / speed
      let side = 140 - 92 * p
      let broken = try scene.measure("big0", at: time).bounds
      let fixed = try scene.measure("big1", at: time).bounds
      let frame = try scene.measure("frame1", at: time).bounds
      #expect(abs(broken.size.x - 148) < 0.05 && abs(fixed.size.x - side * 148 / 140) < 0.05)
      #expect((fixed.center - broken.center - Point(292, 0)).length < 0.05)
      #expect((frame.center - fixed.center).length < 0.05 && abs(frame.size.x - 1.5 - side) < 0.05)
    }
  }

  @Test func onlyTheRestTimersRingMoves() throws {
    let scene = try template("rest-timer")
    for id in ["stat0", "stat1", "stat2", "slot", "scrim", "heading", "skip"] {
      let bounds = try moments(in: 8.5, count: 53).map { try scene.measure(id, at: $0).bounds }
      #expect(Set(bounds).count == 1, "\(id)")
    }
    for (time, p) in ReferenceSpring(duration: 0.6, bounce: 0).samples.prefix(200) {
      let center = Point(195, 350) + (Point(329, 136) - Point(195, 350)) * p
      #expect(try (scene.measure("big", at: 2 + time).bounds.center - center).length < 0.05)
      for id in ["scrim", "heading", "skip"] {
        #expect(try abs(scene.measure(id, at: 2 + time).opacity - 1 + p) < 1e-3)
      }
    }
  }

  @Test func theNudgeMovesTheLandingAndNotTheRow() throws {
    let plain = try template("rest-timer", ["nudge": "0"])
    let nudged = try template("rest-timer", ["nudge": "10"])
    #expect(try plain.measure("stat2", at: 4) == nudged.measure("stat2", at: 4))
    let shift = try nudged.measure("big", at: 4).bounds.center - plain.measure("big", at: 4).bounds.center
    #expect((shift - Point(10, 0)).length < 0.01)
  }

  @Test(arguments: [45.0, 6]) func theCountdownRunsThroughTheFlights(seconds: Double) throws {
    let file = try template("rest-timer", ["seconds": "\(seconds)"]).keyframes()
    for time in [1, 2.1, 2.3, 4, 5.1, 5.3, 5.9] {
      for id in ["bigRing", "smallRing"] {
        #expect(abs(try #require(file.marks(of: id, at: time).last).trim.y - (1 - time / seconds)) < 1e-3)
      }
    }
    // The second flight starts on a whole second, so the clock has just ticked.
    for id in ["bigClock", "smallClock"] {
      let digits = [4.9, 5.1, 5.9].map { file.marks(of: id, at: $0).map(\.path) }
      #expect(digits[0] != digits[1] && digits[1] == digits[2])
    }
  }

  @Test(arguments: [4.2, 1.5]) func theGhostSwellsBlursAndFades(exhale: Double) throws {
    let scene = try template("breathe", ["inhale": "2", "hold": "1", "exhale": "\(exhale)", "diameter": "80"])
    let file = try scene.keyframes(tolerance: 0.02)
    let blur = try #require(firstShape(in: scene.composition.layers, under: "ghost")?.shape?.blur)
    for time in moments(in: 0.6 * exhale, count: 29) {
      let p = easeInOut(time / exhale)
      let q = Playback.ease([0.42, 0, 1, 1], time / (0.6 * exhale))
      let ghost = file.marks(of: "ghost", at: 3 + time)
      #expect(ghost.count == 6)
      for petal in ghost {
        let radius = (petal.center - Point(110, 110)).length + petal.size.x / 2 * petal.scale
        #expect(abs(radius - 40 * (1 - 0.7 * p) * (2 - p) * (1 + 0.5 * q)) < 0.05)
        #expect(abs(petal.opacity - 0.7 * (1 - q)) <= 1 / 255)
        #expect(abs(blur.value(at: 3 + time) * petal.scale - 8 * q) < 0.02)
        // Three deviations hold all of a blur that can be seen.
        #expect(radius + 3 * 8 * q < 110)
      }
      for (mask, petal) in zip(file.marks(of: "mask", at: 3 + time), file.marks(of: "flower", at: 3 + time)) {
        #expect((mask.center - petal.center).length < 0.05 && mask.fill == [0, 0, 0, 1] && mask.opacity == 1)
      }
    }
    #expect(try scene.measure("ghost", at: 1.99).opacity == 0)
  }

  @Test(arguments: [1.0, 1.3, 2.65]) func aShadowMarksTheEndOfALap(progress: Double) throws {
    let file = try template("activity-rings", ["exercise": "\(progress)"]).keyframes()
    let shadow = try #require(file.marks(of: "shadow1", at: 3).first)
    // It begins at the centre of the cap, and its middle is three quarters of the cap's radius further on.
    let angle = 2 * Double.pi * progress
    let ahead = 0.75 * 0.055 * 240
    let cap = Point(120, 120) + Point(sin(angle), -cos(angle)) * (0.32 * 240)
    #expect((shadow.center - cap - Point(cos(angle), sin(angle)) * ahead).length < 0.1 && shadow.opacity == 1)
    #expect(file.marks(of: "shadow2", at: 3).isEmpty)
  }

  @Test(arguments: [1, 2, 5]) func eachWaveCarriesOnAlongOneCurve(waves: Int) throws {
    let scene = try template("pulse", ["waves": "\(waves)", "duration": "1", "size": "100"])
    for index in 0..<waves {
      for time in moments(in: 1, count: 13) {
        let wave = try scene.measure("wave\(index)", at: time)
        let left = 1 - (Double(index) + time) / Double(waves)
        #expect(abs(wave.bounds.size.x - 100 * (1 - left * left)) < 0.01 && abs(wave.opacity - left / 2) < 1e-4)
      }
    }
  }

  @Test(arguments: [4.0, 6], [true, false]) func captionsChangeWithTheSides(seconds: Double, moving: Bool) throws {
    let scene = try template("box-breathing", ["seconds": "\(seconds)", "moving": "\(moving)"])
    let file = try scene.keyframes()
    func shown(_ id: String, _ time: Double) -> [Int?] {
      file.marks(of: id, at: time).filter { $0.opacity > 0.99 }.map(\.path)
    }
    let captions = (0..<4).map { shown("caption", (Double($0) + 0.5) * seconds) }
    #expect(captions.allSatisfy { $0.count == 1 } && Set(captions).count == 3 && captions[1] == captions[3])
    for (side, name) in ["inhale", "full", "exhale", "empty"].enumerated() {
      let start = Double(side) * seconds
      #expect(file.marker(name) == (start, seconds))
      #expect(shown("caption", start + 0.21) == captions[side])
      #expect(shown("caption", start + seconds - 0.21) == captions[side])
      #expect(try scene.measure("words", at: start).opacity < 1e-6)
      #expect(Set((0..<Int(seconds)).map { shown("count", start + Double($0) + 0.5) }).count == Int(seconds))
      let line = try #require(file.marks(of: "side\(side)", at: start + seconds / 4).first)
      #expect(line.opacity == 1 && line.trim.x == 0 && abs(line.trim.y - (moving ? 0.25 : 1)) < 1e-3)
    }
    for time in moments(in: 4 * seconds, count: 37) {
      let fullness = easeInOut(time / seconds) - easeInOut(time / seconds - 2)
      #expect(try abs(scene.measure("disc", at: time).bounds.size.x - (moving ? 156 + 84 * fullness : 240)) < 0.01)
    }
  }

  @Test func lanesStartTogetherAndKeepTheirOwnAnimations() throws {
    let lanes = ["first": ".easeInOut(duration: 5)", "second": "", "third": ".spring(duration: 0.8, bounce: 0.4)"]
    let scene = try template("spring-compare", lanes.merging(["hold": "1", "overshoot": "1"]) { $1 })
    #expect(!scene.composition.ids.contains("dot1") && scene.composition.metadata.duration == 7.5)
    for (time, p) in ReferenceSpring(duration: 0.8, bounce: 0.4).samples.prefix(300) {
      #expect(try abs(scene.measure("dot0", at: 2.5 + time).bounds.center.x - 32 - 268 * easeInOut(time / 5)) < 0.05)
      #expect(try abs(scene.measure("dot2", at: 2.5 + time).bounds.center.x - 32 - 268 * p) < 0.05)
    }
  }

  @Test func theGalleryShowsEveryTemplate() throws {
    let page = try String(contentsOf: repository.appendingPathComponent("docs/gallery.md"), encoding: .utf8)
    for name in SceneSource.templateNames {
      #expect(page.contains("](../Output/\(name).svg)") && page.contains("```sh\nwhorl export \(name)\n"), "\(name)")
    }
  }
}
