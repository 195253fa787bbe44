import WhorlComposition
import WhorlSignal

/// Lets colours that change alike share their curves, even if they start at different times. Each is then fitted once.
final class ColorCache {
  private struct Entry {
    let numbers: [Signal]
    let stops: [Gradient.Stop]
  }

  /// Only the latest few motions between the same colours are compared, which keeps the search linear.
  private static let mostEntries: Int = 8

  private var entries: [[SceneColor.Style]: [Entry]] = [:]

  /// The stops for the numbers of a `ColorEncoding` among these styles. `make` is called unless their like is known.
  func stops(
    for numbers: [Signal], styles: [SceneColor.Style], make: ([Signal]) -> [Gradient.Stop]
  ) -> [Gradient.Stop] {
    let known = entries[styles] ?? []
    for entry in known {
      guard let delay = numbers.delay(after: entry.numbers) else { continue }
      return entry.stops.map { stop in
        Gradient.Stop(
          offset: stop.offset, color: stop.color.mapSignals { $0.delayed(by: delay) },
          alpha: stop.alpha.delayed(by: delay))
      }
    }

    let stops = make(numbers)
    entries[styles] = known.suffix(Self.mostEntries - 1) + [Entry(numbers: numbers, stops: stops)]
    return stops
  }
}
