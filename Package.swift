// swift-tools-version: 6.2
import PackageDescription

let strict: [SwiftSetting] = [.treatAllWarnings(as: .error)]

func library(_ name: String, _ dependencies: [Target.Dependency] = []) -> Target {
  .target(name: name, dependencies: dependencies, swiftSettings: strict)
}

func tests(_ name: String, _ dependencies: [Target.Dependency]) -> Target {
  .testTarget(name: name, dependencies: dependencies, swiftSettings: strict)
}

let package: Package = Package(
  name: "Whorl",
  platforms: [.macOS(.v15)],
  targets: [
    library("WhorlGeometry"),
    library("WhorlSyntax"),

    // Text
    library("WhorlText", ["WhorlGeometry", "WhorlSyntax"]),
    tests("WhorlTextTests", ["WhorlText"]),
    tests("WhorlGeometryTests", ["WhorlGeometry"]),

    // XML

    // Files
    library("WhorlFiles", ["WhorlSyntax"]),
    tests("WhorlFilesTests", ["WhorlFiles", "WhorlSyntax"]),

    // Motion
    library("WhorlSignal", ["WhorlGeometry"]),
    library("WhorlMotion", ["WhorlGeometry", "WhorlSyntax", "WhorlSignal"]),
    library("WhorlComposition", ["WhorlGeometry", "WhorlSyntax", "WhorlSignal"]),

    // Keyframes

    // Export
    library("WhorlExport", ["WhorlGeometry", "WhorlSyntax", "WhorlSignal", "WhorlComposition"]),

    // Scenes
  ]
)
