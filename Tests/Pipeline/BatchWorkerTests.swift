import Foundation
import Testing
import WhorlKeying
import WhorlSupport

@testable import WhorlPipeline

/// How a batch groups its rows. `Tests/CLI/BatchTests.swift` tests what a user sees of it.
@Suite final class BatchWorkerTests {
  private let folder = FileManager.default.temporaryDirectory.appending(path: "whorl-\(UUID())")

  /// A scene whose one signal has 60,000 pieces. With those that compiling it makes, that fills a group.
  private static let longScene = dotScene.replacing(
    "linear(duration: 2.5)", with: "linear(duration: 0.01).repeatCount(60000)")

  /// A format whose every file takes a little over half of a group's bytes.
  private static let bulky = FileFormat(
    name: "bulky", ending: ".bulky", wording: FileFormat.Wording("Bulky"), signature: .bytes { _ in false },
    write: { _, _, _ in WrittenFile(bytes: Array(repeating: 1, count: BatchWorker.bytesPerGroup / 2 + 1)) },
    validate: { _, _ in [] })

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try Data(dotScene.utf8).write(to: folder.appending(path: "dot.json"))
    try Data(Self.longScene.utf8).write(to: folder.appending(path: "long.json"))
  }

  deinit { try? FileManager.default.removeItem(at: folder) }

  /// A batch whose rows are called r0, r1 and so on. Each of `rows` is a template, and perhaps a width after a comma.
  private func batch(of rows: [String], as format: FileFormat) throws -> Batch {
    let lines = ["name,template,width"] + rows.enumerated().map { "r\($0),\($1)" }
    let table = folder.appending(path: "table.csv")
    try Data(lines.joined(separator: "\n").utf8).write(to: table)

    var batch = Batch(path: table.path)
    batch.outputFolder = folder.appending(path: "out").path
    batch.formats = [format]
    return batch
  }

  private func worker(for batch: Batch) throws -> BatchWorker {
    let rows = try BatchRows(of: batch)
    let plan = BatchPlan(batch, rows: rows, findsAllInputs: true)
    return BatchWorker(batch: batch, plan: plan, allInputs: DeferredInputs(batch: batch, rows: rows))
  }

  @Test func theBuiltInTemplatesGoThroughTheStagesInFullGroups() throws {
    let rows = (0..<32).map { ["flower", "ring", "hero", "countdown"][$0 % 4] }
    var worker = try worker(for: batch(of: rows, as: .svg))
    var waiting = 0..<32

    var compiled = worker.compileGroup(from: &waiting)[...]
    #expect(worker.writeGroup(from: &compiled).compactMap(\.product).count == 32)
  }

  @Test func largeScenesEndTheirGroup() throws {
    var worker = try worker(for: batch(of: ["dot.json", "long.json", "long.json", "dot.json"], as: .toy))
    var waiting = 0..<4

    let groups = (0..<3).map { _ in worker.compileGroup(from: &waiting) }
    #expect(groups.map { $0.map(\.index) } == [[0, 1], [2], [3]])
    #expect(groups.joined().flatMap(\.log.diagnostics) == [])
  }

  @Test func largeFilesEndTheirGroup() throws {
    var worker = try worker(for: batch(of: Array(repeating: "dot.json", count: 5), as: Self.bulky))
    var waiting = 0..<5

    var compiled = worker.compileGroup(from: &waiting)[...]
    #expect((0..<3).map { _ in worker.writeGroup(from: &compiled).map(\.index) } == [[0, 1], [2, 3], [4]])
  }

  /// The rows fail in decoding, compiling, validating and delivering, and in the opposite order of their lines.
  @Test func aRowThatFailsInAnyStageIsReportedInOrderAndLeavesItsGroupAlone() throws {
    let rows = ["dot.json", "dot.json,2000", "dot.json,wide", "", "long.json,7", "dot.json,8"]
    var batch = try batch(of: rows + Array(repeating: "dot.json", count: 34), as: .toy)
    batch.jobs = 1
    try FileManager.default.createDirectory(atPath: batch.outputFolder + "/r0.toy", withIntermediateDirectories: true)

    let report = batch.run()
    #expect(report.log.diagnostics.filter { $0.severity == .error }.map(\.place?.line) == [2, 3, 4, 5])
    #expect(report.failedRows == 4 && report.writtenFiles == 36)
    #expect(try String(contentsOfFile: batch.outputFolder + "/r5.toy", encoding: .utf8) == "TOY 8 100 2.5 light")
  }
}
