import WhorlSignal

/// One property's values over time, already rounded: printed with `decimals` decimals, they lose nothing more.
///
/// A value has one or more components, such as x and y.
package struct Track: Equatable, Sendable {
  /// What only an animated track has. It is kept apart so that the many constant tracks are cheap to copy.
  package final class Motion: Sendable {
    let keys: Keys
    let period: Double?
    let timeDecimals: Int
    let exact: [Signal]

    package init(keys: Keys, period: Double? = nil, timeDecimals: Int, exact: [Signal] = []) {
      self.keys = keys
      self.period = period
      self.timeDecimals = timeDecimals
      self.exact = exact
    }
  }

  private struct Fields {
    var still: [Double]
    var motion: Motion?
    var decimals: Int
    var error: Double = 0
    var pixelsPerUnit: Double?
  }

  /// A node holds a dozen optional tracks and is copied often, so each is one pointer. See docs/performance.md.
  private indirect enum Box {
    case holding(Fields)
  }

  private var box: Box

  private var fields: Fields {
    get {
      switch box {
      case .holding(let fields): fields
      }
    }
    set { box = .holding(newValue) }
  }

  package init(still: [Double], motion: Motion? = nil, decimals: Int = 0, error: Double = 0) {
    box = .holding(Fields(still: still, motion: motion, decimals: decimals, error: error))
  }

  /// A number that never rests: it grows by 1 from each of the rising `times` to the next, and from the last to `end`.
  package init(driftingFrom first: Double, at times: [Double] = [0], until end: Double) {
    var keys = Keys(dimension: 1)
    for (index, time) in (times + [end]).enumerated() {
      keys.append(Key(time: time, departure: .linear), value: [first + Double(index)])
    }
    self.init(still: [first], motion: Motion(keys: keys, timeDecimals: 2))
  }

  /// The value for a still picture: the constant or, if there are keys, the value at the poster.
  package var still: [Double] {
    get { fields.still }
    set { fields.still = newValue }
  }

  package var motion: Motion? {
    get { fields.motion }
    set { fields.motion = newValue }
  }

  package var decimals: Int {
    get { fields.decimals }
    set { fields.decimals = newValue }
  }

  /// The worst error after rounding, in the property's own units.
  package var error: Double {
    get { fields.error }
    set { fields.error = newValue }
  }

  /// How many pixels one unit moves a drawn point at most. Nil for opacity, colour and the like.
  package var pixelsPerUnit: Double? {
    get { fields.pixelsPerUnit }
    set { fields.pixelsPerUnit = newValue }
  }

  package var isAnimated: Bool { motion != nil }
  /// At least two. Times are seconds, and lie on a grid of `timeDecimals` decimals in the format's unit of time.
  package var keys: Keys? { motion?.keys }
  /// The keys repeat with this period from time 0.
  package var period: Double? { motion?.period }
  package var timeDecimals: Int { motion?.timeDecimals ?? 0 }
  /// What the keys follow, one signal for each component. Empty for a constant or a track of paths.
  package var exact: [Signal] { motion?.exact ?? [] }

  /// Every component of every key, or of the constant.
  package var numbers: [Double] { motion?.keys.values ?? still }

  /// Whether the constant, or every key's value, passes the test.
  package func allValues(satisfy test: (ArraySlice<Double>) -> Bool) -> Bool {
    guard let keys else { return test(still[...]) }
    return keys.indices.allSatisfy { test(keys.value(ofKey: $0)) }
  }

  /// A copy with each number replaced. `transform` gets a list of whole values, and the number's index in that list.
  package func mapNumbers(_ transform: (_ numbers: [Double], _ index: Int) -> Double) -> Track {
    var track = fields
    track.still = still.indices.map { transform(still, $0) }
    if let motion {
      var keys = motion.keys
      keys.values = motion.keys.values.indices.map { transform(motion.keys.values, $0) }
      track.motion = Motion(keys: keys, period: motion.period, timeDecimals: motion.timeDecimals, exact: motion.exact)
    }
    var mapped = self
    mapped.fields = track
    return mapped
  }

  /// One component as a track of its own, which is a constant if that component never changes.
  package func component(_ index: Int) -> Track {
    var track = Track(still: [still[index]], decimals: decimals)
    track.pixelsPerUnit = pixelsPerUnit
    guard let keys else { return track }

    var own = Keys(dimension: 1)
    for (position, key) in keys.enumerated() { own.append(key, value: [keys.value(ofKey: position, component: index)]) }
    own.simplify()
    if own.count > 1 { track.motion = Motion(keys: own, period: period, timeDecimals: timeDecimals) }
    return track
  }

  package var negated: Track { mapNumbers { numbers, index in -numbers[index] } }

  /// Nil for a constant whose every component is the property's default.
  package func unless(_ defaultValue: Double) -> Track? {
    !isAnimated && still.allSatisfy { $0 == defaultValue } ? nil : self
  }

  /// Equal tracks print alike.
  package static func == (a: Track, b: Track) -> Bool {
    a.still == b.still && a.keys == b.keys && a.period == b.period
  }
}
