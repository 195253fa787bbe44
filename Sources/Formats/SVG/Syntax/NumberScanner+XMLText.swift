import WhorlGeometry

/// A short list of numbers, such as a `viewBox` or the arguments of a transform. It allocates nothing.
struct NumberList {
  private var storage: SIMD8<Double> = SIMD8<Double>.zero
  /// How many numbers were written. Only the first eight are kept, since no list that is valid has more.
  private(set) var count: Int = 0

  subscript(index: Int) -> Double { storage[index] }

  mutating func append(_ number: Double) {
    if count < storage.scalarCount { storage[count] = number }
    count += 1
  }
}

extension NumberScanner {
  init(_ text: XMLText) {
    self.init(text.bytes)
  }

  /// Takes the bytes that come next for as long as they meet the condition.
  mutating func take(while condition: (UInt8) -> Bool) -> XMLText {
    let taken = bytes[offset...].prefix(while: condition)
    offset = taken.endIndex
    return XMLText(taken)
  }

  /// Takes the ASCII letters that come next, if any.
  @discardableResult
  mutating func letters() -> XMLText { take(while: \.isLetter) }

  /// Takes as many numbers as come next.
  mutating func numbers() -> NumberList {
    var list = NumberList()
    skipSpace()
    while let number = strictNumber() {
      list.append(number)
      skipSeparator()
    }
    return list
  }
}

extension XMLText {
  /// The text as one number and nothing else.
  var number: Double? {
    var scanner = NumberScanner(self)
    scanner.skipSpace()
    let number = scanner.strictNumber()
    scanner.skipSpace()
    return scanner.isAtEnd ? number : nil
  }

  /// The text as a list of numbers and nothing else.
  var numbers: NumberList? {
    var scanner = NumberScanner(self)
    let list = scanner.numbers()
    return scanner.isAtEnd ? list : nil
  }

  /// The text as a `viewBox`: a corner, and a size that is not negative.
  var viewBox: Rect? {
    guard let numbers, numbers.count == 4, numbers[2] >= 0, numbers[3] >= 0 else { return nil }
    let corner = Point(numbers[0], numbers[1])
    return Rect(min: corner, max: corner + Point(numbers[2], numbers[3]))
  }
}
