import Foundation
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSupport

@Suite struct PartTests {
  let leaf = "<rect id='leaf' x='1' y='1' width='4' height='2' fill='red'/>"

  @Test func artworkIsFittedUniformlyAndTakesTheColor() throws {
    let square = "<rect width='10' height='10' fill='currentColor' fill-opacity='.5'/>"
    let exported = try ExportedScene(
      artwork(square, #""size": [80, 40], "color": "blue","#), oneSecondStep(#""logo.size": 80"#))
    #expect(near(exported.marks(at: 0)[0].bounds, [30, 30, 70, 70]))
    #expect(near(exported.marks(at: 0.5)[0].bounds, [20, 20, 80, 80]))
    #expect(near(exported.marks(at: 0)[0].fill, [0, 0, 1, 0.5]))
  }

  @Test func aPartTurnsAboutItsOwnBoundsAndMovesInItsParentsUnits() throws {
    let exported = try ExportedScene(
      artwork("<g transform='translate(2 2)'>\(leaf)</g>"),
      oneSecondStep(#""leaf.rotation": 90, "leaf.offset": [1, 0]"#))
    #expect(near(exported.bounds("leaf", at: 0), [30, 30, 70, 50]))
    #expect(near(exported.bounds("leaf", at: 1), [50, 20, 70, 60]))
  }

  @Test func aPartThatStandsStillIsMeasuredButNotExported() throws {
    let exported = try ExportedScene(artwork(leaf))
    #expect(exported.written.ids == ["logo"])
    for name in ["leaf", "logo/leaf"] {
      #expect(near(exported.exact.measurer(for: name)!.measurement(at: 0).bounds, [10, 10, 50, 30]))
    }
  }

  @Test func clashingIDsNeedTheirNodesName() throws {
    let two = artwork(leaf, id: "a") + "," + artwork(leaf, id: "b")
    let exported = try ExportedScene(two, oneSecondStep(#""a/leaf.opacity": 0.5, "b/leaf.scale": 2"#))
    #expect(exported.written.ids == ["a", "a/leaf", "b", "b/leaf"])
    #expect(refusal(two, oneSecondStep(#""leaf.opacity": 0"#))?.hint?.contains("a/leaf") == true)
    #expect(
      refusal(two, oneSecondStep(#""a/laef.opacity": 0, "a/leag.opacity": 0"#))?.message.contains("'laef'") == true)
    let shadowed = try ExportedScene(
      artwork(leaf, id: "leaf"), oneSecondStep(#""leaf.opacity": 0.5, "leaf/leaf.opacity": 0.5"#))
    #expect(near(shadowed.marks(at: 1)[0].fill, [1, 0, 0, 0.25]))
  }

  @Test func aGroupHandsItsFillDownToShapesThatStartFromTheirOwn() throws {
    let gradient =
      "<linearGradient id='g'><stop stop-color='red'/><stop offset='1' stop-color='lime'/></linearGradient>"
    let shapes = "<circle cx='5' cy='5' r='1' fill='url(#g)'/><path d='M1 5H9' fill='none' stroke='red'/>"
    let exported = try ExportedScene(
      artwork("\(gradient)<g id='all'>\(leaf)\(shapes)</g>"),
      oneSecondStep(#""all.fill": "blue", "all.lineWidth": 2"#) + "," + oneSecondStep(#""leaf.fill": "white""#))
    #expect(near(exported.marks(at: 0)[0].fill, [1, 0, 0, 1]))
    #expect(near(exported.marks(at: 0)[1].fill, [1, 0, 0, 1, 0, 1, 0, 1]))
    #expect(near(exported.marks(at: 1)[0].fill, [0, 0, 1, 1]))
    #expect(near(exported.marks(at: 2)[0].fill, [1, 1, 1, 1]))
    #expect(near(exported.marks(at: 2)[1].fill, [0, 0, 1, 1, 0, 0, 1, 1]))
    #expect(exported.marks(at: 2)[2].fill == nil)
    #expect(near([exported.marks(at: 0.5)[2].lineWidth], [15], within: 0.1))
  }

  @Test func trimRunsByLengthOnTheCanvasAcrossStrokesAndTraces() throws {
    // 20 px, then 60 px through a scale, then a traced outline of 120 px.
    let lines = "<g stroke='red' fill='none'><path d='M1 5H3'/><path d='M1 3H4' transform='scale(2)'/></g>"
    let exported = try ExportedScene(
      artwork(lines + leaf, #""trimEnd": 0, "traceWidth": 3,"#), oneSecondStep(#""logo.trimEnd": 1"#))
    #expect(near(exported.marks(at: 0.25).map(\.trimEnd), [1, 0.5, 0]))
    #expect(near(exported.marks(at: 0.7).map(\.trimEnd), [1, 1, 0.5]))
    #expect(near(exported.marks(at: 1).map(\.lineWidth), [10, 20, 3], within: 0.1))
    #expect(try ExportedScene(artwork(leaf, #""trimEnd": 0.5,"#)).warnings.first?.hint?.contains("traceWidth") == true)
  }

  @Test func aFileWinsOverTheSourceAndItsFaultsNameItsLines() throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try Data(drawing("\n\n<script/><rect width='2' height='2'/>").utf8).write(to: folder.appending(path: "a.svg"))
    try Data("<svg>\n<g></svg>".utf8).write(to: folder.appending(path: "bad.svg"))
    let exported = try ExportedScene(artwork(leaf, #""file": "a.svg","#), folder: folder.path)
    #expect(near(exported.bounds("logo", at: 0), [0, 0, 20, 20]))
    #expect(exported.warnings.map { "\($0.file!):\($0.place!.line)" } == [folder.path + "/a.svg:3"])
    let broken = try #require(refusal(#"{"type": "svg", "file": "bad.svg"}"#, folder: folder.path))
    #expect(broken.file == folder.path + "/bad.svg" && broken.place?.line == 2)
    #expect(refusal(#"{"type": "svg", "file": "none.svg"}"#, folder: folder.path)?.file == "scene.json")
    #expect(refusal(#"{"type": "svg"}"#)?.message.contains("needs 'file'") == true)
  }

  @Test(arguments: ["display='none'", "visibility='hidden'"], ["p", "logo/p", "outer"])
  func aHiddenPartIsSaidToBeHidden(hiding: String, name: String) {
    let nodes = artwork("<g id='outer' \(hiding)><rect id='p' width='5' height='5'/></g>")
    #expect(refusal(nodes, oneSecondStep(#""\#(name).opacity": 1"#))?.message.contains("is hidden") == true)
  }
}
