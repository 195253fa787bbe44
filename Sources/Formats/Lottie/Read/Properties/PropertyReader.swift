import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Reads the properties of one layer as signals, in the file's own units.
struct PropertyReader {
  let file: LottieFile
  /// The layer, and the list that it is in. Expressions start from these.
  var layer: JSONView
  var siblings: LayerList
  var clock: Clock
  /// The properties whose expressions have led to the one that is being read.
  var linkers: [JSONView] = []
  /// Whether the paths that are being read are those of a glyph.
  var readsGlyph: Bool = false

  var log: ReadingLog { file.log }

  /// A signal for each number of `fallback`, which is the value of a property that is missing.
  func numbers(_ written: JSONView?, or fallback: [Double]) -> [Signal] {
    guard let property = written.map(file.filled) else { return fallback.map { Signal($0) } }
    if property.isSet("s") && property.has("x") {
      let axes = [property["x"], property["y"], property["z"]]
      return zip(axes, fallback).map { number($0, or: $1) }
    }

    guard let value = property["k"], !(value.firstItem?["s"] ?? value).looseNumbers.isEmpty else {
      log.warn(property, "the property has no usable value, so a default stands in", hint: "export the animation again")
      return fallback.map { Signal($0) }
    }

    let keyed = KeyList(value).map { KeyedValue(keys: $0, courses: $0.courses(or: fallback, curves: file.curves)) }
    if keyed?.keys.backsOffRoute == true {
      log.warn(
        property, "a point whose easing starts backwards waits at its key, but lottie-web flashes it to the next key",
        hint: "keep the easing's first handle at or above 0")
    }
    let own =
      keyed?.courses.map { play($0, for: property) } ?? value.looseNumbers.completed(by: fallback).map { Signal($0) }
    guard let expression = property["x"]?.string else { return own }
    return ExpressionReader(of: property, value: own, keyed: keyed, reader: self).numbers(of: expression) ?? own
  }

  func number(_ property: JSONView?, or fallback: Double = 0) -> Signal { numbers(property, or: [fallback])[0] }

  func vector(_ property: JSONView?, or fallback: Point = .zero) -> Vector {
    let numbers = numbers(property, or: [fallback.x, fallback.y])
    return Vector(numbers[0], numbers[1])
  }

  /// A percentage as a number from 0 to 1.
  func fraction(_ property: JSONView?, or fallback: Double = 1) -> Signal {
    number(property, or: fallback * 100).percent.clamped(to: 0, 1)
  }

  /// A fourth number is ignored, as it is by lottie-web. `white` is the number at which a channel is full.
  func color(_ property: JSONView?, white: Double = 1) -> RGB {
    let channels = numbers(property, or: [0, 0, 0])
    return RGB { channels[$0].scaled(by: 1 / white).clamped(to: 0, 1) }
  }

  /// `culprit` is blamed if the signal is too long.
  func play(_ course: Course, for culprit: JSONView) -> Signal {
    guard log.grants(course.pieces.count - 1, .pieces, for: culprit) else { return 0 }
    return course.signal(on: clock, curves: file.curves) { log.grants($0, .pieces, for: culprit) }
  }

  /// 1 from the first frame until just before the second, and 0 otherwise.
  func isWithin(_ start: Double, _ end: Double, for culprit: JSONView) -> Signal {
    guard start < end else { return 0 }
    var course = Course(0)
    course.hold(1, from: start)
    course.hold(0, from: end)
    return play(course, for: culprit)
  }

  /// The same reader on another clock.
  func on(_ clock: Clock) -> PropertyReader {
    var reader = self
    reader.clock = clock
    return reader
  }
}

/// A property's keys, and its value at each frame.
struct KeyedValue {
  let keys: KeyList
  let courses: [Course]
}

extension Signal {
  /// A percentage as a plain number.
  var percent: Signal { constant.map { Signal($0 / 100) } ?? scaled(by: 0.01) }

  /// Like `mixed`, but a sample takes this signal only once, so that a chain of blends grows no faster than its length.
  func blended(with other: Signal, by amount: Signal) -> Signal {
    guard isAnimated else { return mixed(with: other, by: amount) }
    return amount.constant.map { scaled(by: 1 - $0) + other.scaled(by: $0) }
      ?? .combine(self, other, amount) { $0 + ($1 - $0) * $2 }
  }

  /// A signal that is much work to sample is replaced by a table, which strays by far less than can be seen.
  var quickToSample: Signal { tabulated(within: 1e-4, above: 50) }

  var magnitude: Signal { range.lowerBound >= 0 ? self : .larger(self, scaled(by: -1)) }

  /// The cosine of an angle in degrees.
  var cosine: Signal { map(detail: halfTurns) { Point(degrees: $0).x } }
  var sine: Signal { map(detail: halfTurns) { Point(degrees: $0).y } }

  /// How much more often a function of this angle may turn back than the angle itself, within what can be sampled.
  private var halfTurns: Double { min(max((range.upperBound - range.lowerBound) / 180, 1), 1000) }
}

extension Point {
  /// The direction at an angle, clockwise from three o'clock.
  init(degrees: Double) {
    let turn = Transform.rotation(degrees: degrees)
    self.init(turn.a, turn.b)
  }
}
