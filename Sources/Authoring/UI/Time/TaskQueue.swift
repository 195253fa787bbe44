/// Runs every task of the program on the main thread, in a fixed order, between the events of the virtual clock.
///
/// The runtime's hook hands over the jobs that would go to other threads. Those of the main actor wait in the main queue,
/// which the run loop empties.
final class TaskQueue: SerialExecutor, @unchecked Sendable {
  private typealias Hook = @convention(thin) (UnownedJob, @convention(thin) (UnownedJob) -> Void) -> Void

  /// The main queue cannot be asked whether it is empty. So it is run until this many rounds in a row have left no job
  /// here, which lets a task on the main actor start or yield to that many others without taking any time.
  private static let quietRoundsNeeded: Int = 16
  private static let shared: TaskQueue = .init()

  private var jobs: [UnownedJob] = []

  static func install() -> TaskQueue {
    guard let hook = dlsym(dlopen(nil, RTLD_NOW), "swift_task_enqueueGlobal_hook") else {
      fatalError("this Swift runtime cannot run tasks on a virtual clock")
    }
    hook.assumingMemoryBound(to: Hook?.self).pointee = { job, _ in TaskQueue.shared.enqueue(job) }
    return shared
  }

  func enqueue(_ job: UnownedJob) { jobs.append(job) }

  func runUntilIdle() {
    var quietRounds = 0
    while quietRounds < Self.quietRoundsNeeded {
      _ = RunLoop.main.run(mode: .default, before: .distantPast)
      quietRounds = jobs.isEmpty ? quietRounds + 1 : 0

      let due = jobs
      jobs = []
      for job in due { job.runSynchronously(on: asUnownedSerialExecutor()) }
    }
  }
}
