import Foundation
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlSupport

@Suite final class AssetTests {
  private static let square: Data = .init(
    #"<svg xmlns="http://www.w3.org/2000/svg" width="10" height="20"><path d="M0 0H5V20H0z" fill="blue"/></svg>"#.utf8)
  private static let pixel: Data? = .init(
    base64Encoded: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==")

  private let scratch: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
  private var folder: URL { scratch.appendingPathComponent("assets") }

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(at: scratch) }

  private func write(_ data: Data?, to path: String) throws {
    let url = folder.appendingPathComponent(path).standardized
    try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try #require(data).write(to: url)
  }

  private func show(_ asset: Asset, tint: Color? = nil) throws -> Replayed {
    try Replayed {
      $0.assetFolder = folder.path
    } draw: { s in
      if s.request.pictureSizes[asset] == nil {
        s.recording.missingAssets = [MissingAsset(asset, at: SourceLine(file: "View.swift", line: 7, column: 3))]
      }
      return [s.layer(.picture(asset, frame: s.track([10, 10, 100, 60]), tint: tint.map(s.solid)))]
    }
  }

  @Test func aSymbolIsFoundAtAnyDepthStretchedAndTinted() throws {
    try write(Self.square, to: "icons/filled/heart.fill.svg")
    let result = try show(.symbol("heart.fill"), tint: Color.pureRed.opacity(0.5))

    #expect(result.requests.map { $0.pictureSizes[.symbol("heart.fill")] } == [nil, Point(10, 20)])
    #expect(result.bounds().isNear([10, 10, 50, 60]) && result.shapes()[0].color.isNear(Color.pureRed.opacity(0.5)))
    #expect(result.assetPaths == [folder.path + "/icons/filled/heart.fill.svg"])
    #expect(result.diagnostics.allSatisfy { $0.severity == .note })
  }

  @Test func theSharpestImageIsTakenAndATintMasksIt() throws {
    for name in ["logo.png", "logo@2x.png", "biglogo@3x.png"] { try write(Self.pixel, to: name) }
    let result = try show(.image("logo"), tint: .pureRed)

    #expect(result.requests[1].pictureSizes[.image("logo")] == Point(0.5, 0.5))
    guard case .masked(let content, let mask, _) = result.composition.frame(at: 0).items[0] else {
      throw Diagnostic.error("no mask")
    }
    #expect(content.shapes[0].color.isNear(.pureRed) && mask.shapes[0].bounds.isNear([10, 10, 100, 60]))
  }

  @Test func anImageSetSaysWhichFileHasWhichScale() throws {
    for name in ["day.png", "night.png"] { try write(Self.pixel, to: "A.xcassets/sky.imageset/" + name) }
    let list = """
      {"images": [{"scale": "1x"}, {"filename": "day.png", "scale": "2x"},
        {"filename": "night.png", "scale": "3x", "appearances": [{"value": "dark"}]}]}
      """
    try write(Data(list.utf8), to: "A.xcassets/sky.imageset/Contents.json")

    let result = try show(.image("sky"))
    #expect(result.requests[1].pictureSizes[.image("sky")] == Point(0.5, 0.5))
    #expect(result.assetPaths.last?.hasSuffix("day.png") == true)
  }

  @Test func aColourSetHasADarkVariant() throws {
    let set = """
      {"colors": [
        {"color": {"components": {"red": "0xFF", "green": "51", "blue": "0.500", "alpha": "1.000"}}},
        {"appearances": [{"value": "dark"}], "color": {"components": {"white": "1.000", "alpha": "0.500"}}}]}
      """
    try write(Data(set.utf8), to: "Sunset.colorset/Contents.json")

    let result = try Replayed {
      $0.assetFolder = folder.path
    } draw: { s in
      let color = s.request.colors[.color("Sunset")]
      s.recording.dependsOnAppearance = true
      s.recording.missingAssets = color == nil ? [MissingAsset(.color("Sunset"), at: nil)] : []
      return [s.shape(paint: s.solid(color ?? .black))]
    }
    #expect(result.shapes()[0].color.isNear(Color(red: 1, green: 0.2, blue: 0.5)))
    #expect(result.shapes(at: 0, .dark)[0].color.isNear(Color.white.opacity(0.5)))
  }

  @Test(arguments: ["../outside", "link", "linked/outside"])
  func whatLiesOutsideTheFolderIsMissing(name: String) throws {
    try write(Self.square, to: "../outside.svg")
    let manager = FileManager.default
    try manager.createSymbolicLink(atPath: folder.path + "/link.svg", withDestinationPath: "../outside.svg")
    try manager.createSymbolicLink(atPath: folder.path + "/linked", withDestinationPath: "..")

    let result = try show(.image(name))
    #expect(result.assetPaths == [] && result.requests.count == 1)
    #expect(result.bounds().isNear([10, 10, 100, 60]) && result.shapes().allSatisfy { $0.fill == nil })

    let warning = result.diagnostics[0]
    #expect(warning.severity == .warning && warning.file == "View.swift" && warning.place?.line == 7)
    #expect(warning.hint?.contains("--assets FOLDER") == true)
  }

  @Test func aBrokenFileIsNamed() throws {
    try write(Data("<svg".utf8), to: "logo.svg")
    let error = #expect(throws: Diagnostic.self) { try self.show(.image("logo")) }
    #expect(error?.file == folder.path + "/logo.svg")
  }

  @Test func remarksArePassedOnOnceAndAnErrorIsThrown() throws {
    func replay(_ remarks: [Diagnostic]) throws -> Replayed {
      try Replayed { s in
        s.recording.dependsOnAppearance = true
        s.recording.remarks = remarks.map { Remark($0) }
        return [s.dot(offset: s.track(from: [0, 0], to: [9, 0], "linear(duration: 1)"))]
      }
    }
    #expect(try replay([.warning("a"), .note("b"), .warning("a")]).messages == ["a", "b"])
    #expect(throws: Diagnostic.error("c")) { try replay([.note("b"), .error("c"), .error("d")]) }
  }
}
