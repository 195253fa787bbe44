import CZlib
import Foundation
import WhorlSupport
import WhorlSystem

/// The built modules, which are kept among the user's caches. There is an entry for each Whorl and each compiler.
///
///     whorl/record/KEY/lock       is held by the process that builds the modules
///                     /modules    appears in one step, when they are complete
///                     /compiler   is the compiler's own cache, which cannot be moved
struct ModuleCache {
  /// A few versions of Whorl or Swift may be in use side by side. Those that were used longest ago are removed.
  private static let mostEntries: Int = 4

  private let root: String
  private let key: String

  private var entry: String { FilePath.joined(root, key) }
  private var modules: String { FilePath.joined(entry, "modules") }
  private var library: String { FilePath.joined(modules, ModuleBuilder.libraryName) }
  private var cacheOptions: [String] { ["-module-cache-path", FilePath.joined(entry, "compiler")] }

  /// What the compiler needs to build a program against the modules.
  var options: [String] { cacheOptions + Module.aliasOptions + ["-I", modules, "-Xlinker", library] }

  /// Builds the modules, unless they are there already.
  /// - Parameter announce: Is told why there will be a wait.
  init(for compiler: Compiler, announce: (String) -> Void) throws(Diagnostic) {
    let caches = FileManager.default.urls(for: .cachesDirectory, in: .userDomainMask)[0]
    let stages = Module.stages
    root = caches.appending(path: "whorl/record").path
    key = Self.key(of: stages.joined(), compilerIdentity: try compiler.identity())

    if !isComplete {
      do {
        try fill(with: stages, using: compiler, announce: announce)
      } catch  where error.file != nil {
        throw .error(
          "cannot fill the cache at \(root): \(error.message)",
          hint: "make that folder writable, with room to spare, or name another in XDG_CACHE_HOME")
      }
    }
    try? FileManager.default.setAttributes([.modificationDate: Date()], ofItemAtPath: entry)
  }

  private var isComplete: Bool { Files.kind(of: library) == .file }

  private func fill(with stages: [[Module]], using compiler: Compiler, announce: (String) -> Void) throws(Diagnostic) {
    try Files.makeFolder(entry)
    try FileLock.holding(FilePath.joined(entry, "lock")) {
      announce("waiting for another whorl, which is building Whorl's SwiftUI")
    } _: { () throws(Diagnostic) in
      guard !isComplete else { return }

      announce("building Whorl's SwiftUI into \(entry); this is done once, and takes about a minute")
      let waste = try leftovers() + staleEntries()
      try TemporaryFolder.with(in: entry) { folder throws(Diagnostic) in
        // Each goes in one step, so that no other process finds half of it, and is removed with the folder.
        for (number, path) in waste.enumerated() { try? Files.move(path, to: folder.path(of: "waste-\(number)")) }
        try ModuleBuilder(compiler: compiler, cacheOptions: cacheOptions, folder: folder).build(stages, at: modules)
      }
    }
  }

  /// What a build that was killed has left, and modules that have lost their library.
  private func leftovers() throws(Diagnostic) -> [String] {
    let drafts = try Files.list(entry).filter { $0.hasPrefix(TemporaryFolder.namePrefix) }
    return drafts.map { FilePath.joined(entry, $0) } + [modules]
  }

  private func staleEntries() throws(Diagnostic) -> [String] {
    func lastUse(of path: String) -> Date {
      (try? FileManager.default.attributesOfItem(atPath: path))?[.modificationDate] as? Date ?? .distantPast
    }

    let others = try Files.list(root).filter { $0 != key }.map { FilePath.joined(root, $0) }
    return Array(others.sorted { lastUse(of: $0) > lastUse(of: $1) }.dropFirst(Self.mostEntries - 1))
  }

  /// A checksum of all that decides what the built modules are.
  private static func key(of modules: some Sequence<Module>, compilerIdentity: String) -> String {
    let words = [compilerIdentity] + Compiler.commonOptions + modules.flatMap { [$0.name] + $0.options }
    let parts = [Array(words.joined(separator: " ").utf8)] + modules.flatMap(\.files).map(\.bytes)
    return String(parts.reduce(0) { crc32($0, $1, uInt($1.count)) }, radix: 16)
  }
}
