import WhorlSupport

/// One walk over a Lottie animation. This file reads members of a given type; the extensions hold the rules for each
/// part of the file, starting at `checkAnimation`.
struct Checker {
  /// The effect of a fault that no player copes with.
  static let anyPlayer: String = "players refuse the file or draw it wrongly"
  private static let digitsFix: String = "write it in digits alone, as 4 for 4.0"

  /// The file names of the images in the enclosing archive, if there is one.
  let packedImages: Set<String>?
  /// Whether the animation was packed as a sticker, and so is held to Telegram's rules.
  let isSticker: Bool
  var findings: Findings = .init()
  var easingCaches: EasingCaches = .init()
  /// The assets by the bytes of their ids, which is how players compare ids.
  var assets: [[UInt8]: JSONView] = [:]
  var slotIDs: Set<String> = []
  /// The animation's `op` while its own layers are walked. Precompositions have other clocks.
  var endFrame: Double?
  /// The last keyframes that lie at `op`, where some players never arrive. They matter only if the file does not loop.
  var unseenEndings: [JSONView] = []
  /// Whether some property comes back to where it started.
  var seemsToLoop: Bool = false
  /// The `ip` and `op` of the layer that is being walked.
  var layerFrames: (start: Double, end: Double) = (-.infinity, .infinity)
  /// Whether the layer that is being walked has a fault that shows only on some outlines.
  var hasOutlinesToCheck: Bool = false
  /// Whether the file's `v` is from the time when colours ran from 0 to 255.
  var predatesUnitColors: Bool = false
  /// Whether some colour does run from 0 to 255.
  var hasColorsAsBytes: Bool = false

  /// The member, if it is there and of this kind. A member of any other kind is reported.
  @discardableResult
  mutating func optional(_ key: StaticString, _ kind: JSON.Kind, in object: JSONView) -> JSONView? {
    guard let member = object[key], expect(member, kind) else { return nil }
    return member
  }

  /// Like `optional`, but a missing member is reported too, with the `effect` that its absence has on `players`.
  @discardableResult
  mutating func required(
    _ key: StaticString, _ kind: JSON.Kind, in object: JSONView, else effect: String = anyPlayer,
    for players: @autoclosure () -> Players = .lottie
  ) -> JSONView? {
    guard let member = object[key] else {
      findings.error(
        object, "'\(key)' is missing, so \(effect)", for: players(), fix: "add \"\(key)\" with \(kind.phrase)")
      return nil
    }
    return expect(member, kind) ? member : nil
  }

  /// Whether the value is of this kind. If not, that is reported.
  mutating func expect(_ value: JSONView, _ kind: JSON.Kind) -> Bool {
    if value.isOfKind(kind) { return true }
    report(value, insteadOf: kind)
    return false
  }

  private mutating func report(_ value: JSONView, insteadOf kind: JSON.Kind) {
    findings.error(
      value, "expected \(kind.phrase), found \(value.kind.phrase), so \(Self.anyPlayer)", for: .lottie,
      fix: "write \(kind.phrase)")
  }

  /// A member that players read as an integer, if it is there.
  @discardableResult
  mutating func optionalInteger(_ key: StaticString, in object: JSONView) -> Int? {
    optional(key, .number, in: object).flatMap { integer($0) }
  }

  mutating func requiredInteger(_ key: StaticString, in object: JSONView) {
    if let member = required(key, .number, in: object) { integer(member) }
  }

  /// The width or the height of a composition, which only rlottie reads as an integer.
  @discardableResult
  mutating func requiredSide(_ key: StaticString, in object: JSONView) -> JSONView? {
    guard let side = required(key, .number, in: object) else { return nil }
    if side.number.flatMap(Int32.init(exactly:)) == nil {
      findings.error(side, "this is not a whole number, so rlottie refuses the file", for: .rlottie, fix: "round it")
    } else if side.isWrittenAsFloat {
      findings.error(
        side, "the number has a point or an exponent, so rlottie refuses the file", for: .rlottie, fix: Self.digitsFix)
    }
    return side
  }

  /// A name. Players do not draw it, but rlottie and lottie-android insist on text.
  mutating func checkName(of object: JSONView) {
    guard let name = object["nm"], name.kind != .string else { return }
    findings.error(
      name, "expected a string, so rlottie or lottie-android may refuse the file", for: [.rlottie, .lottieAndroid],
      fix: "write a string")
  }

  /// A number that must be whole, and be written in digits alone.
  @discardableResult
  mutating func integer(_ value: JSONView) -> Int? {
    guard let whole = wholeNumber(value) else { return nil }
    if value.isWrittenAsFloat {
      findings.error(
        value, "the number has a point or an exponent, so rlottie refuses the file and ThorVG may misread it",
        for: [.rlottie, .thorVG],
        fix: Self.digitsFix)
    }
    return whole
  }

  /// A number that must be whole, however it is written.
  mutating func wholeNumber(_ value: JSONView) -> Int? {
    if let number = value.number, let whole = Int32(exactly: number) { return Int(whole) }
    findings.error(
      value, "this is not a whole number, so rlottie refuses the file and lottie-android refuses or truncates it",
      for: [.rlottie, .lottieAndroid],
      fix: "round it")
    return nil
  }
}

extension JSON.Kind {
  fileprivate var phrase: String {
    switch self {
    case .null: "null"
    case .bool: "true or false"
    case .number: "a number"
    case .string: "a string"
    case .array: "a list"
    case .object: "an object"
    }
  }
}
