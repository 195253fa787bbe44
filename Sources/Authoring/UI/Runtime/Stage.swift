import WhorlRecording
import WhorlSupport

/// Runs one view on the virtual clock.
///
/// Whenever something has changed, the stage makes a *pass*: it turns the views into elements, lays those out at the
/// values that they are heading for, and draws them. The journal notes what differs from the pass before. A *frame* is a
/// pass that only time has caused, for the few views whose own code must see each value on the way.
final class Stage {
  /// The most passes and actions at one instant. More are taken for state that never stops changing itself.
  private static let stepLimitPerInstant: Int = 10_000

  /// A test sets this. A program gets its stage on first use, which may be in a playground's top-level code.
  static var installed: Stage?

  static var current: Stage {
    if let installed { return installed }
    let stage = _Program.makeStage()
    installed = stage
    return stage
  }

  let request: RecordingRequest
  let clock: EventClock = .init()
  let journal: Journal = .init()
  let animations: AnimationTable = .init()
  let taps: TapTargets = .init()
  let typefaces: Typefaces = .init()
  var matchedFrames: [MatchedFrame.Key: MatchedFrame] = [:]
  var tasks: TaskQueue?
  /// For each `task` modifier, how many of its tasks are still at work.
  var unfinishedTasks: [SourceLine: Int] = [:]
  /// The appearance that a view has chosen for the whole screen.
  private(set) var preferredColorScheme: ColorScheme?

  /// The number of the pass that is under way, or of the last one.
  private(set) var pass: Int = 0
  /// During a frame, the time of the pass before it.
  private(set) var timeBeforeFrame: Double?
  /// The transaction of the changes that are being made, as `withTransaction` sets it.
  var transaction: Transaction = .init()

  private var screen: Screen?
  private var isInPass: Bool = false
  /// The transaction of the next pass. Nil if none is needed.
  private var pendingTransaction: Transaction?
  private var pendingActions: [() -> Void] = []
  private var nextFrame: Double = .infinity
  private var lastPassTime: Double = 0
  private var passOfPreference: Int = 0
  private var stepsAtThisInstant: Int = 0

  init(_ request: RecordingRequest) {
    self.request = request
  }

  var now: Double { clock.now }
  var isFrame: Bool { timeBeforeFrame != nil }

  func record(_ view: some View) -> Recording {
    screen = Screen(showing: view)
    for tap in request.taps {
      clock.schedule(at: tap.time) { self.taps.perform(tap) }
    }

    invalidate()
    runDueEvents()
    while !journal.hasFailed, case let next = min(clock.nextTime, nextFrame), next <= request.horizon {
      clock.now = next
      stepsAtThisInstant = 0
      if nextFrame < .infinity { drawFrame() }
      runDueEvents()
    }

    let isCutShort = min(clock.nextTime, nextFrame) < .infinity
    if !isCutShort { reportWaitingTasks() }
    return journal.finished(isCutShort: isCutShort)
  }

  /// With nothing left on the clock, a task that has not finished waits for something else.
  private func reportWaitingTasks() {
    let waiting = unfinishedTasks.filter { $0.value > 0 }.keys
    for source in waiting.sorted(by: { ($0.file, $0.line) < ($1.file, $1.line) }) {
      journal.report(
        .warning(
          "this task is still waiting when all else has ended, and what it does later is not recorded",
          hint: "a recording waits only for its own clock, and not for the network or another thread"),
        at: source)
    }
  }

  // MARK: What views ask for

  /// Asks for a pass. Of the changes that share one, an animated change gives it its transaction.
  func invalidate() {
    if pendingTransaction?.animation == nil { pendingTransaction = transaction }
  }

  /// Asks for a frame no later than `time`. Each pass forgets what the pass before asked for.
  func requestFrame(by time: Double) {
    nextFrame = min(nextFrame, time)
  }

  /// Runs an action of the user's once the pass is over.
  func afterPass(_ action: @escaping () -> Void) {
    pendingActions.append(action)
  }

  /// Of several preferences in one pass, the first counts.
  func prefer(_ scheme: ColorScheme) {
    guard passOfPreference != pass else { return }
    passOfPreference = pass
    if preferredColorScheme != scheme { invalidate() }
    preferredColorScheme = scheme
  }

  /// Makes passes until the picture is up to date.
  func update() {
    guard let screen, !isInPass else { return }
    isInPass = true
    defer { isInPass = false }

    // A pass may be made inside `withAnimation`, but what it changes by itself is no part of that transaction.
    let outerTransaction = transaction
    transaction = Transaction()
    defer { transaction = outerTransaction }

    while let transaction = pendingTransaction, countStep() {
      pendingTransaction = nil
      pass += 1
      nextFrame = .infinity
      taps.removeAll()
      screen.draw(with: transaction)
      lastPassTime = now
    }
  }

  // MARK: Running

  /// Every event is preceded by a frame, so that its animation is not charged with what time alone has changed.
  private func drawFrame() {
    timeBeforeFrame = lastPassTime
    invalidate()
    update()
    timeBeforeFrame = nil
  }

  private func runDueEvents() {
    if pendingTransaction != nil || !pendingActions.isEmpty { settle() }
    while let event = clock.popDueEvent(), countStep() {
      event()
      settle()
    }
  }

  /// Takes turns between passes, actions and tasks, until none of them has anything left to do at this instant.
  private func settle() {
    repeat {
      update()
      let actions = pendingActions
      pendingActions = []
      for action in actions where countStep() { action() }
      tasks?.runUntilIdle()
    } while (pendingTransaction != nil || !pendingActions.isEmpty) && !journal.hasFailed
  }

  /// False once the recording has failed.
  private func countStep() -> Bool {
    stepsAtThisInstant += 1
    if stepsAtThisInstant > Self.stepLimitPerInstant {
      journal.report(
        .error(
          "the view changes more than the limit of \(Self.stepLimitPerInstant) times at \(now.plain) s",
          hint: "look for a body or an action that changes the state which makes it run"))
    }
    return !journal.hasFailed
  }
}
