public struct Angle: Hashable, Comparable, Sendable {
  /// Degrees are stored, since they are what files hold and what most users write.
  public var degrees: Double

  public init() { self.init(degrees: 0) }
  public init(radians: Double) { self.init(degrees: radians * 180 / .pi) }

  public init(degrees: Double) {
    self.degrees = degrees
  }

  public static var zero: Angle { Angle() }
  public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }
  public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }

  public var radians: Double {
    get { degrees * .pi / 180 }
    set { self = Angle(radians: newValue) }
  }

  public static func < (a: Angle, b: Angle) -> Bool { a.degrees < b.degrees }
  public static func + (a: Angle, b: Angle) -> Angle { Angle(degrees: a.degrees + b.degrees) }
  public static func - (a: Angle, b: Angle) -> Angle { Angle(degrees: a.degrees - b.degrees) }
  public static func * (angle: Angle, factor: Double) -> Angle { Angle(degrees: angle.degrees * factor) }
  public static func / (angle: Angle, divisor: Double) -> Angle { Angle(degrees: angle.degrees / divisor) }
  public static func += (a: inout Angle, b: Angle) { a = a + b }
  public static func -= (a: inout Angle, b: Angle) { a = a - b }
  public static prefix func - (angle: Angle) -> Angle { Angle(degrees: -angle.degrees) }
}
