import Foundation
import Testing
import WhorlSceneFile

@Suite struct LayoutOfTheRepositoryTests {
  /// Each target may import only those on earlier lines.
  static let tiers = [
    ["CLibXML2", "CWhorlXML", "CZlib", "WhorlGeometry", "WhorlSyntax", "WhorlTemplates", "WhorlPreviewPage"],
    ["WhorlSignal", "WhorlText", "WhorlXML", "WhorlFiles", "WhorlTable", "WhorlArchive"],
    ["WhorlMotion", "WhorlComposition", "WhorlArtwork", "WhorlSVGValidation", "WhorlLottieValidation"],
    ["WhorlScene", "WhorlExport", "WhorlKeyframeFile"], ["WhorlSceneFile"], ["WhorlPipeline"],
    ["WhorlKit", "WhorlCLI"],
  ]

  /// What a target must know nothing of, although it comes earlier.
  static let strangers = [
    "WhorlExport": ["WhorlMotion", "WhorlText", "WhorlArtwork", "WhorlFiles"],
    "WhorlScene": ["WhorlFiles", "WhorlXML"],
    "WhorlSceneFile": ["WhorlExport"], "WhorlCLI": ["WhorlGeometry", "WhorlSignal"],
  ]

  @Test func dataFlowsOneWayThroughTheTargets() throws {
    let sources = repository.appendingPathComponent("Sources").path
    let files = try FileManager.default.subpathsOfDirectory(atPath: sources).filter { $0.hasSuffix(".swift") }
    #expect(files.count > 100)
    for file in files {
      let target = String(file.prefix { $0 != "/" })
      let tier = try #require(Self.tiers.firstIndex { $0.contains(target) }, "\(target) has no tier")
      let allowed = Set(Self.tiers[..<tier].joined()).subtracting(Self.strangers[target] ?? [])
        .union(["Glibc", "Musl", "Darwin", "Synchronization"])
      for line in try String(contentsOfFile: sources + "/" + file, encoding: .utf8).split(separator: "\n") {
        let words = line.split(separator: " ")
        guard words.count <= 3, words.dropLast().last == "import", !line.contains("//") else { continue }
        #expect(allowed.contains(String(words.last!)), "\(file) imports \(words.last!)")
      }
    }
  }

  @Test func everyTemplateFileIsBuiltIn() throws {
    let folder = repository.appendingPathComponent("Templates")
    let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".json") }
    #expect(Set(names) == Set(SceneSource.templateNames.map { $0 + ".json" }))
    for name in SceneSource.templateNames {
      #expect(
        try SceneSource.templateText(named: name)
          == Array(Data(contentsOf: folder.appendingPathComponent(name + ".json"))))
    }
  }
}
