import WhorlGeometry
import WhorlSupport

// Values as exporters really write them. JavaScript converts freely, so lottie-web plays all of these.
extension JSONView {
  /// Numbers are held within this range, so that no product of a few of them overflows.
  static let numberRange: ClosedRange<Double> = -1e9...1e9

  /// A number, the first of a list of them, or one that is written as text or as a truth value.
  var looseNumber: Double? {
    let value = firstItem ?? self
    guard let number = value.number ?? value.bool.map({ $0 ? 1 : 0 }) ?? value.string.flatMap(Double.init),
      !number.isNaN
    else { return nil }
    return min(max(number, Self.numberRange.lowerBound), Self.numberRange.upperBound)
  }

  /// The numbers of a list, up to the first item that is none. A single number is a list of one.
  var looseNumbers: [Double] {
    guard kind == .array else { return looseNumber.map { [$0] } ?? [] }
    var numbers: [Double] = []
    for item in items {
      guard let number = item.looseNumber else { break }
      numbers.append(number)
    }
    return numbers
  }

  var point: Point? {
    let numbers = looseNumbers
    return numbers.count >= 2 ? Point(numbers[0], numbers[1]) : nil
  }

  var plainText: String? { string ?? number?.plain }

  /// A text that is not empty, without the characters that no file can hold.
  var caption: String? {
    let scalars = (string ?? "").unicodeScalars.filter { !$0.isControl }
    return scalars.isEmpty ? nil : String(scalars)
  }

  /// Whether a member is true, or a number other than 0.
  func isSet(_ key: StaticString) -> Bool { (self[key]?.looseNumber ?? 0) != 0 }

  /// A member that picks one of several cases by a whole number.
  func code(_ key: StaticString) -> Int? { self[key]?.looseNumber.map { Int($0) } }

  /// For a file's root: whether it states a version before this one.
  func isOlder(than version: [Int]) -> Bool {
    let own = self["v"]?.string?.split(separator: ".").compactMap { Int($0) } ?? []
    return !own.isEmpty && own.lexicographicallyPrecedes(version)
  }

  /// The case whose code a member has.
  func choice<Choice: CaseIterable>(_ key: StaticString, by code: (Choice) -> Double) -> Choice? {
    guard let number = self[key]?.looseNumber else { return nil }
    return Choice.allCases.first { code($0) == number }
  }
}

extension JSONView? {
  /// The items of a list that may be missing.
  var itemList: [JSONView] { map { Array($0.items) } ?? [] }
}

extension Dictionary {
  /// Of the pairs that share a key, players take the first. Those without a key are left out.
  init(firstOf pairs: [(Key?, Value)]) {
    self.init(pairs.compactMap { key, value in key.map { ($0, value) } }) { first, _ in first }
  }
}
