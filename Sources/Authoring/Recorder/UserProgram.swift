import Foundation
import WhorlRecording
import WhorlSupport
import WhorlSystem

/// The user's files, compiled into a program that answers a `RecordingRequest` with a `Recording`.
///
/// The program is held in memory, so that no temporary folder has to outlast a run of it.
struct UserProgram {
  enum Compiled {
    case program(UserProgram)
    case errors([Diagnostic])
  }

  static let moduleName: String = "RecordedSource"
  private static let bytesOfMemory: Int = 2_000_000_000
  /// How long after its time limit a program ends itself, if Whorl has not ended it.
  private static let secondsOfGrace: Int = 5
  /// For the program itself, and for a recording.
  private static let fileSizeLimit: Int = 256_000_000
  /// Swift 6 refuses much that views commonly do, and many previews stand inside `#if DEBUG`.
  private static let options: [String] = ["-swift-version", "5", "-D", "DEBUG", "-module-name", moduleName]
  /// With these, sets, dates and numbers come out alike in every run, and a crash ends at once.
  private static let environment: [String: String] = [
    "SWIFT_DETERMINISTIC_HASHING": "1", "TZ": "UTC", "LC_ALL": "C", "LANG": "C", "SWIFT_BACKTRACE": "enable=no",
  ]

  private let executable: [UInt8]
  private let files: [SourceFile]
  private let limits: Program.Limits

  /// - Parameter timeLimit: How many seconds of real time each run may take.
  static func compile(
    _ text: ProgramText, timeLimit: Double, with compiler: Compiler, cache: ModuleCache
  ) throws(Diagnostic) -> Compiled {
    try TemporaryFolder.with { folder throws(Diagnostic) in
      let output = folder.path(of: "program")
      var arguments = Compiler.commonOptions + options + cache.options + ["-o", output]
      for file in text.compiledFiles(lifetime: Int(timeLimit) + secondsOfGrace) {
        arguments.append(try folder.add(file.name, holding: Array(file.text.utf8)))
      }

      let outcome = try compiler.program.run(arguments, limits: Compiler.limits, in: folder)
      guard outcome.ending == .success else {
        return .errors(CompilerReport(text: text).errors(of: outcome, folder: folder.path))
      }

      let executable = try Files.read(output, limit: fileSizeLimit)
      let limits = Program.Limits(seconds: timeLimit, bytesOfMemory: bytesOfMemory)
      return .program(UserProgram(executable: executable, files: text.files, limits: limits))
    }
  }

  func run(_ request: RecordingRequest) throws(Diagnostic) -> Recording {
    guard let question = try? JSONEncoder().encode(request) else {
      throw .error("a size or a time of the recording is not a finite number")
    }

    let answer = try TemporaryFolder.with { folder throws(Diagnostic) in
      let program = Program(path: try folder.add("program", holding: executable, isExecutable: true))
      let requestPath = try folder.add("request.json", holding: Array(question))
      let recordingPath = folder.path(of: "recording.json")

      let outcome = try program.run(
        [requestPath, recordingPath], environment: Self.environment, limits: limits, in: folder)
      guard outcome.ending == .success && Files.kind(of: recordingPath) == .file else {
        throw CrashReport(files: files, limits: limits).error(for: outcome)
      }
      return try? Files.read(recordingPath, limit: Self.fileSizeLimit)
    }

    guard let answer, let recording = try? JSONDecoder().decode(Recording.self, from: Data(answer)) else {
      throw .error(
        "the recording is damaged, or over the limit of \(Self.fileSizeLimit.asByteCount)",
        hint: "record fewer views, or a shorter time with --duration")
    }
    return recording
  }
}
