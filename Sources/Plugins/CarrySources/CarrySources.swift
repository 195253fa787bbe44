import Foundation
import PackagePlugin

/// Gives a target the text of WhorlUI and of every module that it uses, as `CarriedFile.all`.
///
/// A compiled module suits only the compiler that made it, so `whorl record` builds these with the user's compiler.
@main
struct CarrySources: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let root = try context.package.targets(named: ["WhorlUI"])[0]
    let script = context.package.directoryURL.appending(path: "Sources/Plugins/CarrySources/carry.sh")
    let prelude = root.directoryURL.appending(path: "Prelude.swift")
    let output = context.pluginWorkDirectoryURL.appending(path: "CarriedFile+All.swift")

    var arguments = [script.path, output.path, prelude.path]
    var inputs = [script, prelude]
    for module in root.recursiveTargetDependencies + [root] {
      let stage = String(stage(of: module))
      for file in module.sourceModule?.sourceFiles(withSuffix: "swift").map(\.url) ?? [] {
        arguments += [module.name, stage, file.path]
        inputs.append(file)
      }
    }

    return [
      .buildCommand(
        displayName: "Carrying the sources of WhorlUI", executable: URL(filePath: "/bin/sh"), arguments: arguments,
        inputFiles: inputs, outputFiles: [output])
    ]
  }

  /// The length of the longest chain of modules that this one uses.
  private func stage(of module: any Target) -> Int {
    module.recursiveTargetDependencies.map { stage(of: $0) + 1 }.max() ?? 0
  }
}
