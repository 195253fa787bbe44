import WhorlGeometry

/// The value of a property at one key of an animation, with its units resolved.
enum KeyValue: Hashable {
  /// One number, or a fixed count of them.
  case numbers([Double])
  /// Dash and gap in turn, as they are written. The list is empty for `none`.
  case dashes([Double])
  /// CSS blends colours weighted by their alphas, and SMIL blends each channel by itself.
  case color(Color, blendsByAlpha: Bool)
  case outline(WrittenOutline)
  case transform([TransformOperation])
  /// A fraction of the way along the path of an `animateMotion`.
  case place(share: Double, on: XMLTag)
  /// Any value that cannot be blended.
  case word(XMLText)

  static func number(_ value: Double) -> KeyValue { .numbers([value]) }

  /// The numbers that make up the value, where a list of them says all.
  var components: [Double] {
    switch self {
    case .numbers(let numbers), .dashes(let numbers): numbers
    case .color(let color, _): [color.red, color.green, color.blue, color.alpha]
    case .transform(let functions): functions.flatMap(\.numbers)
    case .place(let share, _): [share]
    case .outline, .word: []
    }
  }

  /// Whether there are values between the two. CSS repeats lists of dashes until they are equally long.
  func blends(with other: KeyValue, inCSS: Bool) -> Bool {
    switch (self, other) {
    case (.numbers(let own), .numbers(let others)): own.count == others.count
    case (.dashes(let own), .dashes(let others)): own.count == others.count || inCSS
    case (.outline(let own), .outline(let others)): own.letters == others.letters
    case (.color, .color), (.transform, .transform), (.place, .place): true
    default: self == other
    }
  }

  /// How far apart two values are for a paced animation. Of a rotation only the angle counts.
  func distance(to other: KeyValue) -> Double {
    var differences = zip(components, other.components).map { $0 - $1 }
    if case .transform(let functions) = self, functions.first?.kind == .rotate {
      differences = Array(differences.prefix(1))
    }
    return differences.reduce(0) { $0 + $1 * $1 }.squareRoot()
  }
}
