import Foundation
import TestHelpers
import Testing
import WhorlSceneFile

@Suite struct TemplateFileTests {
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
