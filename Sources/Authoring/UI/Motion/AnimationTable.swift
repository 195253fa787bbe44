import WhorlMotion
import WhorlSupport

/// The animations of one recording, each read once.
final class AnimationTable {
  struct Entry {
    /// Its place in the recording's list.
    let index: Int
    let engine: WhorlMotion.Animation
    /// When it rests, if it starts from rest. An endless one counts as one cycle.
    let duration: Double
  }

  let cache: MotionCache = .init()
  private(set) var spellings: [String] = []
  private var entries: [Animation: Entry] = [:]

  /// Nil after an error.
  func entry(for animation: Animation) -> Entry? {
    if let known = entries[animation] { return known }

    let entry = Stage.current.journal.attempt { () throws(Diagnostic) in
      do throws(Diagnostic) {
        let engine = try WhorlMotion.Animation(parsing: animation.spelling)
        return Entry(index: spellings.count, engine: engine, duration: try engine.duration(cache: cache))
      } catch {
        throw .error("in .\(animation.spelling): \(error.message)", hint: error.hint)
      }
    }
    if entry != nil { spellings.append(animation.spelling) }
    entries[animation] = entry
    return entry
  }

  /// The transaction's animation, for a value that sets off with it now.
  func start(_ transaction: Transaction) -> Entry? {
    guard let entry = transaction.animation.flatMap(entry) else { return nil }
    transaction.completion?.wait(for: entry)
    return entry
  }
}
