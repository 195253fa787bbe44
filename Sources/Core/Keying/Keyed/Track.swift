import WhorlComposition
import WhorlSignal

/// A property's values, already rounded: printed with `decimals` decimals, they lose nothing more.
package struct Track: Equatable, Sendable {
  /// What only an animated track has. It is kept apart so that the many constant tracks are cheap to copy.
  package final class Motion: Sendable {
    let keys: Keys
    let period: Double?
    let timeDecimals: Int
    let exact: [Signal]

    package init(keys: Keys, period: Double? = nil, timeDecimals: Int, exact: [Signal] = []) {
      (self.keys, self.period, self.timeDecimals, self.exact) = (keys, period, timeDecimals, exact)
    }
  }

  /// The constant or, beside keys, the value at the poster.
  package var still: [Double]
  package var motion: Motion?
  package var decimals: Int
  /// The worst error after rounding, in the property's own units.
  package var error: Double = 0
  /// How many pixels one unit moves a drawn point at most; nil for opacity, colour and the like.
  package var lever: Double?

  package init(still: [Double], decimals: Int) {
    self.still = still
    self.decimals = decimals
  }

  package var isAnimated: Bool { motion != nil }

  /// At least two. Times are seconds, and lie on a grid of `timeDecimals` decimals in the format's unit of time.
  package var keys: Keys? {
    get { motion?.keys }
    set { motion = newValue.map { Motion(keys: $0, period: period, timeDecimals: timeDecimals, exact: exact) } }
  }

  /// The keys repeat with this period from time 0.
  package var period: Double? { motion?.period }
  package var timeDecimals: Int { motion?.timeDecimals ?? 0 }
  /// What the keys follow, one signal for each component. Empty for a constant or a track of paths.
  package var exact: [Signal] { motion?.exact ?? [] }

  /// Equal tracks print alike.
  package static func == (a: Track, b: Track) -> Bool { a.still == b.still && a.keys == b.keys && a.period == b.period }
}
