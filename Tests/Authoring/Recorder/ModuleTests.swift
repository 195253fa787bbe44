import Foundation
import TestHelpers
import Testing

@testable import WhorlRecorder

struct ModuleTests {
  @Test func theCarriedFilesAreThoseOfTheRepository() throws {
    let sources = repository.appending(path: "Sources")
    let paths = try FileManager.default.subpathsOfDirectory(atPath: sources.path)
      .filter { $0.hasSuffix(".swift") && !$0.hasSuffix("/Prelude.swift") && !$0.hasPrefix("WhorlKit/") }
    let modules = Module.stages.joined().filter(\.hasCode)
    #expect(modules.last?.name == "WhorlUI")

    for module in modules {
      let own = paths.filter { "Whorl" + $0.split(separator: "/")[1] == module.name }
      let texts = try own.map { try String(contentsOf: sources.appending(path: $0), encoding: .utf8) }
      let carried = module.files.map { String(decoding: $0.bytes, as: UTF8.self) }
      let differing = Set(carried).symmetricDifference(texts)
      #expect(differing.isEmpty)
    }
  }

  @Test func aModuleImportsOnlyThoseOfEarlierStages() {
    var built: Set<String> = []
    for stage in Module.stages {
      for file in stage.flatMap(\.files) {
        let lines = String(decoding: file.bytes, as: UTF8.self).split(separator: "\n")
        let imports = lines.filter { $0.contains("import Whorl") }.compactMap { $0.split(separator: " ").last }
        #expect(built.isSuperset(of: imports.map(String.init)), "\(file.name)")
      }
      built.formUnion(stage.map(\.name))
    }
  }
}
