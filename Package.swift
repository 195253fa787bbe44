// swift-tools-version: 6.2
import PackageDescription

#if canImport(Glibc)
  import Glibc

  /// Debian keeps libxml2's description where SwiftPM finds it only with pkg-config's help, so look there first.
  let libxml2: String? =
    ["x86_64", "aarch64"].map { "/usr/lib/\($0)-linux-gnu/pkgconfig/libxml-2.0.pc" }.first { access($0, R_OK) == 0 }
    ?? "libxml-2.0"
#else
  /// Apple's SDKs have libxml2 on their search paths.
  let libxml2: String? = nil
#endif

let strict: [SwiftSetting] = [.treatAllWarnings(as: .error)]

func library(_ name: String, _ dependencies: [Target.Dependency] = []) -> Target {
  .target(name: name, dependencies: dependencies, swiftSettings: strict)
}

func tests(_ name: String, _ dependencies: [Target.Dependency]) -> Target {
  .testTarget(name: name, dependencies: dependencies, swiftSettings: strict)
}

let templates: [String] = [
  "ring", "countdown", "flower", "flower-petals", "hero",
  "hero-compare", "rest-timer", "breathe", "activity-rings", "spinner", "pulse", "checkmark", "box-breathing",
  "spring-compare",
  "draw-on", "pop-in", "morph",
]

let package: Package = Package(
  name: "Whorl",
  platforms: [.macOS(.v15)],
  products: [.executable(name: "whorl", targets: ["WhorlCLI"]), .library(name: "WhorlKit", targets: ["WhorlKit"])],
  targets: [
    library("WhorlGeometry"),
    library("WhorlSyntax"),

    // Text
    library("WhorlText", ["WhorlGeometry", "WhorlSyntax"]),
    tests("WhorlTextTests", ["WhorlText"]),
    tests("WhorlGeometryTests", ["WhorlGeometry"]),

    // XML
    .systemLibrary(name: "CLibXML2", pkgConfig: libxml2, providers: [.apt(["libxml2-dev"]), .yum(["libxml2-devel"])]),
    .target(name: "CWhorlXML", dependencies: ["CLibXML2"], linkerSettings: [.linkedLibrary("xml2")]),
    library("WhorlXML", ["CWhorlXML", "WhorlSyntax"]),
    library("WhorlSVGValidation", ["WhorlSyntax", "WhorlXML"]),
    library("WhorlArtwork", ["WhorlGeometry", "WhorlSyntax", "WhorlXML"]),
    tests("WhorlXMLTests", ["WhorlSyntax", "WhorlXML"]),
    tests("WhorlSVGValidationTests", ["WhorlSVGValidation", "WhorlSyntax"]),
    tests("WhorlArtworkTests", ["WhorlArtwork", "WhorlGeometry", "WhorlSyntax"]),

    // Files
    library("WhorlFiles", ["WhorlSyntax"]),
    tests("WhorlFilesTests", ["WhorlFiles", "WhorlSyntax"]),
    library("WhorlTable", ["WhorlSyntax"]),
    .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
    library("WhorlArchive", ["CZlib", "WhorlSyntax"]),
    library("WhorlLottieValidation", ["WhorlArchive", "WhorlSyntax"]),
    .target(name: "Mutations", path: "Tests/Mutations", swiftSettings: strict),
    tests("WhorlSyntaxTests", ["Mutations", "WhorlSyntax"]),
    tests("WhorlTableTests", ["Mutations", "WhorlSyntax", "WhorlTable"]),
    tests("WhorlArchiveTests", ["Mutations", "WhorlArchive", "WhorlSyntax"]),
    tests("WhorlLottieValidationTests", ["Mutations", "WhorlArchive", "WhorlLottieValidation", "WhorlSyntax"]),

    // Motion
    library("WhorlSignal", ["WhorlGeometry"]),
    library("WhorlMotion", ["WhorlGeometry", "WhorlSyntax", "WhorlSignal"]),
    library("WhorlComposition", ["WhorlGeometry", "WhorlSyntax", "WhorlSignal"]),
    tests("WhorlSignalTests", ["WhorlMotion", "WhorlSignal"]),
    tests("WhorlMotionTests", ["WhorlMotion", "WhorlSignal", "WhorlSyntax"]),

    // Keyframes
    library("WhorlKeyframeFile", ["WhorlGeometry", "WhorlSyntax", "WhorlSignal", "WhorlComposition"]),
    tests(
      "WhorlKeyframeFileTests",
      [
        "WhorlComposition", "WhorlExport", "WhorlGeometry", "WhorlKeyframeFile", "WhorlMotion", "WhorlSignal",
        "WhorlSyntax",
      ]),

    // Export
    library("WhorlExport", ["WhorlArchive", "WhorlGeometry", "WhorlSyntax", "WhorlSignal", "WhorlComposition"]),
    tests(
      "WhorlLottieExportTests",
      [
        "WhorlArchive", "WhorlComposition", "WhorlExport", "WhorlGeometry", "WhorlLottieValidation", "WhorlMotion",
        "WhorlSceneFile", "WhorlSignal", "WhorlSyntax",
      ]),

    // Scenes
    .target(
      name: "WhorlTemplates", path: "Templates", resources: templates.map { .embedInCode("\($0).json") },
      swiftSettings: strict),
    library(
      "WhorlScene",
      ["WhorlArtwork", "WhorlGeometry", "WhorlSyntax", "WhorlSignal", "WhorlMotion", "WhorlComposition", "WhorlText"]),
    library(
      "WhorlSceneFile",
      [
        "WhorlArtwork", "WhorlGeometry", "WhorlSyntax", "WhorlFiles", "WhorlMotion", "WhorlComposition", "WhorlText",
        "WhorlScene",
        "WhorlTemplates",
      ]),
    tests("WhorlArtworkSceneTests", ["WhorlSceneFile", "WhorlExport", "WhorlKeyframeFile"]),
    tests("WhorlSceneTests", ["WhorlSceneFile", "WhorlExport", "WhorlSVGValidation", "Mutations"]),

    // Tool
    .target(
      name: "WhorlPreviewPage", resources: ["page.html", "page.css", "page.js", "scene.js"].map { .embedInCode($0) },
      swiftSettings: strict),
    library(
      "WhorlKit",
      [
        "WhorlComposition", "WhorlExport", "WhorlFiles", "WhorlKeyframeFile", "WhorlLottieValidation", "WhorlMotion",
        "WhorlPreviewPage", "WhorlSVGValidation", "WhorlScene", "WhorlSceneFile", "WhorlSignal", "WhorlSyntax",
        "WhorlTable",
      ]),
    .executableTarget(
      name: "WhorlCLI",
      dependencies: [
        "WhorlComposition", "WhorlExport", "WhorlFiles", "WhorlGeometry", "WhorlKeyframeFile", "WhorlKit",
        "WhorlSceneFile", "WhorlSignal", "WhorlSyntax",
      ], swiftSettings: strict),
    tests("WhorlCLITests", ["WhorlCLI"]),
  ]
)
