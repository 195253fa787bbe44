/// One of the modules that a user's files are compiled against.
struct Module: Sendable {
  /// The module that has SwiftUI's names.
  static let swiftUI: String = "WhorlUI"
  /// The other frameworks that a view's file often imports. WhorlUI has the little that is needed of them, and two
  /// aliases cannot lead to one module, so each gets a module that only passes WhorlUI on.
  static let otherFrameworks: [String] = [
    "Combine", "UIKit", "AppKit", "Cocoa", "CoreGraphics", "QuartzCore", "PlaygroundSupport",
  ]

  let name: String
  let files: [(name: String, bytes: [UInt8])]
  /// What the compiler is told about this module, other than paths.
  let options: [String]
  /// False for a module that only passes another on.
  let hasCode: Bool

  /// All the modules in the order of building. Those of one stage do not use each other.
  static var stages: [[Module]] {
    let filesByStage = Dictionary(grouping: CarriedFile.all, by: \.stage).sorted { $0.key < $1.key }
    let carried = filesByStage.map { _, files in
      Dictionary(grouping: files, by: \.module).sorted { $0.key < $1.key }.map { Module($0.key, carrying: $0.value) }
    }
    return carried + [otherFrameworks.map(Module.init(standingInFor:))]
  }

  /// The options that make `import SwiftUI` and the like find these modules.
  static var aliasOptions: [String] {
    let aliases = ["SwiftUI=\(swiftUI)"] + otherFrameworks.map { "\($0)=\(standInName(for: $0))" }
    return aliases.flatMap { ["-module-alias", $0] }
  }

  static func standInName(for framework: String) -> String { "Whorl" + framework }

  private init(_ name: String, carrying files: [CarriedFile]) {
    self.name = name
    self.files = files.sorted { $0.name < $1.name }.map { ($0.name, $0.text.bytes) }
    options = ["-swift-version", name == Self.swiftUI ? "5" : "6", "-package-name", "whorl"]
    hasCode = true
  }

  private init(standingInFor framework: String) {
    name = Self.standInName(for: framework)
    files = [("\(framework).swift", Array("@_exported import \(Self.swiftUI)\n".utf8))]
    options = ["-swift-version", "5"]
    hasCode = false
  }
}
