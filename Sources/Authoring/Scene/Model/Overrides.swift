import WhorlComposition
import WhorlSupport

/// What a command, or a file that fills in a template, puts in place of an input's own. Nil leaves the input's.
package struct Overrides: Sendable {
  package static let widths: ClosedRange<Double> = 1...Property.farthest

  package var loop: LoopChoice?
  /// Cuts the motion off there, or lets it run on until then.
  package var duration: Double?
  /// How long the last picture rests.
  package var pause: Double?
  /// A time in the result, which for a seamless loop starts after the lead-in.
  package var poster: Double?
  package var title: String?
  package var description: String?
  package var background: SceneColor?
  /// The width that the whole picture is scaled to.
  package var width: Double?
  /// Of two for one colour, the later holds.
  package var recolorings: [Recoloring] = []

  package init() {}

  /// Refuses a title or a description that no file could hold.
  package static func check(caption: String) throws(Diagnostic) {
    guard let control = caption.unicodeScalars.first(where: \.isUnwritable) else { return }
    throw .error("this text holds the control character \(control.escaped(asASCII: true))", hint: "remove it")
  }

  /// These overrides, with `later` in place of them wherever it has one.
  package func overridden(by later: Overrides) -> Overrides {
    var merged = later
    merged.loop = later.loop ?? loop
    merged.duration = later.duration ?? duration
    merged.pause = later.pause ?? pause
    merged.poster = later.poster ?? poster
    merged.title = later.title ?? title
    merged.description = later.description ?? description
    merged.background = later.background ?? background
    merged.width = later.width ?? width
    merged.recolorings = recolorings + later.recolorings
    return merged
  }
}

/// How an input is asked to loop.
package enum LoopChoice: Equatable, Sendable {
  case plays(Loop)
  /// For ever. Endless motion loses its lead-in, and keeps one common period.
  case seamless

  package static let counts: ClosedRange<Int> = 1...1_000_000
  package static let words: KeyValuePairs<String, LoopChoice> = [
    "forever": .plays(.forever), "once": .plays(.once), "seamless": .seamless,
  ]

  package init?(word: String) {
    guard let entry = Self.words.first(where: { $0.key == word }) else { return nil }
    self = entry.value
  }

  package init?(count: Int) {
    guard Self.counts.contains(count) else { return nil }
    self = .plays(count == 1 ? .once : .count(count))
  }

  package var loop: Loop { if case .plays(let loop) = self { loop } else { .forever } }
}
