/// Models the caches in which players keep easings under keys that lose detail. The first easing with a key stands
/// in for all later ones.
struct EasingCaches {
  /// The different easings that players would use instead.
  struct Clashes {
    /// In rlottie and ThorVG.
    var native: PlayerEasing?
    var android: PlayerEasing?
  }

  private var named: [UInt32: PlayerEasing] = [:]
  private var unnamed: [UInt64: PlayerEasing] = [:]
  private var android: [Int32: PlayerEasing] = [:]
  /// Most keyframes repeat the easing before them.
  private var last: (easing: PlayerEasing, name: UInt32?, clashes: Clashes)?

  /// `name` is the fingerprint of the keyframe's `n`.
  mutating func add(_ easing: PlayerEasing, name: UInt32?) -> Clashes {
    if let last, last.easing == easing, last.name == name { return last.clashes }
    func clash<Key: Hashable>(_ cache: inout [Key: PlayerEasing], _ key: Key) -> PlayerEasing? {
      if let kept: PlayerEasing = cache[key] { return kept == easing ? nil : kept }
      if cache.isEmpty { cache.reserveCapacity(24) }
      cache[key] = easing
      return nil
    }
    let clashes: Clashes = Clashes(
      native: name.map { clash(&named, $0) } ?? clash(&unnamed, EasingCaches.nativeKey(easing)),
      android: clash(&android, EasingCaches.androidKey(easing)))
    last = (easing, name, clashes)
    return clashes
  }

  /// rlottie and ThorVG print i.x, i.y, o.x and o.y at two decimals into 19 characters. That just fits, so each minus
  /// sign or further digit pushes one character of o.y out.
  private static func nativeKey(_ easing: PlayerEasing) -> UInt64 {
    let handles: SIMD4<Double> = SIMD4(lowHalf: easing.arriving, highHalf: easing.leaving)
    var (key, excess): (UInt64, Int) = (0, 0)
    for index in 0..<4 {
      let value: Double = Double(Float(handles[index]))
      var hundredths: UInt64 = UInt64(min(abs(value) * 100, 0x7FFF).rounded(.toNearestOrEven))
      excess += (value.sign == .minus ? 1 : 0) + (hundredths >= 1000 ? 1 : 0) + (hundredths >= 10000 ? 1 : 0)
      // The third character to go is the point.
      if index == 3 { for _ in 0..<(excess > 2 ? excess - 1 : excess) { hundredths /= 10 } }
      key = key << 16 | hundredths << 1 | (value.sign == .minus ? 1 : 0)
    }
    return key
  }

  /// lottie-android multiplies by 31 and by each handle that is not zero, in Java's floats, truncating every time.
  private static func androidKey(_ easing: PlayerEasing) -> Int32 {
    let handles: SIMD4<Double> = SIMD4(lowHalf: easing.leaving, highHalf: easing.arriving)
    var key: Int32 = 17
    for index in 0..<4 where Float(handles[index]) != 0 {
      key = Int32(clamping: Int64(Float(key &* 31) * Float(min(max(handles[index], -100), 100))))
    }
    return key
  }
}
