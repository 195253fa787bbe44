/// A model of the caches in which players keep easings, under keys that lose detail. The first easing with a key
/// stands in for all later ones.
///
/// The writer works out lottie-android's key too, to avoid clashes. The key here is a deliberate twin of that one, so
/// that the validator is an independent check of the writer.
struct EasingCaches {
  /// The different easings that players would use in place of one.
  struct Clashes {
    /// The substitute in rlottie and ThorVG, the two native players.
    let native: PlayerEasing?
    let android: PlayerEasing?

    var isEmpty: Bool { native == nil && android == nil }
  }

  private struct Cache<Key: Hashable> {
    private var easings: [Key: PlayerEasing] = [:]

    /// Keeps the easing if its key is new. Returns the easing that has the key already, if that one differs.
    mutating func add(_ easing: PlayerEasing, key: Key) -> PlayerEasing? {
      if let kept = easings[key] { return kept == easing ? nil : kept }
      easings[key] = easing
      return nil
    }
  }

  private var nativeByName: Cache<String> = .init()
  private var nativeByHandles: Cache<UInt64> = .init()
  private var android: Cache<Int32> = .init()
  /// Most keyframes repeat the easing before them.
  private var last: (easing: PlayerEasing, name: String?, clashes: Clashes)?

  /// Adds the next easing of the file. `name` is the keyframe's `n`, which the native players take for its key.
  mutating func add(_ easing: PlayerEasing, name: String?) -> Clashes {
    if let last, last.easing == easing, last.name == name { return last.clashes }

    let native =
      if let name {
        nativeByName.add(easing, key: name)
      } else {
        nativeByHandles.add(easing, key: Self.nativeKey(easing))
      }
    let clashes = Clashes(native: native, android: android.add(easing, key: Self.androidKey(easing)))
    last = (easing, name, clashes)
    return clashes
  }

  /// rlottie and ThorVG print i.x, i.y, o.x and o.y at two decimals into 19 characters. That just fits, so each minus
  /// sign or further digit pushes one character of o.y out. This key holds what is left of each number in 16 bits: its
  /// hundredths, then its sign.
  private static func nativeKey(_ easing: PlayerEasing) -> UInt64 {
    let mostHundredths = Double(Int16.max)
    let coordinates = SIMD4<Float>(SIMD4(lowHalf: easing.arriving, highHalf: easing.leaving))

    var key: UInt64 = 0
    var lostCharacters = 0
    for index in coordinates.indices {
      let isNegative = coordinates[index].sign == .minus
      var hundredths = UInt64(min(Double(abs(coordinates[index])) * 100, mostHundredths).rounded(.toNearestOrEven))
      if isNegative { lostCharacters += 1 }
      if hundredths >= 1000 { lostCharacters += 1 }
      if hundredths >= 10000 { lostCharacters += 1 }

      if index == coordinates.indices.last {
        // The third character to go is the point.
        let lostDigits = lostCharacters > 2 ? lostCharacters - 1 : lostCharacters
        for _ in 0..<lostDigits { hundredths /= 10 }
      }
      key = key << 16 | hundredths << 1 | (isNegative ? 1 : 0)
    }
    return key
  }

  /// lottie-android starts at 17, and multiplies by 31 and by each coordinate that is not zero. It does so in Java's
  /// floats, truncating every time, after clamping the coordinate to ±100.
  private static func androidKey(_ easing: PlayerEasing) -> Int32 {
    let coordinates = SIMD4<Float>(SIMD4(lowHalf: easing.leaving, highHalf: easing.arriving))
    var key: Int32 = 17
    for index in coordinates.indices where coordinates[index] != 0 {
      let factor = min(max(coordinates[index], -100), 100)
      key = Int32(clamping: Int64(Float(key &* 31) * factor))
    }
    return key
  }
}
