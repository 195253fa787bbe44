import Foundation
import Testing
import WhorlComposition
import WhorlGeometry

/// The expected values are worked out by hand from the rules in docs/import.md.
@Suite struct ReadMotionTests {
  @Test func theFirstFrameIsTimeZeroAndTheLengthIsRoundedDown() throws {
    let markers = #""markers":[{"cm":"wave","tm":21,"dr":500},{"cm":"before","tm":2,"dr":1}]"#
    let file = try Written.read(Written.file(Written.shapes(), header: #""ip":10.6,"op":51.2,\#(markers)"#))

    #expect(file.composition.metadata.duration == 4)
    #expect(file.composition.metadata.loop == .forever)
    #expect(file.composition.metadata.markers == [Marker(name: "wave", time: 1, duration: 3)])
    #expect(abs(file.center(atFrame: 0).x - 11) < 1e-9)
  }

  @Test func theLastPictureHoldsAlthoughItsLayersEndWithTheFile() throws {
    let file = try Written.read(
      Written.file(Written.shapes(#"{"ty":"gr","it":[\#(Written.dot),\#(Written.fill)]}"#, #""op":100,"#)))
    #expect(abs(file.center(atFrame: 100).x - 100) < 1e-9)
  }

  @Test(arguments: [
    (#""st":20,"sr":2,"#, 15.0),
    (#""st":-30,"#, 80.0),
    (#""st":20,"tm":{"k":[{"t":0,"s":[8],\#(Written.steady)},{"t":100,"s":[4]}]},"#, 60.0),
    (#""op":70,"tm":{"k":7},"#, 69.0),
  ])
  func aPrecompositionHasItsOwnClock(members: String, innerFrame: Double) throws {
    let text = Written.file(Written.precomposition("a", members), assets: Written.asset("a", Written.shapes()))
    #expect(abs(try Written.read(text).center(atFrame: 50).x - innerFrame) < 1e-9)
  }

  /// The handles make a quarter of a circle, which a steady easing goes round evenly.
  @Test(arguments: [10.0, 25, 60])
  func theEasingGivesTheShareOfACurvesLength(frame: Double) throws {
    let curve = #"{"k":[{"t":0,"s":[100,0],"to":[0,55.23],"ti":[55.23,0],\#(Written.steady)},{"t":100,"s":[0,100]}]}"#
    let angle = frame / 100 * .pi / 2
    let center = try Written.read(Written.file(Written.shapes(at: curve))).center(atFrame: frame)
    #expect((center - Point(cos(angle), sin(angle)) * 100).length < 0.05)
  }

  @Test(arguments: [
    ("loopOut()", 15.0), ("loopOut('pingpong')", 25.0), ("loopOut('offset')", 75.0), ("loopOut('continue')", 75.0),
    ("$bm_sum(loopOut(), [time * 2, 0])", 28.0), ("[thisComp.width / 4 - index, 0]", 43.0),
    ("clamp(value[0], 0, 12)", 12.0),
  ])
  func expressionsAreRecognised(formula: String, x: Double) throws {
    let keys = #"[{"t":0,"s":[10,0],\#(Written.steady)},{"t":20,"s":[30,0]}]"#
    let position = #"{"k":\#(keys),"x":"var $bm_rt;\n$bm_rt = \#(formula);"}"#
    let file = try Written.read(Written.file(Written.shapes(at: position, #""ind":7,"#)))

    #expect(file.diagnostics.isEmpty)
    #expect(abs(file.center(atFrame: 65).x - x) < 1e-6)
  }

  @Test func anEasingThatFitsPassesThrough() throws {
    let keys = #"{"k":[{"t":0,"s":[0,0],"o":{"x":0.417,"y":0.03},"i":{"x":0.21,"y":0.985}},{"t":100,"s":[100,0]}]}"#
    #expect(try Written.svg(Written.file(Written.shapes(at: keys))).contains(#"keySplines=".417 .03 .21 .985""#))
  }

  @Test func keysOnEveryFrameAreRefitted() throws {
    let keys = (0...100).map { #"{"t":\#($0),"s":[\#(Double($0 * $0) / 100),0],\#(Written.steady)}"# }
    let svg = try Written.svg(Written.file(Written.shapes(at: #"{"k":[\#(keys.joined(separator: ","))]}"#)))
    let values = try #require(svg.firstMatch(of: /values="([^"]*)"/)?.1)
    #expect(values.split(separator: ";").count <= 4)
  }

  @Test func aPrecompositionThatIsUsedAgainIsWrittenOnce() throws {
    let uses = [10, 30, 50].map { Written.precomposition("a", #""ks":{"p":{"k":[\#($0),0]}},"#) }
    let text = Written.file(
      uses[0], Written.shapes(at: #"{"k":[5,5]}"#), uses[1], uses[2], assets: Written.asset("a", Written.shapes()))
    #expect(try Written.svg(text).ranges(of: "<animateTransform").count == 1)
  }

  @Test func aLayerThatIsOffIsTakenOutOfTheDrawing() throws {
    let svg = try Written.svg(Written.file(Written.shapes(at: Written.slide, #""ip":20,"op":70,"#)))
    #expect(svg.contains(#"attributeName="display" values="none;inline;none" keyTimes="0;.2;.7""#))
  }

  @Test func aStrokeEffectDrawsItsPartOfAMask() throws {
    let line = #"{"mode":"n","pt":{"k":{"v":[[0,0],[100,0]],"i":[[0,0],[0,0]],"o":[[0,0],[0,0]]}}}"#
    // The fifth value is the brush's radius, and the eighth and ninth are the start and the end.
    let values = ["1", "0", "0", "[0,0,0]", "2", "1", "1", "60", "20", "15", "1"].map { #"{"v":{"k":\#($0)}}"# }
    let members = #""masksProperties":[\#(line)],"ef":[{"ty":22,"ef":[\#(values.joined(separator: ","))]}],"#
    let file = try Written.read(Written.file(Written.shapes("", at: #"{"k":[0,0]}"#, members)))

    let bounds = file.composition.frame(at: 0).visibleBounds
    #expect((bounds.min - Point(18, -2)).length < 0.01 && (bounds.max - Point(62, 2)).length < 0.01)
  }

  @Test func layersAreNamedUniquely() throws {
    let named = Written.shapes(at: Written.slide, #""nm":"dot","#)
    #expect(try Written.read(Written.file(named, named)).composition.ids == ["dot 2", "dot"])
  }

  @Test func textWithoutGlyphsIsSetInTheFontThatItNames() throws {
    var surroundings = Surroundings.none
    var requests: Set<FontRequest> = []
    surroundings.lettering = { _, font in
      requests.insert(font)
      return Lettered(path: .rectangle(size: Point(0.5, 1)), ink: .fill, advance: 0.6, isFamilyFound: false)
    }
    let text = #"{"ty":5,"ks":{},"t":{"d":{"k":[{"t":0,"s":{"t":"abc","f":"F","s":10,"tr":100,"fc":[0,0,0]}}]}}}"#
    let fonts = #""ip":0,"op":9,"fonts":{"list":[{"fName":"F","fFamily":"Sans","fStyle":"Bold Italic"}]}"#
    let file = try Written.read(Written.file(text, header: fonts), in: surroundings)

    #expect(requests == [FontRequest(family: "Sans", weight: 700, isItalic: true)])
    #expect(abs(file.composition.frame(at: 0).visibleBounds.size.x - (2 * 7 + 5)) < 1e-9)
    #expect(file.diagnostics.map(\.message).first?.contains("its font is not installed") == true)
  }
}
