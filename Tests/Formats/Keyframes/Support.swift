import Foundation
import TestHelpers
import WhorlComposition
import WhorlKeyframes
import WhorlKeying
import WhorlSupport

/// A file that uses all of the format.
func everyFeature() throws -> String {
  let file = repository.appendingPathComponent("Tests/Fixtures/every-feature.keyframes.json")
  return try String(contentsOf: file.standardized, encoding: .utf8)
}

func parse(_ text: String) throws(Diagnostic) -> JSON { try JSON(utf8: Array(text.utf8), dialect: .strict) }
func read(_ text: String) throws(Diagnostic) -> Composition { try KeyframeFile.composition(from: parse(text)) }
func check(_ text: String) -> [Diagnostic] { KeyframeFile.check(Array(text.utf8)) }

func export(_ composition: Composition, _ change: (inout ExportSettings) -> Void = { _ in }) throws -> String {
  var settings = ExportSettings()
  change(&settings)
  return String(decoding: try KeyframesWriter.write(composition, settings: settings).bytes, as: UTF8.self)
}

extension Composition {
  subscript(id: String) -> Layer? { layers.first { $0.id == id } }
}
