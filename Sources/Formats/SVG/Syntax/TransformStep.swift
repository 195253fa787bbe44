import WhorlGeometry

/// One step of a transform list, such as `rotate(45 10 10)`. The reader and the validator share this grammar.
struct TransformStep {
  enum Kind {
    case matrix, translate, scale, rotate, skewX, skewY
    // Only CSS has these.
    case translateX, translateY, scaleX, scaleY

    init?(name: XMLText) {
      switch name {
      case "translate": self = .translate
      case "rotate": self = .rotate
      case "scale": self = .scale
      case "matrix": self = .matrix
      case "skewX": self = .skewX
      case "skewY": self = .skewY
      case "translateX": self = .translateX
      case "translateY": self = .translateY
      case "scaleX": self = .scaleX
      case "scaleY": self = .scaleY
      default: return nil
      }
    }

    func takes(argumentCount count: Int) -> Bool {
      switch self {
      case .matrix: count == 6
      case .translate, .scale: count == 1 || count == 2
      case .rotate: count == 1 || count == 3
      case .skewX, .skewY, .translateX, .translateY, .scaleX, .scaleY: count == 1
      }
    }

    fileprivate var isOnlyInCSS: Bool {
      self == .translateX || self == .translateY || self == .scaleX || self == .scaleY
    }
  }

  private let kind: Kind
  /// Lengths are in pixels and angles in degrees.
  private var arguments: NumberList = .init()
  /// Whether the step is written as only CSS allows, with a unit or with a name that SVG's attribute lacks.
  private var needsCSS: Bool

  /// Whether the text is a list that SVG's `transform` attribute accepts.
  static func isAttributeList(_ text: XMLText) -> Bool {
    var needsCSS = false
    return readList(text) { needsCSS = needsCSS || $0.needsCSS } && !needsCSS
  }

  /// Hands each step to `body`, and returns whether the whole text is a list.
  fileprivate static func readList(_ text: XMLText, _ body: (TransformStep) -> Void) -> Bool {
    guard text != "none" else { return true }
    var scanner = NumberScanner(text)
    scanner.skipSpace()
    while !scanner.isAtEnd {
      guard let step = TransformStep(from: &scanner) else { return false }
      body(step)
      scanner.skipSeparator()
    }
    return true
  }

  private init?(from scanner: inout NumberScanner) {
    guard let kind = Kind(name: scanner.letters()) else { return nil }
    self.kind = kind
    needsCSS = kind.isOnlyInCSS

    scanner.skipSpace()
    guard scanner.take("(") else { return nil }
    scanner.skipSpace()
    while let number = scanner.strictNumber() {
      let unit = scanner.letters()
      switch unit {
      case "", "px", "deg": arguments.append(number)
      case "rad": arguments.append(number * 180 / .pi)
      case "turn": arguments.append(number * 360)
      default: return nil
      }
      needsCSS = needsCSS || !unit.isEmpty
      scanner.skipSeparator()
    }
    guard scanner.take(")") && kind.takes(argumentCount: arguments.count) else { return nil }
  }

  fileprivate var function: TransformOperation {
    let numbers = (0..<arguments.count).map { arguments[$0] }
    return switch kind {
    case .matrix: TransformOperation(.matrix, numbers)
    case .translate, .translateX: TransformOperation(.translate, numbers)
    case .translateY: TransformOperation(.translate, [0] + numbers)
    case .scale: TransformOperation(.scale, numbers)
    case .scaleX: TransformOperation(.scale, numbers + [1])
    case .scaleY: TransformOperation(.scale, [1] + numbers)
    case .rotate: TransformOperation(.rotate, numbers)
    case .skewX: TransformOperation(.skewX, numbers)
    case .skewY: TransformOperation(.skewY, numbers)
    }
  }
}

extension [TransformOperation] {
  /// Reads SVG's `transform` attribute, whose numbers have no units.
  init?(attribute text: XMLText) {
    var functions: [TransformOperation] = []
    guard TransformStep.isAttributeList(text), TransformStep.readList(text, { functions.append($0.function) }) else {
      return nil
    }
    self = functions
  }
}

extension Transform {
  /// Reads a transform list as SVG's attribute or CSS's property spells it.
  init?(svg text: XMLText) {
    var product = Transform.identity
    guard TransformStep.readList(text, { product = product * $0.function.transform }) else { return nil }
    self = product
  }

  /// The same map with its fixed point moved from the origin to `center`.
  func about(_ center: Point) -> Transform { .translation(center) * self * .translation(-center) }
}
