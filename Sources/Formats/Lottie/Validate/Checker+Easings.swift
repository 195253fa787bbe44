import WhorlSupport

// The rules for the easing that leads from one keyframe to the next.
extension Checker {
  /// How far the handles of a value's dimensions may differ and count as one easing.
  private static let handleTolerance: Double = 0.01
  /// A curve that strays by less than this share of the way passes for the right one, however long the way is.
  /// `EasingSpeller` stays below it.
  private static let noticeableShare: Double = 0.005

  /// A curve that some player follows in place of a keyframe's own.
  private struct Substitution {
    let curve: PlayerEasing
    /// The largest difference between the two curves, as a share of the way.
    let share: Double
    let changesValueVisibly: Bool

    /// `visibleSteps` is how far the value travels, in just visible differences.
    init(_ curve: PlayerEasing, for easing: PlayerEasing, visibleSteps: Double) {
      self.curve = curve
      share = easing.largestDifference(from: curve)
      changesValueVisibly = share * visibleSteps > 1
    }

    var severity: Diagnostic.Severity { changesValueVisibly && share > noticeableShare ? .error : .warning }
    var detail: String { "\(curve), up to \((share * 100).rounded(decimals: 1).plain)% of the way off" }
  }

  // MARK: Reading

  /// The easing of the value's first dimension, which most players use for all.
  mutating func readEasing(of keyframe: JSONView, _ quantity: Quantity) -> PlayerEasing? {
    guard let outHandle = keyframe["o"], let inHandle = keyframe["i"] else {
      findings.error(
        keyframe, "the keyframe has neither both handles nor a hold, so lottie-web throws and rlottie loses the value",
        for: [.lottieWeb, .rlottie],
        fix: #"add "o": { "x": 0, "y": 0 } and "i": { "x": 1, "y": 1 } for steady motion, or "h": 1"#)
      return nil
    }
    guard let leaving = readHandle(outHandle, quantity), let arriving = readHandle(inHandle, quantity) else {
      return nil
    }
    return PlayerEasing(leaving: leaving, arriving: arriving)
  }

  /// The keyframe's `n`, which is a name or a list of one name for each dimension.
  static func easingName(of keyframe: JSONView) -> String? {
    guard let name = keyframe["n"] else { return nil }
    return name.string ?? name.firstItem?.string
  }

  private mutating func readHandle(_ handle: JSONView, _ quantity: Quantity) -> SIMD2<Double>? {
    guard expect(handle, .object),
      let x = readCoordinate("x", of: handle, quantity),
      let y = readCoordinate("y", of: handle, quantity)
    else { return nil }
    return SIMD2(x, y)
  }

  /// A coordinate is a number, or a list of one number for each dimension.
  private mutating func readCoordinate(_ key: StaticString, of handle: JSONView, _ quantity: Quantity) -> Double? {
    let coordinate = handle[key]
    if let number = coordinate?.number { return number }
    guard let list = coordinate, let first = list.firstItem?.number else {
      findings.error(
        handle, "the handle lacks a number for 'x' or 'y', so \(Self.anyPlayer)", for: .lottie, fix: "give it both")
      return nil
    }

    if quantity == .size && list.items.count > 2 {
      findings.error(
        list, "a size's handle has over two entries, so lottie-android throws", for: .lottieAndroid,
        fix: "write one number")
    }
    let numbers = list.items.prefix(quantity.dimensions).lazy.compactMap(\.number)
    if numbers.contains(where: { abs($0 - first) > Self.handleTolerance }) {
      findings.warning(
        list, "rlottie, ThorVG and lottie-ios use the first of these easings for every dimension",
        for: [.rlottie, .thorVG, .lottieIOS], fix: "use one easing, or split the motion between two groups")
    }
    return first
  }

  // MARK: Curves that players follow instead

  /// Reports a handle whose x leaves 0 to 1. Some players follow such a curve, and others move the handle into range.
  mutating func reportHandlesOutOfRange(of easing: PlayerEasing, at keyframe: JSONView, visibleSteps: Double) {
    let substitution = Substitution(easing.withHandlesInRange, for: easing, visibleSteps: visibleSteps)
    let effect = substitution.severity == .error ? "so players draw different curves" : "which strict players refuse"
    findings.add(
      substitution.severity, keyframe, "a handle's x leaves 0 to 1, \(effect)", for: .lottie, fix: "keep x in 0 to 1")
  }

  /// Reports the clashes that change the value visibly.
  mutating func report(
    _ clashes: EasingCaches.Clashes, with easing: PlayerEasing, at keyframe: JSONView, visibleSteps: Double
  ) {
    func visibleSubstitution(_ curve: PlayerEasing?) -> Substitution? {
      guard let curve else { return nil }
      let substitution = Substitution(curve, for: easing, visibleSteps: visibleSteps)
      return substitution.changesValueVisibly ? substitution : nil
    }

    if let native = visibleSubstitution(clashes.native) {
      findings.add(
        native.severity, keyframe, "rlottie and ThorVG mistake this easing for another in the file",
        for: [.rlottie, .thorVG], detail: native.detail,
        fix: #"give each different easing its own short name, as in "n": "e1""#)
    }
    if let android = visibleSubstitution(clashes.android) {
      findings.add(
        android.severity, keyframe, "lottie-android mistakes this easing for another in the file", for: .lottieAndroid,
        detail: android.detail, fix: "move one of its handles slightly, by 0.002 or more in the x of 'o'")
    }
  }
}
