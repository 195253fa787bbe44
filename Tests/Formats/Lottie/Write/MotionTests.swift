import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSignal

@Suite struct MotionTests {
  /// Every way to fill the eight slots of two nested transforms, with constants, motion or a mixture.
  @Test(arguments: [0x00, 0xFF, 0x0F, 0xF0, 0x69])
  func mergedTransformsMoveAsNestedOnes(moving: Int) throws {
    for used in 0..<256 {
      func signal(_ slot: Int, _ rest: Double, _ target: Double) -> Signal {
        used >> slot & 1 == 0 ? Signal(rest) : moving >> slot & 1 == 0 ? Signal(target) : eased(rest, target)
      }
      func placement(_ first: Int) -> Placement {
        Placement(
          position: Vector(signal(first, 0, 30), signal(first, 0, -12)),
          rotation: signal(first + 1, 0, 35),
          scale: Vector(signal(first + 2, 1, 1.5), signal(first + 2, 1, moving == 0xF0 ? 1.5 : -0.5)),
          anchor: Vector(signal(first + 3, 0, 7), signal(first + 3, 0, 19)))
      }
      var inner = dot()
      inner.placement = placement(4)
      let outer = Layer(children: [inner], placement: placement(0))
      let played = try #require(LottiePlayback([outer]).marks(at: 24).first).transform
      let exact = outer.placement.transform(at: 0.4) * inner.placement.transform(at: 0.4)
      for probe in [Point(10, 0), Point(0, -10)] {
        #expect((played.apply(to: probe) - exact.apply(to: probe)).length <= 0.1, "slots \(used)")
      }
    }
  }

  @Test(arguments: [(1.0, Loop.once, 61.0), (1.001, .once, 62), (0, .once, 1), (8.4, .forever, 504), (0, .forever, 1)])
  func theEndShowsTheLastPictureOrClosesTheLoop(duration: Double, loop: Loop, end: Double) throws {
    let file = try LottiePlayback([dot()], duration: duration, loop: loop)
    #expect(file.root.number("op") == end)
    #expect(file.warnings == [])
  }

  @Test func aLoopCountIsReported() throws {
    #expect(try LottiePlayback([dot()], loop: .count(3)).warnings.map { $0.message.contains("3 loops") } == [true])
  }

  @Test func aCountedLoopRestsOnItsLastPicture() throws {
    var layer = dot()
    layer.placement.position.x = Signal(pieces: [Piece(at: 0, holding: 10), Piece(at: 1, holding: 30)])
    let file = try LottiePlayback([layer], loop: .count(2))
    #expect(try file.marks(at: #require(file.root.number("op")) - 1).map(\.transform.e) == [30])
  }

  @Test func jumpsKeepTheirFramesAndTheLastKeyHolds() throws {
    var layer = dot()
    layer.placement.rotation = Signal(pieces: [
      Piece(at: 0, holding: 10), Piece(at: 0.125, holding: 20), Piece(at: 1, holding: 30),
    ])
    let keys = try LottiePlayback([layer]).root.list("layers")[0].object("ks")?.object("r")?.list("k")
    #expect(keys?.map { $0.number("t") } == [0, 7.5, 60])
    #expect(keys?.map { $0.number("h") } == [1, 1, 1])
  }

  @Test func markersCarryOverAndThePosterIsOne() throws {
    var metadata = Metadata(size: Point(10.5, 10), duration: 1.01)
    metadata.poster = 1.01
    metadata.markers = [Marker(name: "go", time: 0.25, duration: 0.5)]
    let root = try LottiePlayback(Composition(metadata: metadata, layers: [dot()])).root
    #expect(root.list("markers").map { $0["cm"] as? String } == ["go", "reduced motion"])
    #expect(root.list("markers").map { [$0.number("tm"), $0.number("dr")] } == [[15, 30], [61, 0]])
    #expect(root.number("w") == 11)
  }

  private func firstKeys(_ easings: [Easing]) throws -> [Object] {
    let layers = easings.map { easing in
      var layer = dot()
      layer.placement.position.x = eased(0, 600, easing)
      return layer
    }
    let file = try LottiePlayback(layers)
    #expect(file.warnings == [])
    return file.root.list("layers")[0].list("shapes").reversed().compactMap {
      $0.list("it").last?.object("p")?.list("k").first
    }
  }

  @Test func onlyEasingsThatLookAlikeAreNamed() throws {
    let (first, second) = (Easing(0.3, 0.4951, 0.6, 1), Easing(0.3, 0.5049, 0.6, 1))
    let names = try firstKeys([first, second, Easing(0.2, 0, 0, 1), first, second]).map { $0["n"] as? String }
    // The last painted comes first in the file, and so keeps the key without a name.
    #expect(names.map { $0 != nil } == [true, false, false, true, false])
  }

  /// Android's keys for easings that start this steeply are all 0, and the keys near them run out.
  @Test func moreEasingsThanAndroidHasKeysStillValidate() throws {
    let exact = (0..<1000).map { Easing(Double($0) / 1000, 0, 0.5, 1) }
    let layers = exact.map { easing in
      var layer = dot()
      layer.placement.position.x = eased(0, 50, easing)
      return layer
    }
    let file = try LottiePlayback(layers)
    let keys = file.root.list("layers")[0].list("shapes").reversed().compactMap {
      $0.list("it").last?.object("p")?.list("k").first
    }

    #expect(keys.count == exact.count)
    for (written, exact) in zip(keys.map(handles), exact) {
      #expect((1..<20).allSatisfy { abs(written.value(at: Double($0) / 20) - exact.value(at: Double($0) / 20)) < 0.02 })
    }
  }

  /// The validator, which `LottiePlayback` runs, refuses each of these pairs as it stands.
  @Test(arguments: [
    [Easing(0.333, 0.17, 0.667, 0.26), Easing(0.333, 0.34, 0.667, 0.13)],
    [Easing(0.42, 0, 1, 1), Easing(0, 0.42, 1, 1)],
  ])
  func androidsClashesAreNudgedUnseen(easings: [Easing]) throws {
    let written = try firstKeys(easings).map(handles)
    #expect(written != easings)
    for (played, exact) in zip(written, easings) {
      for step in 1..<50 {
        #expect(abs(played.value(at: Double(step) / 50) - exact.value(at: Double(step) / 50)) * 600 < 0.03)
      }
    }
  }
}
