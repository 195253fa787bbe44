import Foundation
import PackagePlugin

/// Gives a target the text of WhorlUI and of every module that it uses, as `CarriedFile.all`.
///
/// A compiled module suits only the compiler that made it, so `whorl record` builds these with the user's compiler.
@main
struct CarrySources: BuildToolPlugin {
  private struct Module {
    let name: String
    let stage: Int
    let files: [URL]
  }

  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let sources = context.package.directoryURL.appending(path: "Sources")
    let script = sources.appending(path: "Plugins/CarrySources/carry.sh")
    let output = context.pluginWorkDirectoryURL.appending(path: "CarriedFile+All.swift")

    // No product links WhorlUI, so in a package that depends on this one it is no target, and only a folder.
    let folder = sources.appending(path: "Authoring/UI")
    let prelude = folder.appending(path: "Prelude.swift")
    let paths = try FileManager.default.subpathsOfDirectory(atPath: folder.path).sorted()
    let files = paths.filter { $0.hasSuffix(".swift") }.map { folder.appending(path: $0) }.filter { $0 != prelude }

    var modules = try modules(usedBy: files, in: context.package)
    modules.append(Module(name: "WhorlUI", stage: modules.map { $0.stage + 1 }.max() ?? 0, files: files))

    let triples = modules.flatMap { module in module.files.flatMap { [module.name, String(module.stage), $0.path] } }
    return [
      .buildCommand(
        displayName: "Carrying the sources of WhorlUI", executable: URL(filePath: "/bin/sh"),
        arguments: [script.path, output.path, prelude.path] + triples,
        inputFiles: [script, prelude] + modules.flatMap(\.files), outputFiles: [output])
    ]
  }

  /// The modules that the files import, and those that these use.
  private func modules(usedBy files: [URL], in package: Package) throws -> [Module] {
    let lines = Set(try files.flatMap { try String(contentsOf: $0, encoding: .utf8).split(separator: "\n") })
    let imported = package.targets.filter { lines.contains("import \($0.name)") }
    let names = Set((imported + imported.flatMap(\.recursiveTargetDependencies)).map(\.name))

    return package.sourceModules.filter { names.contains($0.name) }.map { target in
      Module(name: target.name, stage: stage(of: target), files: target.sourceFiles(withSuffix: "swift").map(\.url))
    }
  }

  /// The length of the longest chain of modules that this one uses.
  private func stage(of target: any Target) -> Int {
    target.recursiveTargetDependencies.map { stage(of: $0) + 1 }.max() ?? 0
  }
}
