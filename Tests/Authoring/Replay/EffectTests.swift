import Testing
import WhorlComposition
import WhorlGeometry
import WhorlRecording

@Suite struct EffectTests {
  @Test func anInsetShrinksTheOutlineAndItsCorners() throws {
    let result = try Replayed { s in
      let outline = RecordedShape.Outline.rounded(radius: s.track([12]), isContinuous: false)
      return [s.shape(outline, in: s.track([10, 20, 100, 60])) { $0.inset = s.track([5]) }]
    }
    #expect(result.bounds().isNear([15, 25, 90, 50]))
    #expect(result.composition.layers[0].shape?.outline == .rect(size: Vector(90, 50), cornerRadius: 7))
  }

  @Test func opacityFadesEachShapeButACompositingGroupAsAWhole() throws {
    let result = try Replayed { s in
      let group = s.layer(.compositingGroup, [s.shape(), s.shape()])
      return [s.layer(.opacity(s.track([0.5])), [s.shape(), group])]
    }
    let items = result.composition.frame(at: 0).items
    guard case .shape(let shape) = items[0], case .faded(let inner, let opacity) = items[1] else {
      Issue.record("unexpected items: \(items)")
      return
    }
    #expect(shape.color.alpha == 0.5 && opacity == 0.5 && inner.shapes.map(\.color.alpha) == [1, 1])
  }

  @Test(arguments: [(false, 2), (true, 1)])
  func eachShapeCastsAShadowUnlessTheyAreOnePicture(isComposited: Bool, count: Int) throws {
    let result = try Replayed { s in
      let group = s.layer(isComposited ? .compositingGroup : .group, [s.shape(), s.shape()])
      return [s.layer(.shadow(color: s.track(Color.pureRed.numbers), geometry: s.track([3, 0, 8])), [group])]
    }
    let shadows = result.composition.frame(at: 0).items.compactMap { item in
      if case .shadowed(_, let shadow) = item { shadow } else { nil }
    }
    #expect(shadows.count == count && shadows.allSatisfy { $0.blur == 3 && $0.offset == Point(0, 8) })
  }

  @Test func aBlurOutsideAScaleKeepsItsRadiusOnTheCanvas() throws {
    let result = try Replayed { s in
      [s.layer(.blur(s.track([6])), [s.transform(.scale(s.track([2, 2, 0.5, 0.5])), s.shape())])]
    }
    #expect(result.shapes()[0].blur == 3)
  }

  @Test func aClipThatMovesIsAMask() throws {
    func effect(moves: Bool) throws -> Effect? {
      try Replayed { s in
        let frame =
          moves ? s.track(from: [0, 0, 9, 9], to: [0, 0, 99, 99], "linear(duration: 1)") : s.track([0, 0, 99, 99])
        return [s.layer(.clip(RecordedShape(.circle, frame: frame)), [s.shape()])]
      }.composition.layers[0].effects.first
    }
    guard case .clip(let clip) = try effect(moves: false), case .mask(let mask) = try effect(moves: true) else {
      Issue.record("unexpected effects")
      return
    }
    #expect(clip.path.bounds.isNear([0, 0, 99, 99]) && mask.content.isAnimated)
  }

  @Test func aRectangleThatIsClippedToItsOwnFrameTakesTheClipsOutline() throws {
    let result = try Replayed { s in
      func frame() -> Track.ID { s.track(from: [0, 0, 20, 20], to: [9, 0, 20, 90], "spring()") }
      let clip = RecordedShape(.rounded(radius: s.track([4]), isContinuous: false), frame: frame())
      return [s.layer(.clip(clip), [s.shape(.rectangle, in: frame())])]
    }
    let svg = try result.svg()
    #expect(svg.contains(#"rx="4""#) && !svg.contains("mask"))
  }

  @Test func theFirstChildOfAMaskIsNotDrawn() throws {
    let result = try Replayed { s in [s.layer(.mask, [s.shape(), s.shape(.rectangle, in: s.track([0, 0, 99, 99]))])] }
    guard case .masked(let content, let mask, _) = result.composition.frame(at: 0).items[0] else {
      Issue.record("no mask")
      return
    }
    #expect(content.shapes[0].bounds.size.x == 99 && mask.shapes[0].bounds.size.x == 20)
  }

  @Test func destinationOutCutsTheEarlierViewsOfItsCompositingGroup() throws {
    func views(_ s: Sketch) -> [Int] {
      let hole = s.transform(.offset(s.track([5, 0])), s.layer(.blend("destinationOut"), [s.shape()]))
      return [s.shape(.rectangle, in: s.track([0, 0, 200, 200])), hole, s.shape()]
    }
    let items = try Replayed { s in [s.layer(.compositingGroup, views(s))] }.composition.frame(at: 0).items
    guard items.count == 2, case .masked(_, let hole, let mode) = items[0] else {
      Issue.record("unexpected items: \(items)")
      return
    }
    #expect(mode.isInverted && hole.shapes[0].bounds.isNear([95, 90, 20, 20]))

    let loose = try Replayed(draw: views)
    #expect(loose.shapes().count == 2 && loose.messages.contains { $0.contains("destinationOut") })
  }

  // MARK: The canvas

  private func swing(_ sizing: Recording.Sizing, by distance: Double, taps: [Tap] = []) throws -> Replayed {
    try Replayed {
      $0.taps = taps
    } draw: { s in
      s.recording.sizing = sizing
      return [s.dot(offset: s.track(from: [0, 0], to: [distance, 0], "linear(duration: 1)"))]
    }
  }

  @Test func aFittedCanvasGrowsEvenlyToHoldTheMotion() throws {
    let result = try swing(.fitted, by: 119.5)
    #expect(result.composition.metadata.size == Point(260, 200) && result.messages == [])
    #expect(result.bounds().center == Point(130, 100))
  }

  @Test func aCanvasGrowsNoFurtherThanTheScreen() throws {
    let result = try swing(.fitted, by: 290)
    #expect(result.composition.metadata.size == Point(390, 200))
    #expect(result.diagnostics.map(\.hint) == ["--size 600x200 would hold it"])
  }

  @Test func aCanvasThatCannotGrowGetsANote() throws {
    for result in try [swing(.stated, by: 120), swing(.fitted, by: 120, taps: [Tap(at: 0, on: .point(.zero))])] {
      #expect(result.composition.metadata.size == Point(200, 200))
      #expect(result.messages == ["the picture reaches 30 px beyond the canvas, and is cut off there"])
      #expect(result.diagnostics[0].hint == "--size 260x200 would hold it")
    }
    #expect(try swing(.screen, by: 120).messages == [] && swing(.stated, by: 90.4).messages == [])
  }

  @Test func whatIsClippedAwayNeedsNoRoom() throws {
    let result = try Replayed { s in
      s.recording.sizing = .fitted
      let dot = s.dot(offset: s.track(from: [0, 0], to: [500, 0], "linear(duration: 1)"))
      return [s.layer(.clip(RecordedShape(.rectangle, frame: s.track([0, 0, 200, 200]))), [dot])]
    }
    #expect(result.composition.metadata.size == Point(200, 200) && result.messages == [])
  }
}
