import Foundation
import Testing
import WhorlComposition
import WhorlKeying
import WhorlSceneFile
import WhorlSupport

@testable import WhorlPipeline

extension FileFormat {
  /// A format that only these tests know. A file is one line, such as `TOY 200 100 2.5 light`: the size, the duration
  /// and the appearance. Its validator refuses a picture that is wider than 1,000 pixels.
  static let toy = FileFormat(
    name: "toy",
    ending: ".toy",
    wording: Wording("Toy"),
    signature: .bytes { $0.starts(with: "TOY ".utf8) },
    read: { bytes, _ throws(Diagnostic) in
      let numbers = toyNumbers(in: bytes)
      guard numbers.count == 3 else { throw .error("three numbers are needed") }
      let metadata = Metadata(size: .init(numbers[0], numbers[1]), duration: numbers[2])
      return ReadFile(composition: Composition(metadata: metadata, layers: []), diagnostics: [.note("only a toy")])
    },
    write: { composition, _, settings in
      let metadata = composition.metadata
      let appearance = settings.keying.appearance.map { "\($0)" } ?? "both"
      let line = "TOY \(metadata.size.x.plain) \(metadata.size.y.plain) \(metadata.duration.plain) \(appearance)"
      let loss = Loss(Loss.Kind("layers", .dropped, hint: "use another format"), message: "a toy holds no layers")
      return WrittenFile(bytes: Array(line.utf8), losses: composition.layers.isEmpty ? [] : [loss])
    },
    validate: { bytes, _ in toyNumbers(in: bytes)[0] > 1000 ? [.error("it is too wide")] : [] })

  private static func toyNumbers(in bytes: [UInt8]) -> [Double] {
    String(decoding: bytes, as: UTF8.self).split(separator: " ").compactMap { Double($0) }
  }
}

/// A dot that moves for 2.5 seconds, on a canvas whose width is a parameter.
let dotScene = """
  { "whorl": 1, "size": ["$width", 100], "params": { "width": 200 },
    "nodes": [{ "id": "dot", "type": "circle", "size": 20, "position": [50, 50] }],
    "timeline": [{ "animation": "linear(duration: 2.5)", "set": { "dot.position": [150, 50] } }] }
  """

@Suite struct FormatTableTests {
  private let table = FormatTable(FormatTable.standard.all + [.toy])

  /// The texts of the files that an input gives, by their names.
  private func export(
    _ text: String, as format: FileFormat, options: PipelineOptions = PipelineOptions(), log: inout DiagnosticLog
  ) throws(Diagnostic) -> [String: String] {
    let input = try SceneInput(bytes: Array(text.utf8), path: "input", formats: table)
    var compilation = try Compilation(
      input, arguments: [], name: input.name, options: options, resources: Resources(), log: &log)
    let files = try compilation.outputs([format], log: &log)
    return Dictionary(
      uniqueKeysWithValues: files.map { ($0.path(stem: "out"), String(decoding: $0.bytes, as: UTF8.self)) })
  }

  @Test func aNewFormatIsWrittenAndItsLossesAreWarnings() throws {
    var log = DiagnosticLog(isStrict: false)
    #expect(try export(dotScene, as: .toy, log: &log) == ["out.toy": "TOY 200 100 2.5 light"])
    #expect(log.diagnostics.map(\.description) == ["input: warning: a toy holds no layers\nhint: use another format"])
  }

  @Test func aFormatsTraitsDecideWhatItsWriterIsAskedFor() throws {
    var log = DiagnosticLog(isStrict: false)
    var roomyToy = FileFormat.toy
    roomyToy.traits = [.bothAppearances]
    #expect(try export(dotScene, as: roomyToy, log: &log) == ["out.toy": "TOY 200 100 2.5 both"])

    var options = PipelineOptions()
    options.appearance = .both
    #expect(
      try export(dotScene, as: .toy, options: options, log: &log) == [
        "out.light.toy": "TOY 200 100 2.5 light", "out.dark.toy": "TOY 200 100 2.5 dark",
      ])
  }

  @Test func aNewFormatsOutputMustPassItsValidator() {
    var log = DiagnosticLog(isStrict: false)
    let fault = #expect(throws: Diagnostic.self) {
      try export(dotScene.replacing("200", with: "2000"), as: .toy, log: &log)
    }
    #expect(fault?.message == "the toy output failed validation: it is too wide")
  }

  @Test(arguments: [("TOY 9 9 1", false), ("TOY 9000 9 1", true)])
  func anyonesFileOfANewFormatIsRecognisedAndValidated(text: String, isFaulty: Bool) throws {
    var log = DiagnosticLog(isStrict: false)
    #expect(try Validation.examine(Array(text.utf8), path: "a.bin", formats: table, log: &log) == "Toy")
    #expect(log.diagnostics.map(\.description) == (isFaulty ? ["a.bin: error: it is too wide"] : []))
  }

  @Test func aNewFormatThatCanBeReadIsAnInput() throws {
    var log = DiagnosticLog(isStrict: true)
    let svg = try export("TOY 30 40 0", as: .svg, log: &log)["out.svg"]
    #expect(svg?.contains(#"viewBox="0 0 30 40""#) == true)
    #expect(log.diagnostics.map(\.description) == ["input: note: only a toy"] && !log.hasErrors)

    let fault = #expect(throws: Diagnostic.self) { try export("TOY 30", as: .svg, log: &log) }
    #expect(fault?.description == "input: error: three numbers are needed")
  }

  @Test func namesEndingsAndHintsComeFromTheTable() throws {
    #expect(try table.formats(namedIn: "Toy, svg toy").map(\.name) == ["toy", "svg"])
    #expect(table.format(forEndingOf: "a/B.TOY") == .toy)
    #expect(#expect(throws: Diagnostic.self) { try table.formats(namedIn: "toys") }?.hint == "did you mean 'toy'?")

    let refusal = #expect(throws: Diagnostic.self) {
      try SceneInput(bytes: Array("GIF89a".utf8), path: "a.gif", formats: FormatTable([.keyframes, .gif, .toy]))
    }
    #expect(refusal?.message == "this is an image, not a scene")
    #expect(refusal?.hint == "name a scene file, a keyframe file, a Toy file or a template")
  }

  @Test func unknownJSONIsToldHowEachKindIsRecognised() {
    var log = DiagnosticLog(isStrict: false)
    let fault = #expect(throws: Diagnostic.self) { try Validation.examine(Array("[]".utf8), path: "a", log: &log) }
    #expect(fault?.message == "this JSON is not a Lottie, keyframe or scene file")
    #expect(
      fault?.hint == #"Lottie has "layers", a keyframe file "format": "whorl.keyframes", and a scene "whorl": 1"#)
  }

  /// These are the checks that a new row must pass.
  @Test(arguments: FormatTable.standard.all)
  func eachStandardFormatIsFoundByItsNameItsEndingAndItsContent(format: FileFormat) throws {
    var log = DiagnosticLog(isStrict: false)
    let input = try SceneInput.named("ring")
    var compilation = try Compilation(
      input, arguments: [], name: input.name, options: PipelineOptions(), resources: Resources(), log: &log)
    let file = try compilation.outputs([format], log: &log)[0]

    #expect(try FormatTable.standard.formats(namedIn: format.name.uppercased()) == [format])
    #expect(FormatTable.standard.format(forEndingOf: file.path(stem: "a")) == format)
    #expect(try FileKind(of: file.bytes) == .format(format))
    #expect(format.traits.contains(.binary) == (String(validating: file.bytes, as: UTF8.self) == nil))
  }

  @Test func thePreviewHasOneFormatToPlay() {
    #expect(FormatTable.standard.formats(with: .playsInPreview).count == 1)
  }
}
