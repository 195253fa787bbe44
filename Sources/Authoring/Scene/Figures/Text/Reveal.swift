import WhorlSignal
import WhorlSupport

/// When each character of a text shows. Characters that always come and go together form one *stage*.
struct Reveal {
  /// How many characters show at each time.
  let counts: Signal
  /// For each stage, 1 while it shows and otherwise 0.
  let opacities: [Signal]
  /// The counts that occur, rising. Stage n holds the characters from the count before the nth up to the nth.
  private let levels: [Int]

  /// `fraction` is the part of the text's `length` characters that shows.
  init(_ fraction: Signal, length: Int, limits: SceneLimits) throws(Diagnostic) {
    guard let counts = fraction.scaled(by: Double(length)).floored(limit: Counter.jumpLimit) else {
      throw .error(
        "'reveal' takes more than the limit of \(Counter.jumpLimit) keys", hint: "reveal less text, or less often")
    }
    let pieces = counts.pieces
    let levels = Set(pieces.map { Int($0.base) }).sorted()

    var switches = levels.map { _ in [Piece(at: 0, holding: 0)] }
    var shownBefore = 0
    for piece in pieces {
      let shown = levels.partitionPoint { $0 > Int(piece.base) }
      try limits.chargeKeys(abs(shown - shownBefore))
      for stage in min(shown, shownBefore)..<max(shown, shownBefore) {
        switches[stage].append(Piece(at: piece.start, holding: shown > shownBefore ? 1 : 0))
      }
      shownBefore = shown
    }

    self.counts = counts
    self.levels = levels
    opacities = switches.map(Signal.init(pieces:))
  }

  /// Nil for a character that never shows.
  func stage(ofCharacter index: Int) -> Int? {
    let stage = levels.partitionPoint { $0 > index }
    return stage < levels.count ? stage : nil
  }
}
