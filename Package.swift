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
  "ring", "countdown", "flower", "flower-petals", "hero", "hero-compare", "rest-timer", "breathe", "activity-rings",
  "spinner", "pulse", "checkmark", "box-breathing", "spring-compare", "draw-on", "pop-in", "morph",
]

let package: Package = Package(
  name: "Whorl",
  platforms: [.macOS(.v15)],
  products: [.executable(name: "whorl", targets: ["WhorlCLI"]), .library(name: "WhorlKit", targets: ["WhorlKit"])],
  targets: [
    .systemLibrary(name: "CLibXML2", pkgConfig: libxml2, providers: [.apt(["libxml2-dev"]), .yum(["libxml2-devel"])]),
    .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
    .target(name: "CWhorlXML", dependencies: ["CLibXML2"], linkerSettings: [.linkedLibrary("xml2")]),
    .target(
      name: "WhorlTemplates", path: "Templates", resources: templates.map { .embedInCode("\($0).json") },
      swiftSettings: strict),
    .target(
      name: "WhorlPreviewPage", resources: ["page.html", "page.css", "page.js", "scene.js"].map { .embedInCode($0) },
      swiftSettings: strict),

    library("WhorlGeometry"),
    library("WhorlSyntax"),
    library("WhorlSignal", ["WhorlGeometry"]),
    library("WhorlText", ["WhorlGeometry", "WhorlSyntax"]),
    library("WhorlXML", ["CWhorlXML", "WhorlSyntax"]),
    library("WhorlFiles", ["WhorlSyntax"]),
    library("WhorlTable", ["WhorlSyntax"]),
    library("WhorlArchive", ["CZlib", "WhorlSyntax"]),
    library("WhorlMotion", ["WhorlGeometry", "WhorlSignal", "WhorlSyntax"]),
    library("WhorlComposition", ["WhorlGeometry", "WhorlSignal", "WhorlSyntax"]),
    library("WhorlArtwork", ["WhorlGeometry", "WhorlSyntax", "WhorlXML"]),
    library("WhorlSVGValidation", ["WhorlGeometry", "WhorlSyntax", "WhorlXML"]),
    library("WhorlLottieValidation", ["WhorlArchive", "WhorlSyntax"]),
    library(
      "WhorlScene",
      ["WhorlArtwork", "WhorlComposition", "WhorlGeometry", "WhorlMotion", "WhorlSignal", "WhorlSyntax", "WhorlText"]),
    library("WhorlExport", ["WhorlArchive", "WhorlComposition", "WhorlGeometry", "WhorlSignal", "WhorlSyntax"]),
    library("WhorlKeyframeFile", ["WhorlComposition", "WhorlGeometry", "WhorlSignal", "WhorlSyntax"]),
    library(
      "WhorlSceneFile",
      [
        "WhorlArtwork", "WhorlComposition", "WhorlFiles", "WhorlGeometry", "WhorlMotion", "WhorlScene", "WhorlSyntax",
        "WhorlTemplates", "WhorlText",
      ]),
    library(
      "WhorlPipeline",
      [
        "WhorlComposition", "WhorlExport", "WhorlFiles", "WhorlGeometry", "WhorlKeyframeFile", "WhorlLottieValidation",
        "WhorlMotion", "WhorlPreviewPage", "WhorlSVGValidation", "WhorlScene", "WhorlSceneFile", "WhorlSignal",
        "WhorlSyntax", "WhorlTable",
      ]),
    library(
      "WhorlKit",
      [
        "WhorlComposition", "WhorlFiles", "WhorlGeometry", "WhorlMotion", "WhorlPipeline", "WhorlSceneFile",
        "WhorlSignal", "WhorlSyntax",
      ]),
    .executableTarget(
      name: "WhorlCLI",
      dependencies: ["WhorlFiles", "WhorlKeyframeFile", "WhorlPipeline", "WhorlSceneFile", "WhorlSyntax"],
      swiftSettings: strict),

    .target(name: "Mutations", path: "Tests/Mutations", swiftSettings: strict),
    tests("WhorlArchiveTests", ["Mutations", "WhorlArchive", "WhorlSyntax"]),
    tests(
      "WhorlArtworkSceneTests",
      [
        "WhorlComposition", "WhorlExport", "WhorlGeometry", "WhorlKeyframeFile", "WhorlMotion", "WhorlSceneFile",
        "WhorlSyntax",
      ]),
    tests("WhorlArtworkTests", ["WhorlArtwork", "WhorlGeometry", "WhorlSyntax"]),
    tests("WhorlCLITests", ["WhorlCLI"]),
    tests("WhorlFilesTests", ["WhorlFiles", "WhorlSyntax"]),
    tests("WhorlGeometryTests", ["WhorlGeometry"]),
    tests(
      "WhorlKeyframeFileTests",
      [
        "WhorlComposition", "WhorlExport", "WhorlGeometry", "WhorlKeyframeFile", "WhorlMotion", "WhorlSignal",
        "WhorlSyntax",
      ]),
    tests("WhorlKitTests", ["WhorlKit"]),
    tests(
      "WhorlLottieExportTests",
      [
        "WhorlArchive", "WhorlComposition", "WhorlExport", "WhorlGeometry", "WhorlLottieValidation", "WhorlMotion",
        "WhorlSceneFile", "WhorlSignal", "WhorlSyntax",
      ]),
    tests("WhorlLottieValidationTests", ["Mutations", "WhorlArchive", "WhorlLottieValidation", "WhorlSyntax"]),
    tests("WhorlMotionTests", ["WhorlMotion", "WhorlSignal", "WhorlSyntax"]),
    tests("WhorlSVGValidationTests", ["WhorlSVGValidation", "WhorlSyntax"]),
    tests(
      "WhorlSceneTests",
      [
        "Mutations", "WhorlComposition", "WhorlExport", "WhorlGeometry", "WhorlMotion", "WhorlSVGValidation",
        "WhorlSceneFile", "WhorlSyntax",
      ]),
    tests("WhorlSignalTests", ["WhorlMotion", "WhorlSignal"]),
    tests("WhorlSyntaxTests", ["Mutations", "WhorlSyntax"]),
    tests("WhorlTableTests", ["Mutations", "WhorlSyntax", "WhorlTable"]),
    tests("WhorlTextTests", ["WhorlGeometry", "WhorlSyntax", "WhorlText"]),
    tests("WhorlXMLTests", ["WhorlSyntax", "WhorlXML"]),
  ]
)
