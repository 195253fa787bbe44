/// The commands of path data in lower case, one for each segment, with implied ones spelled out.
struct PathCommands: Sequence, IteratorProtocol {
  private var scanner: ValueScanner
  private var command: UInt8 = 0
  /// Whether the commands ended at a fault.
  private(set) var isBroken: Bool = false

  init(_ data: XMLText) { scanner = ValueScanner(data.trimmed) }

  var rest: XMLText { scanner.rest }

  mutating func next() -> UInt8? {
    guard !scanner.isAtEnd else { return nil }
    isBroken = !readCommand()
    return isBroken ? nil : command
  }

  private mutating func readCommand() -> Bool {
    let letter: UInt8 = scanner.next | 0x20
    if letter &- 0x61 < 26 {
      guard command != 0 || letter == UInt8(ascii: "m"), Self.argumentCount(of: letter) != nil else { return false }
      command = letter
      scanner.offset += 1
      scanner.skipSpace()
    } else if command == UInt8(ascii: "m") {
      command = UInt8(ascii: "l")
    } else if command == UInt8(ascii: "z") {
      return false
    }
    guard let count: Int = Self.argumentCount(of: command) else { return false }
    for index in 0..<count {
      let isFlag: Bool = count == 7 && (index == 3 || index == 4)
      guard isFlag ? scanner.take("0") || scanner.take("1") : scanner.number() != nil else { return false }
      scanner.skipSeparator()
    }
    return true
  }

  private static func argumentCount(of command: UInt8) -> Int? {
    switch Unicode.Scalar(command) {
    case "z": 0
    case "h", "v": 1
    case "m", "l", "t": 2
    case "s", "q": 4
    case "c": 6
    case "a": 7
    default: nil
    }
  }
}
