// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// A library in `Sources/<path>`, whose module is `Whorl` plus the last part of the path. The prefix keeps names such
/// as `Text` and `Geometry` from clashing in a package that depends on this one.
func library(
  _ path: String, uses folders: [String] = [], c cModules: [String] = [], plugins: [Target.PluginUsage] = []
) -> Target {
  .target(
    name: module(path),
    dependencies: (folders.map(module) + cModules).map { .target(name: $0) },
    path: "Sources/\(path)",
    plugins: plugins)
}

func module(_ path: String) -> String {
  "Whorl" + path.split(separator: "/").last!.trimmingPrefix("Whorl")
}

let core = ["Support", "Geometry", "Signal", "Composition"]
let formats = ["SVG", "Lottie", "Keyframes", "Raster"]
let authoring = ["Motion", "Text", "Scene", "SceneFile"]
let pageFiles = [
  "page.html", "page.css", "page.js", "scene.js", "file.js",
  "room.html", "room.css", "room.js", "controls.js", "export.js", "pointer.js", "gallery.js",
]

/// The module that `whorl record` compiles users' views against. It is in Swift 5 mode, as they are. Its prelude is
/// compiled with their files instead.
let swiftUI = library("Authoring/UI", uses: ["Support", "System", "Geometry", "Signal", "Motion", "Text", "Recording"])
swiftUI.swiftSettings = [.swiftLanguageMode(.v5)]
swiftUI.exclude = ["Prelude.swift"]

/// Puts the text of WhorlUI into the recorder, which builds it where it runs.
let carrySources = Target.plugin(
  name: "CarrySources", capability: .buildTool(), path: "Sources/Plugins/CarrySources", exclude: ["carry.sh"])

/// The tiers, lowest first. A target uses only those listed before it, and imports only what it uses.
let tiers: [Target] = [
  library("Base/Support"),
  library("Base/System", uses: ["Support"]),

  library("Core/Geometry", uses: ["Support"]),
  library("Core/Signal", uses: ["Geometry"]),
  library("Core/Composition", uses: ["Support", "Geometry", "Signal"], c: ["CZlib"]),
  library("Core/Keying", uses: core),

  library("Formats/SVG", uses: core + ["Keying"], c: ["CWhorlXML"]),
  library("Formats/Lottie", uses: core + ["Keying"], c: ["CZlib"]),
  library("Formats/Keyframes", uses: core + ["Keying"]),
  library("Formats/Raster", uses: core + ["System", "Keying"], c: ["CZlib"]),

  library("Authoring/Expression", uses: ["Support", "Geometry"]),
  library("Authoring/Motion", uses: ["Support", "Geometry", "Signal", "Expression"]),
  library("Authoring/Text", uses: ["Support", "System", "Geometry"]),
  library("Authoring/Scene", uses: core + ["SVG", "Motion", "Text"]),
  library("Authoring/SceneFile", uses: core + ["System", "SVG", "Expression", "Motion", "Text", "Scene", "Templates"]),
  library("Authoring/Recording", uses: ["Support", "Geometry"]),
  library("Authoring/Replay", uses: core + ["System", "SVG", "Motion", "Scene", "Recording"]),
  swiftUI,
  library(
    "Authoring/Recorder", uses: ["Support", "System", "Composition", "Recording", "Replay"], c: ["CZlib"],
    plugins: [.plugin(name: carrySources.name)]),

  library("Pipeline", uses: core + formats + authoring + ["System", "Keying"]),

  library("WhorlKit", uses: core + ["System", "Keying", "Motion", "Scene", "SceneFile", "Pipeline"]),
  .executableTarget(
    name: "WhorlCLI",
    dependencies: (core + formats + authoring + ["System", "Keying", "Recording", "Replay", "Recorder", "Pipeline"])
      .map { .target(name: module($0)) },
    path: "Sources/CLI",
    resources: pageFiles.map { .embedInCode("Preview/Page/\($0)") }),
]

let templateNames = [
  "ring", "countdown", "flower", "flower-petals", "hero", "hero-compare", "rest-timer", "breathe", "activity-rings",
  "spinner", "pulse", "checkmark", "box-breathing", "spring-compare", "draw-on", "pop-in", "morph",
  "badge", "bar-chart", "line-chart", "walkthrough", "typewriter", "banner", "code", "flow",
]
let templates = Target.target(
  name: "WhorlTemplates", path: "Templates", resources: templateNames.map { .embedInCode("\($0).json") })

#if os(Linux)
  /// Debian keeps libxml2's description where SwiftPM finds it only with pkg-config's help, so look there first.
  let libxml2: String? =
    ["x86_64", "aarch64"]
    .map { "/usr/lib/\($0)-linux-gnu/pkgconfig/libxml-2.0.pc" }
    .first(where: FileManager.default.fileExists) ?? "libxml-2.0"
#else
  /// Apple's SDKs have libxml2 on their search paths.
  let libxml2: String? = nil
#endif

let cTargets: [Target] = [
  .systemLibrary(
    name: "CLibXML2", path: "Sources/C/LibXML2", pkgConfig: libxml2,
    providers: [.apt(["libxml2-dev"]), .yum(["libxml2-devel"])]),
  .systemLibrary(name: "CZlib", path: "Sources/C/Zlib", providers: [.apt(["zlib1g-dev"])]),
  .target(
    name: "CWhorlXML", dependencies: ["CLibXML2"], path: "Sources/C/XML", linkerSettings: [.linkedLibrary("xml2")]),
]

/// The tests in `Tests/<path>`, of the target in `Sources/<path>`. `usesScenes` lets them compile scenes as inputs.
func tests(_ path: String, usesScenes: Bool = false) -> Target {
  .testTarget(
    name: module(path) + "Tests",
    dependencies: [.target(name: module(path)), "TestHelpers"] + (usesScenes ? ["SceneHelpers"] : []),
    path: "Tests/\(path)")
}

let testTargets: [Target] = [
  .target(name: "TestHelpers", path: "Tests/Helpers/Basic"),
  .target(
    name: "SceneHelpers",
    dependencies: (formats + ["SceneFile"]).map { .target(name: module($0)) },
    path: "Tests/Helpers/Scenes"),

  tests("Base/Support"),
  tests("Base/System"),
  tests("Core/Geometry"),
  tests("Core/Signal", usesScenes: true),
  tests("Core/Composition"),
  tests("Core/Keying"),
  tests("Formats/SVG", usesScenes: true),
  tests("Formats/Lottie", usesScenes: true),
  tests("Formats/Keyframes", usesScenes: true),
  tests("Formats/Raster"),
  tests("Authoring/Expression"),
  tests("Authoring/Motion"),
  tests("Authoring/Text"),
  tests("Authoring/Scene", usesScenes: true),
  tests("Authoring/SceneFile", usesScenes: true),
  tests("Authoring/Recorder"),
  .testTarget(
    name: "WhorlUITests", dependencies: ["WhorlUI", "WhorlReplay"], path: "Tests/Authoring/UI",
    swiftSettings: swiftUI.swiftSettings),
  tests("Authoring/Replay", usesScenes: true),
  tests("Pipeline"),
  tests("WhorlKit"),
  tests("CLI"),
  .testTarget(
    name: "WhorlCompatibilityTests", dependencies: ["WhorlKit"], path: "Tests/Compatibility",
    exclude: ["Files", "README.md", "SHA256SUMS"]),
]

let package = Package(
  name: "Whorl",
  platforms: [.macOS(.v15), .iOS(.v18), .tvOS(.v18), .watchOS(.v11), .visionOS(.v2), .macCatalyst(.v18)],
  products: [
    .executable(name: "whorl", targets: ["WhorlCLI"]),
    .library(name: "WhorlKit", targets: ["WhorlKit"]),
  ],
  targets: cTargets + [templates, carrySources] + tiers + testTargets
)
