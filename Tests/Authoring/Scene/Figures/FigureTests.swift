import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSceneFile
import WhorlSupport

@testable import SceneHelpers

@Suite struct FigureTests {
  @Test(
    arguments: [(-0.2, []), (0, []), (0.001, [0.001]), (0.999, [0.999]), (1, [1]), (1.3, [1, 0.3])]
      as [(Double, [Double])])
  func aRingHasAnArcForEachLap(progress: Double, arcs: [Double]) throws {
    let marks = try template("ring", ["progress": "\(progress)", "showLabel": "false"]).keyframes().marks(at: 1)
    #expect(marks.dropFirst().map(\.trim.y) == arcs)
    #expect(marks.dropFirst().allSatisfy { ($0.transform.apply(to: Point(110, 0)) - Point(116, 6)).length < 1e-9 })
  }

  @Test func aSecondLapStartsWhenTheFirstIsFull() throws {
    let file = try template("ring", ["progress": "1.3", "showLabel": "false"]).keyframes()
    for step in 0...50 {
      let total = file.marks(at: Double(step) / 50).dropFirst().reduce(0) { $0 + $1.trim.y }
      #expect(abs(total - 1.3 * easeInOut(Double(step) / 50)) * 220 * .pi <= 0.1)
    }
  }

  @Test func anticlockwiseRingsRunTheOtherWay() throws {
    let arc = try scene(#"{"type": "ring", "progress": 0.25, "clockwise": false, "size": 100}"#).keyframes().marks(
      at: 0)[1]
    #expect((arc.transform.apply(to: Point(0, 50)) - Point(150, 200)).length < 1e-9)
  }

  @Test func framesLeaveOutStrokesAndBoundsIncludeThem() throws {
    let compiled = try scene(
      #"{"id": "a", "type": "rect", "size": [40, 20], "stroke": "red", "lineWidth": 6, "align": "bottomLeading", "padding": {"leading": 5}}"#
    )
    #expect(try compiled.measure("a", at: 0).bounds == Rect(min: Point(2, 377), max: Point(48, 403)))
  }

  @Test func stacksHugTheirChildrenAndReflowAsSizesChange() throws {
    let compiled = try scene(
      #"""
      {"type": "group", "stack": "vertical", "spacing": 10, "align": "topLeading", "nodes": [
        {"id": "a", "type": "rect", "size": [100, 20]},
        {"id": "b", "type": "rect", "size": [40, 20], "align": "trailing", "padding": 5}]}
      """#, #"{"animation": "linear(duration: 1)", "set": {"a.size": [20, 60]}}"#)
    #expect(try compiled.measure("b", at: 0).bounds.min == Point(55, 35))
    #expect((try compiled.measure("b", at: 1).bounds.min - Point(5, 75)).length < 1e-9)
    #expect((try compiled.measure("a", at: 1).bounds.min - Point(15, 0)).length < 1e-9)
  }

  @Test func aPathStaysWhereItIsDrawnUnlessPlacedAndTurnsAboutItsAnchor() throws {
    let path = #""id": "p", "type": "path", "d": "M10 20h40v10h-40z""#
    #expect(try scene("{\(path)}").measure("p", at: 0).bounds == Rect(min: Point(10, 20), max: Point(50, 30)))
    #expect(try scene(#"{\#(path), "position": [100, 100]}"#).measure("p", at: 0).bounds.min == Point(80, 95))
    let turned = try scene(#"{\#(path), "rotation": 90, "anchor": "topLeading"}"#).measure("p", at: 0).bounds
    #expect((turned.min - Point(0, 20)).length + (turned.max - Point(10, 60)).length < 1e-9)
  }

  @Test(
    arguments: [
      (
        "m:ss", 600.0, 0.0,
        [(0, "10:00"), (0.99, "10:00"), (1.01, "9:59"), (333.5, "4:27"), (599.5, "0:01"), (600, "0:00")]
      ),
      ("percent", 0, 1, [(0, "0%"), (2.9, "0%"), (3.1, "1%"), (372, "62%"), (600, "100%")]),
      ("integer", -12, 108, [(0, "-12"), (57, "-1"), (60, "0"), (600, "108")]),
    ] as [(String, Double, Double, [(Double, String)])])
  func countingDigitsDrawWhatTheSameTextDraws(format: String, from: Double, to: Double, moments: [(Double, String)])
    throws
  {
    func ink(_ file: Playback, at time: Double) -> [Point] {
      file.marks(at: time).flatMap { mark in
        file.file["paths"]!.array![mark.path!].array!.flatMap { contour in
          let numbers = contour["points"]!.array!.map { $0.number! }
          return stride(from: 0, to: numbers.count, by: 2).map {
            mark.transform.apply(to: Point(numbers[$0], numbers[$0 + 1]))
          }
        }
      }
    }
    let file = try scene(
      #"{"id": "n", "type": "text", "value": \#(from), "format": "\#(format)", "fontSize": 50}"#,
      #"{"animation": "linear(duration: 600)", "set": {"n.value": \#(to)}}"#
    ).keyframes()
    for (time, text) in moments {
      let still = try scene(#"{"type": "text", "text": "\#(text)", "fontSize": 50}"#).keyframes()
      #expect(ink(file, at: time).elementsEqual(ink(still, at: 0)) { ($0 - $1).length < 0.2 }, "\(text) at \(time)")
    }
  }

  /// The bounds of a ring's label, from the ring's centre.
  private func label(_ members: String) throws -> Rect {
    let ring =
      #"{"type": "ring", "position": [0, 0], "showLabel": true, "color": "none", "trackColor": "none", \#(members)}"#
    return try scene(ring).composition.frame(at: 0).visibleBounds
  }

  @Test(arguments: ["Uploading", "Preparing your download", #"a\nb\nc\nd\ny"#], [12.0, 60])
  func aLongLabelShrinksIntoItsRing(text: String, lineWidth: Double) throws {
    let bounds = try label(#""label": "\#(text)", "lineWidth": \#(lineWidth)"#)
    let reach = Point(max(-bounds.min.x, bounds.max.x), max(-bounds.min.y, bounds.max.y)).length
    #expect(reach < 110 - lineWidth / 2 && reach > 0.75 * (110 - lineWidth / 2))
  }

  @Test func aLongCountShrinksIntoItsRing() throws {
    #expect(try label(#""progress": 100, "lineWidth": 50"#).size.length < 170)
  }

  @Test(arguments: ["62%", "100%", "0:45", "10:00"], [0, 12, 300])
  func aShortLabelKeepsItsSize(text: String, lineWidth: Int) throws {
    let plain = try scene(#"{"type": "text", "text": "\#(text)", "fontSize": 52.8, "weight": "semibold"}"#)
    let size = try label(#""label": "\#(text)", "lineWidth": \#(lineWidth)"#).size
    #expect((size - plain.composition.frame(at: 0).visibleBounds.size).length < 1e-9)
  }

  @Test(arguments: [
    ("0.285", 29), ("0.145", 15), ("0.565", 57), ("0.575", 58), ("0.28499", 28), ("-0.285", -29), ("-0.125", -13),
    ("-0.005", -1), ("-0.12", -12),
  ])
  func roundAndTheCounterAgreeOnHalves(value: String, whole: Int) throws {
    func percent(_ value: String) throws -> CompiledScene {
      try scene(#"{"type": "text", "value": \#(value), "format": "percent"}"#)
    }
    #expect(try percent(value).svgText() == percent("\(whole)e-2").svgText())
    #expect(try template("ring", ["progress": value]).composition.metadata.title == "Progress: \(whole)%")
  }

  @Test func floorAndCeilAreNotMisledByBinaryFractions() throws {
    let title = #""title": "$(floor(0.29 * 100)) $(ceil(0.07 * 100)) $(floor(-0.5)) $(ceil(0.5)) $(ceil(0))","#
    #expect(try scene("", root: title).composition.metadata.title == "29 7 -1 1 0")
  }

  @Test func aThinRectangleKeepsItsStroke() throws {
    func rect(_ width: Double) throws -> CompiledScene {
      try scene(#"{"type": "rect", "size": [\#(width), 30], "stroke": "red"}"#)
    }
    #expect(try rect(0.01).keyframes().marks(at: 0)[0].size.x == 0.01)
    #expect(try rect(0).svgText().contains("<path"))
  }

  @Test func aFastCountStaysSmall() throws {
    let file = try scene(
      #"{"id": "n", "type": "text", "value": 0}"#, #"{"animation": "smooth", "set": {"n.value": 1000000}}"#
    ).keyframes()
    #expect(file.tracks.map(\.count).max()! < 300 && file.marks(at: 9).count == 7)
  }

  @Test func settingTextCrossFades() throws {
    let file = try scene(
      #"{"id": "t", "type": "text", "text": "In"}"#, #"{"animation": "linear(duration: 1)", "set": {"t.text": "Out"}}"#
    ).keyframes()
    #expect(file.marks(at: 0.25).map(\.opacity) == [0.75, 0.25])
  }

  @Test func aCharacterOutsideTheFaceIsNamed() {
    let error = failure { try scene(#"{"type": "text", "text": "Ωmega"}"#) }
    #expect(error?.message.contains("Ω") == true && error?.place?.line == 1)
  }

  @Test func systemColoursHaveTheirRecordedValues() throws {
    for recorded in try recordings("color.srgb") where recorded["input"]!["platform"]!.string != "macOS 27" {
      let name = recorded["input"]!["name"]!.string!
      let spelled =
        switch name {
        case "UIColor.cyan": "cyan"
        case _ where name.hasPrefix("Color"): name
        default: "." + name
        }
      let paint = try scene(#"{"type": "rect", "fill": "\#(spelled)"}"#).composition.layers[0].shape!.fill!
      for member in recorded["expected"]!.members! {
        let color = try #require(paint[member.key == "dark" ? .dark : .light].fixedColor)
        #expect(
          [color.red, color.green, color.blue].map { ($0 * 255).rounded() } == member.value.array!.map { $0.number! })
      }
    }
  }
}
