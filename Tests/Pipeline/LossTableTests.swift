import Foundation
import TestHelpers
import Testing
import WhorlKeying
import WhorlPipeline

@Suite struct LossTableTests {
  /// One row for each kind of loss, with the formats that have it.
  private var table: String {
    let formats = FormatTable.standard.all
    var kinds: [Loss.Kind] = []
    for kind in formats.flatMap(\.lossKinds) where !kinds.contains(kind) { kinds.append(kind) }

    let rows = kinds.map { kind in
      let names = formats.filter { $0.lossKinds.contains(kind) }.map { "`\($0.name)`" }
      let players = kind.players.isEmpty ? "all" : kind.players.map(\.name).joined(separator: ", ")
      return "| \(kind.feature) | \(names.joined(separator: ", ")) | \(kind.outcome.rawValue) | \(players) |\n"
    }
    return "| Feature | Format | Outcome | Players |\n|---|---|---|---|\n" + rows.joined() + "\n"
  }

  @Test func theManualListsEveryKindOfLossAndNoOther() throws {
    let manual = try String(contentsOf: repository.appending(path: "docs/formats.md"), encoding: .utf8)
    #expect(manual.contains(table), "docs/formats.md should have this table:\n\(table)")
  }
}
