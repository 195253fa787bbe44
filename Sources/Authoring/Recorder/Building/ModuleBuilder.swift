import Synchronization
import WhorlSupport
import WhorlSystem

/// Compiles the modules into a folder, which then holds their interfaces and one shared library with all their code.
struct ModuleBuilder: Sendable {
  /// A program is linked to a shared library much sooner than to all the object files.
  #if os(macOS)
    static let libraryName: String = "libWhorlUI.dylib"
  #else
    static let libraryName: String = "libWhorlUI.so"
  #endif
  /// For each module, with room for a slow and busy computer.
  private static let limits: Program.Limits = .init(seconds: 600, bytesOfMemory: Compiler.limits.bytesOfMemory)

  let compiler: Compiler
  /// The options that name the compiler's own cache.
  let cacheOptions: [String]
  let folder: TemporaryFolder

  private var products: String { folder.path(of: "products") }

  /// Builds the modules, and moves them to `destination` once they are complete.
  func build(_ stages: [[Module]], at destination: String) throws(Diagnostic) {
    try Files.makeFolder(products)
    for stage in stages { try compileTogether(stage) }

    var arguments = ["-emit-library", "-o", FilePath.joined(products, Self.libraryName)]
    arguments += stages.joined().filter(\.hasCode).map(objectPath)
    #if os(macOS)
      arguments += ["-Xlinker", "-install_name", "-Xlinker", FilePath.joined(destination, Self.libraryName)]
    #endif
    try runCompiler(arguments, making: Self.libraryName)

    try Files.move(products, to: destination)
  }

  private func compileTogether(_ modules: [Module]) throws(Diagnostic) {
    let waiting = Mutex(modules)
    let failure = Mutex<Diagnostic?>(nil)
    Workers.run(count: min(modules.count, Workers.processorCount)) { _ in
      do throws(Diagnostic) {
        while let module = waiting.withLock({ $0.popLast() }) { try compile(module) }
      } catch {
        failure.withLock { $0 = error }
      }
    }
    if let failure = failure.withLock({ $0 }) { throw failure }
  }

  private func compile(_ module: Module) throws(Diagnostic) {
    var arguments = Compiler.commonOptions + cacheOptions + module.options
    arguments += ["-parse-as-library", "-module-name", module.name, "-I", products]
    arguments += ["-emit-module", "-emit-module-path", FilePath.joined(products, "\(module.name).swiftmodule")]
    arguments.append("-avoid-emit-module-source-info")
    if module.hasCode { arguments += ["-c", "-o", objectPath(of: module)] }

    for file in module.files {
      arguments.append(try folder.add("\(module.name)/\(file.name)", holding: file.bytes))
    }
    try runCompiler(arguments, making: module.name)
  }

  private func objectPath(of module: Module) -> String { folder.path(of: "\(module.name).o") }

  private func runCompiler(_ arguments: [String], making product: String) throws(Diagnostic) {
    let outcome = try compiler.program.run(arguments, limits: Self.limits, in: folder)
    guard outcome.ending != .success else { return }

    throw .error(
      "\(compiler.program.path) cannot build \(product): \(outcome.cause(hiding: folder.path))",
      hint: "recording needs a complete toolchain of Swift 6.2 or later; see what 'swiftc --version' says")
  }
}
