import Foundation
import WhorlSupport

#if os(Linux) || os(macOS)
  /// A process that leads a POSIX session of its own, and all the processes that it starts.
  ///
  /// Foundation's `Process` makes only a process group. The children of Swift's compiler leave that group, as do those
  /// of any program that uses `Process` itself, but they stay in the session.
  struct ProcessSession {
    /// Keeps one thread's pipes from being inherited by another thread's program before they are marked.
    private static let startLock: NSLock = .init()

    /// Whorl keeps the reading end open too, so that writing to a program that has ended raises no SIGPIPE.
    let input: Pipe
    /// Both of the program's output streams. Whorl's ends of the two pipes never block.
    let output: Pipe
    private let leader: pid_t

    init(path: String, arguments: [String], environment: [String: String]) throws(Diagnostic) {
      Self.startLock.lock()
      defer { Self.startLock.unlock() }

      input = Self.uninheritedPipe()
      output = Self.uninheritedPipe()
      _ = fcntl(input.fileHandleForWriting.fileDescriptor, F_SETFL, O_NONBLOCK)
      _ = fcntl(output.fileHandleForReading.fileDescriptor, F_SETFL, O_NONBLOCK)

      leader = try Self.spawn(
        [path] + arguments, variables: environment.map { "\($0)=\($1)" },
        input: input.fileHandleForReading.fileDescriptor, output: output.fileHandleForWriting.fileDescriptor)
      try? output.fileHandleForWriting.close()
    }

    /// The resident memory of all the processes.
    var bytesOfMemory: Int { members.map(ProcessTable.bytesOfMemory).reduce(0, +) }

    /// How the leader ended, or nil while it runs. The system tells this only once.
    func ending(waits: Bool) -> Program.Ending? {
      var status: Int32 = 0
      guard waitpid(leader, &status, waits ? 0 : WNOHANG) != 0 else { return nil }

      // Swift cannot see the macros WTERMSIG and WEXITSTATUS.
      let signal = status & 0x7F
      return signal == 0 ? .exited(status: status >> 8 & 0xFF) : .signalled(signal)
    }

    func killAll() {
      // A process may start another between being listed and being killed.
      var killed: Set<pid_t> = []
      while case let others = members.subtracting(killed), !others.isEmpty {
        for process in others { kill(process, SIGKILL) }
        killed.formUnion(others)
      }
    }

    private var members: Set<pid_t> { Set(ProcessTable.all.filter { getsid($0) == leader }) }

    private static func uninheritedPipe() -> Pipe {
      let pipe = Pipe()
      for end in [pipe.fileHandleForReading, pipe.fileHandleForWriting] {
        _ = fcntl(end.fileDescriptor, F_SETFD, FD_CLOEXEC)
      }
      return pipe
    }

    private static func spawn(
      _ words: [String], variables: [String], input: Int32, output: Int32
    ) throws(Diagnostic) -> pid_t {
      #if os(Linux)
        var actions = posix_spawn_file_actions_t()
        var attributes = posix_spawnattr_t()
        // Swift cannot see POSIX_SPAWN_SETSID, which is an extension in glibc.
        let newSession: Int32 = 0x80
      #else
        var actions: posix_spawn_file_actions_t?
        var attributes: posix_spawnattr_t?
        let newSession = POSIX_SPAWN_SETSID
      #endif

      posix_spawn_file_actions_init(&actions)
      defer { posix_spawn_file_actions_destroy(&actions) }
      posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO)
      posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO)
      posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO)

      posix_spawnattr_init(&attributes)
      defer { posix_spawnattr_destroy(&attributes) }
      posix_spawnattr_setflags(&attributes, Int16(newSession))

      let cWords = words.map { strdup($0) }
      let cVariables = variables.map { strdup($0) }
      defer { for text in cWords + cVariables { free(text) } }

      var process: pid_t = 0
      let failure = posix_spawn(&process, words[0], &actions, &attributes, cWords + [nil], cVariables + [nil])
      guard failure == 0 else {
        let cause = String(cString: strerror(failure)).lowercased()
        throw .error("cannot start \(words[0].quoted): \(cause)", hint: "check that it runs")
      }
      return process
    }
  }
#endif
