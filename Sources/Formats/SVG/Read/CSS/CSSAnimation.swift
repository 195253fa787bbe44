import WhorlGeometry

/// One entry of an element's `animation` properties. The reader and the validator share this grammar.
struct CSSAnimation {
  /// The properties that the shorthand sets, in the order in which it tries a word on them.
  enum Longhand: String, CaseIterable {
    case duration, delay
    case timingFunction = "timing-function"
    case iterationCount = "iteration-count"
    case direction
    case fillMode = "fill-mode"
    case playState = "play-state"
    case name

    init?(property: XMLText) {
      guard let ending = property.after(prefix: "animation-") else { return nil }
      self.init(rawValue: ending.string)
    }
  }

  /// A microsecond. Browsers count no shorter time.
  private static let shortestDuration: Double = 1e-6

  /// The name of the `@keyframes` rule. Nil for `none`.
  private(set) var name: XMLText?
  /// Seconds, as the delay is.
  private var duration: Double = 0
  private(set) var timing: TimingFunction = .ease
  private var delay: Double = 0
  private var iterationCount: Double = 1
  private var direction: Playback.Direction = .normal
  private var fillMode: XMLText = .init("none")
  private var isPaused: Bool = false

  /// The animations that the declarations come to, and the declarations that browsers ignore. The weakest come first.
  static func list(from declarations: [CSSDeclaration]) -> (animations: [CSSAnimation], invalid: [CSSDeclaration]) {
    // For each longhand, a word for each animation. Nil stands for the initial value.
    var lists: [Longhand: [XMLText?]] = [:]
    var invalid: [CSSDeclaration] = []
    for declaration in declarations where !declaration.isAttribute && declaration.name.hasPrefix("animation") {
      if let set = Self.lists(setBy: declaration) {
        lists.merge(set) { $1 }
      } else {
        invalid.append(declaration)
      }
    }

    let animations = (lists[.name] ?? []).indices.map { index in
      var animation = CSSAnimation()
      for (longhand, words) in lists {
        if let word = words[index % words.count] { _ = animation.set(longhand, to: word) }
      }
      return animation
    }
    return (animations.filter { $0.name != nil }, invalid)
  }

  /// Whether the animation takes no time, and leaves nothing behind.
  var doesNothing: Bool { duration == 0 && fillMode == "none" }

  var playback: Playback {
    let active = duration > 0 ? duration * iterationCount : 0
    var playback = Playback(
      intervals: [Playback.Interval(begin: delay, end: delay + active)], duration: duration, activeDuration: active,
      direction: direction, fillsBackwards: fillMode == "backwards" || fillMode == "both",
      fillsForwards: fillMode == "forwards" || fillMode == "both")

    // A paused animation shows for ever what it shows at time 0.
    if isPaused && delay + active > 0 {
      playback.intervals = delay > 0 ? [] : [Playback.Interval(begin: delay, end: 0)]
      playback.fillsForwards = true
    }
    return playback
  }

  // MARK: Reading

  /// Nil if the value is not valid.
  private static func lists(setBy declaration: CSSDeclaration) -> [Longhand: [XMLText?]]? {
    let isReset = declaration.value.matchesIgnoringCase(oneOf: ["initial", "unset", "revert", "inherit"])
    let entries = declaration.value.withCalculations.splitOutsideBrackets(at: ",")
    guard !entries.isEmpty else { return nil }

    if declaration.name == "animation" {
      let sorted = entries.compactMap { isReset ? [:] : words(inShorthand: $0) }
      guard sorted.count == entries.count else { return nil }
      return Dictionary(uniqueKeysWithValues: Longhand.allCases.map { key in (key, sorted.map { $0[key] }) })
    }

    guard let longhand = Longhand(property: declaration.name) else { return [:] }
    var trial = CSSAnimation()
    guard isReset || entries.allSatisfy({ trial.set(longhand, to: $0) }) else { return nil }
    return [longhand: isReset ? [nil] : entries]
  }

  private static func words(inShorthand entry: XMLText) -> [Longhand: XMLText]? {
    var words: [Longhand: XMLText] = [:]
    var trial = CSSAnimation()
    for word in entry.wordsOutsideBrackets {
      guard let longhand = Longhand.allCases.first(where: { words[$0] == nil && trial.set($0, to: word) }),
        longhand != .delay || words[.duration] != nil
      else { return nil }
      words[longhand] = word
    }
    return words
  }

  /// Returns whether the word is a value of that property.
  private mutating func set(_ longhand: Longhand, to word: XMLText) -> Bool {
    func assign<Value>(_ property: WritableKeyPath<CSSAnimation, Value>, _ value: Value?) -> Bool {
      guard let value else { return false }
      self[keyPath: property] = value
      return true
    }

    let keyword = word.lowercased
    switch longhand {
    case .duration:
      return assign(\.duration, keyword.seconds?.unlessNegative.map { $0 < Self.shortestDuration ? 0 : $0 })
    case .delay: return assign(\.delay, keyword.seconds)
    case .timingFunction: return assign(\.timing, TimingFunction(css: word))
    case .iterationCount:
      return assign(\.iterationCount, keyword == "infinite" ? .infinity : keyword.number?.unlessNegative)
    case .direction: return assign(\.direction, Playback.Direction(rawValue: keyword.string))
    case .fillMode: return keyword.isOne(of: ["none", "forwards", "backwards", "both"]) && assign(\.fillMode, keyword)
    case .playState: return keyword.isOne(of: ["running", "paused"]) && assign(\.isPaused, keyword == "paused")
    case .name: return assign(\.name, keyword == "none" ? .some(nil) : word.keyframesName.map(Optional.some))
    }
  }
}

extension XMLText {
  /// The text as the name of a `@keyframes` rule, which is an identifier or a quoted string.
  var keyframesName: XMLText? {
    guard let first else { return nil }
    if first.isQuote { return count > 1 && last == first ? dropFirst().dropLast() : nil }

    let start = after(prefix: "-") ?? self
    return start.first?.isDigit == false && allSatisfy(\.isInIdentifier) ? self : nil
  }

  /// The text as a time of CSS, which needs a unit.
  fileprivate var seconds: Double? {
    var scanner = NumberScanner(self)
    guard let number = scanner.strictNumber(), abs(number) <= ImportLimits.largestNumber else { return nil }
    let unit = scanner.letters()
    guard scanner.isAtEnd && unit.isOne(of: ["s", "ms"]) else { return nil }
    return unit == "s" ? number : number / 1000
  }
}

extension Double {
  fileprivate var unlessNegative: Double? { self >= 0 ? self : nil }
}
