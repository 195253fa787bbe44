import WhorlComposition
import WhorlReplay
import WhorlSupport
import WhorlSystem

/// Compiles SwiftUI source against WhorlUI, runs it, and hands what it reports to `Replay`. Nothing else in Whorl
/// runs a user's code.
package struct Recorder {
  package enum Outcome {
    case motion(ReadFile, assetPaths: [String])
    /// The files do not compile.
    case errors([Diagnostic])
  }

  /// In seconds. An ordinary run takes a small part of one.
  package static let defaultTimeLimit: Double = 20

  package let paths: [String]
  /// Swift for the view to record. Nil leaves the choice to the files.
  package var view: String?
  /// How many seconds of real time one run of the program may take.
  package var timeLimit: Double = defaultTimeLimit
  package var options: Replay.Options = .init()

  /// There must be at least one path.
  package init(paths: [String]) {
    self.paths = paths
  }

  /// - Parameter announce: Is told why there will be a long wait, if there will be one.
  package func record(announce: (String) -> Void) throws(Diagnostic) -> Outcome {
    let text = try ProgramText(files: readFiles(), expression: view)
    // A misspelt folder would go unnoticed until a view names an asset.
    if let folder = options.assetFolder { _ = try Files.list(folder) }

    let compiler = try Compiler()
    let cache = try ModuleCache(for: compiler, announce: announce)

    switch try UserProgram.compile(text, timeLimit: timeLimit, with: compiler, cache: cache) {
    case .errors(let errors): return .errors(errors)
    case .program(let program): return try replay(program, of: text)
    }
  }

  /// A file that is named twice, as by a pattern after its own name, counts once.
  private func readFiles() throws(Diagnostic) -> [SourceFile] {
    var seen: Set<Files.Identity> = []
    let distinct = paths.filter { path in Files.identity(of: path).map { seen.insert($0).inserted } ?? true }
    return try distinct.map(SourceFile.init(contentsOf:))
  }

  private func replay(_ program: UserProgram, of text: ProgramText) throws(Diagnostic) -> Outcome {
    do {
      var (file, assetPaths) = try Replay.motion(options: options, run: program.run)
      file.diagnostics = file.diagnostics.map(text.relocating)
      return .motion(file, assetPaths: assetPaths)
    } catch {
      throw text.relocating(error).inFile(paths[0])
    }
  }
}
