import Foundation
import TestHelpers
import Testing
import WhorlSupport

/// The cases of one kind among the values recorded from SwiftUI, or derived from the articles.
func recordings(_ kind: String) throws -> [JSON] {
  let bytes = try Data(contentsOf: repository.appendingPathComponent("Tests/Fixtures/swiftui-recordings.json"))
  let cases = try JSON(utf8: Array(bytes), dialect: .strict)["cases"]!.array!.filter { $0["kind"]?.string == kind }
  try #require(!cases.isEmpty)
  return cases
}
