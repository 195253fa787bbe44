internal import WhorlSignal

/// Keys that follow a ``Motion``.
public struct Fit: Hashable, Sendable {
  /// A value at one time, and the cubic Bézier easing that leads to the next key. Its handles are within 0 to 1.
  public struct Key: Hashable, Sendable {
    /// When the key is reached, in seconds.
    public let time: Double
    /// The value at that time.
    public let value: Double
    /// The first handle's part of the time to the next key.
    public let x1: Double
    /// The first handle's part of the change to the next key.
    public let y1: Double
    /// The second handle's part of the time to the next key.
    public let x2: Double
    /// The second handle's part of the change to the next key.
    public let y2: Double
  }

  /// The keys, whose times never fall. Two keys at one time make a jump, where the later holds.
  public let keys: [Key]
  /// The worst distance from the motion, measured by dense sampling rather than proven.
  public let error: Double

  init(_ fit: WhorlSignal.Fit) {
    keys = zip(fit.keys, fit.keys.values).map { key, value in
      let easing = if case .eased(let easing) = key.departure { easing } else { Easing.linear }
      return Key(time: key.time, value: value, x1: easing.x1, y1: easing.y1, x2: easing.x2, y2: easing.y2)
    }
    error = fit.error
  }
}
