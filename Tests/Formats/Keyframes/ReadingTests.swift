import Testing
import WhorlComposition
import WhorlGeometry
import WhorlKeyframes
import WhorlSupport

@Suite struct ReadingTests {
  /// What a node of path keys draws at one moment.
  private func outlines(of layer: Layer, at time: Double) -> [Path] {
    let shown = layer.shape == nil ? layer.children.filter { $0.opacity.value(at: time) > 0 } : [layer]
    return shown.compactMap { $0.shape?.outline.path(at: time) }
  }

  @Test func headerIsKept() throws {
    let metadata = try read(everyFeature()).metadata
    #expect(metadata.title == "Every feature" && metadata.size == Point(400, 200) && metadata.duration == 2)
    #expect(metadata.loop == .count(3) && metadata.poster == 0.5)
    #expect(metadata.markers == [Marker(name: "first", time: 0, duration: 1)])
  }

  @Test func keysEaseJumpAndHoldOutside() throws {
    let file = try read(everyFeature())
    #expect(abs(try #require(file["ring"]?.shape).trimEnd.value(at: 0.5) - 0.129162) < 2e-6)
    let card = try #require(file["card"]?.shape?.outline.signals)
    #expect(
      [0, 1, 2].map { time in card.map { $0.value(at: time) } } == [[80, 20, 10], [70, 50, 20], [60, 80, 20]])
    let pair = try #require(file["pair"])
    #expect(pair.opacity.constant == 0.9 && pair.children[0].opacityRole == .composited)
    #expect([0, 0.999, 1].map(pair.children[0].opacity.value) == [0.5, 0.5, 0.25])
  }

  @Test func periodCutsKeysShortAndRepeats() throws {
    let x = try #require(read(everyFeature())["window"]).children[0].placement.position.x
    for (time, value) in [(0.1, -5.0), (0.399, 9.95), (0.4, -10), (1.5, 5), (2, -10)] {
      #expect(abs(x.value(at: time) - value) < 1e-9)
    }
  }

  @Test func pathsBlendAndChangeStructure() throws {
    let file = try read(everyFeature())
    let starts: [Double: Point] = [0.5: Point(0, -20), 1.1: Point(0, -10), 1.2: Point(-30, -20), 2: Point(0, -30)]
    for (time, start) in starts {
      #expect(outlines(of: try #require(file["morph"]), at: time).map(\.contours[0].start) == [start])
    }
    let digit = try #require(file["digit"])
    #expect([0.1, 0.3, 1.6, 1.8].map { outlines(of: digit, at: $0)[0].contours.count } == [2, 1, 2, 1])
  }

  @Test func longSeriesOfPathsBlendsThroughout() throws {
    let paths = (0..<50).map { #"[{"closed":false,"points":[\#($0 * $0),0]}]"# }.joined(separator: ",")
    let keys = (0..<50).map { #"{"t":\#($0),"v":\#($0)}"# }.joined(separator: ",")
    let layer = try read(
      """
      {"format":"whorl.keyframes","version":1,"size":[9,9],"duration":100,"paths":[\(paths)],
       "nodes":[{"type":"path","path":{"period":50,"keys":[\(keys)]}}]}
      """
    ).layers[0]
    for step in 0..<49 {
      let drawn = outlines(of: layer, at: 50.5 + Double(step))
      #expect(drawn.map(\.contours[0].start.x) == [Double(step * step + step) + 0.5])
    }
  }

  @Test func validFileMayBeTooLongToPlayOut() throws {
    let text = try everyFeature().replacing(#""duration": 2,"#, with: #""duration": 86400,"#)
    #expect(check(text) == [])
    #expect(#expect(throws: Diagnostic.self) { try read(text) }?.message.contains("limit of 200000 keys") == true)
  }
}

@Test func aDashedRoundedRectStartsWhereSVGsDoes() throws {
  let text = #"""
    {"format": "whorl.keyframes", "version": 1, "size": [99, 99], "duration": 0, "requires": ["dash"],
     "nodes": [{"type": "rect", "size": [80, 60], "cornerRadius": 10, "stroke": [0, 0, 0, 1], "dash": [4, 4]}]}
    """#
  let file = try KeyframeFile.composition(from: JSON(utf8: Array(text.utf8), dialect: .strict))
  let path = try #require(file.layers[0].shape).outline.path(at: 0)
  #expect(path.contours[0].start == Point(-30, -30) && abs(path.length - (200 + 20 * .pi)) < 0.02)
}
