/// Use `ContinuousClock`.
package struct Stopwatch {
  private let start = ContinuousClock.now

  package init() {}

  package var seconds: Double { start.duration(to: .now) / .seconds(1) }
}

extension Files {
  /// Use `write` alone: a new file has no quicker way of its own.
  package static func create(_ bytes: [UInt8], at path: String) -> Bool { false }
}
