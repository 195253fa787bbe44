import Synchronization

/// A line of the terminal that shows how far a batch or a film has come.
final class ProgressBar: Sendable {
  private static let width: Int = 30
  /// Goes to the start of the line, and erases it.
  private static let clearLine: String = "\r\u{1B}[K"

  private let shownPercent: Mutex<Int?> = .init(nil)
  private let firstShown: ContinuousClock.Instant

  /// Nothing shows for the first `seconds`.
  init(after seconds: Double = 0) {
    firstShown = .now + .seconds(seconds)
  }

  /// Draws the bar again if its percentage has changed.
  func show(done: Int, of total: Int) {
    guard ContinuousClock.now >= firstShown else { return }
    let percent = done * 100 / total
    shownPercent.withLock { shown in
      guard shown != percent else { return }
      shown = percent

      let filled = done * Self.width / total
      let bar = String(repeating: "#", count: filled) + String(repeating: "-", count: Self.width - filled)
      Console.say("\(Self.clearLine)[\(bar)] \(percent)%  \(done)/\(total)", terminator: "")
    }
  }

  func erase() {
    if shownPercent.withLock({ $0 }) != nil { Console.say(Self.clearLine, terminator: "") }
  }
}
