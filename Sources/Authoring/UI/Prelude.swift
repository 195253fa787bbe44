import SwiftUI

// This file is not part of the module. It is compiled with the user's files, since only a declaration in their own
// module wins over Foundation's. It ties time to the virtual clock and chance to a seed, so that every run is alike.

// MARK: Time

typealias Timer = _VirtualTimer
typealias DispatchQueue = _VirtualQueue
typealias DispatchTime = _VirtualDeadline
typealias ContinuousClock = _VirtualClock
typealias SuspendingClock = _VirtualClock

/// Its timers are on the real clock, so they must not compile.
enum DispatchSource {}

extension ProcessInfo {
  var systemUptime: TimeInterval { CACurrentMediaTime() }
}

extension Date {
  init() { self = ._virtualNow }
  init(timeIntervalSinceNow seconds: TimeInterval) { self = ._virtualNow + seconds }

  static var now: Date { ._virtualNow }
  static var timeIntervalSinceReferenceDate: TimeInterval { Date._virtualNow.timeIntervalSinceReferenceDate }
  /// The static property hides Foundation's instance property of the same name too.
  var timeIntervalSinceReferenceDate: TimeInterval { timeIntervalSince(Date(timeIntervalSinceReferenceDate: 0)) }
  var timeIntervalSinceNow: TimeInterval { timeIntervalSince(._virtualNow) }
}

extension Task where Success == Never, Failure == Never {
  static func sleep(_ nanoseconds: UInt64) async {
    try? await sleep(nanoseconds: nanoseconds)
  }

  static func sleep(nanoseconds: UInt64) async throws {
    try await sleep(for: .nanoseconds(nanoseconds))
  }

  static func sleep(for duration: Duration, tolerance: Duration? = nil, clock: _VirtualClock = .init()) async throws {
    try await clock.sleep(until: clock.now + duration)
  }

  static func sleep(
    until deadline: _VirtualClock.Instant, tolerance: Duration? = nil, clock: _VirtualClock = .init()
  ) async throws {
    try await clock.sleep(until: deadline)
  }
}

// A thread that sleeps would stop the one thread that there is, in real time. Only the very same signatures win over the
// system's, so these cannot be told their line.

extension Thread {
  static func sleep(forTimeInterval: TimeInterval) { _VirtualClock.skipBlockingSleep() }
}

@discardableResult func sleep(_ seconds: UInt32) -> UInt32 {
  _VirtualClock.skipBlockingSleep()
  return 0
}

@discardableResult func usleep(_ microseconds: UInt32) -> Int32 {
  _VirtualClock.skipBlockingSleep()
  return 0
}

// MARK: Chance

typealias SystemRandomNumberGenerator = _SeededGenerator

extension BinaryFloatingPoint where RawSignificand: FixedWidthInteger {
  static func random(in range: Range<Self>) -> Self { random(in: range, using: &_SeededGenerator.shared) }
  static func random(in range: ClosedRange<Self>) -> Self { random(in: range, using: &_SeededGenerator.shared) }
}

extension FixedWidthInteger {
  static func random(in range: Range<Self>) -> Self { random(in: range, using: &_SeededGenerator.shared) }
  static func random(in range: ClosedRange<Self>) -> Self { random(in: range, using: &_SeededGenerator.shared) }
}

extension Bool {
  static func random() -> Bool { random(using: &_SeededGenerator.shared) }
}

extension Collection {
  func randomElement() -> Element? { randomElement(using: &_SeededGenerator.shared) }
}

extension Sequence {
  func shuffled() -> [Element] { shuffled(using: &_SeededGenerator.shared) }
}

extension MutableCollection where Self: RandomAccessCollection {
  mutating func shuffle() { shuffle(using: &_SeededGenerator.shared) }
}

extension UUID {
  init() { self = _SeededGenerator.nextUUID() }
}

func arc4random() -> UInt32 { .random(in: .min ... .max) }

// swift-format-ignore: AlwaysUseLowerCamelCase
func arc4random_uniform(_ count: UInt32) -> UInt32 { .random(in: 0..<max(count, 1)) }
