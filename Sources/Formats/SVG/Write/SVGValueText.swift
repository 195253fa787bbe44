import WhorlSupport

// The shortest spellings of SVG's numbers, colours, clock values and references.

extension TextBuffer {
  private static let hexDigits: [String.UTF8View.Element] = Array("0123456789abcdef".utf8)

  mutating func add(svg number: Double, decimals: Int) {
    add(number, decimals: decimals, leadingZero: false)
  }

  /// Numbers with spaces between them.
  mutating func add(svg numbers: ArraySlice<Double>, decimals: Int) {
    for index in numbers.indices {
      if index > numbers.startIndex { add(literal: " ") }
      add(svg: numbers[index], decimals: decimals)
    }
  }

  /// `#rgb` or `#rrggbb`, from the first three channels.
  mutating func add(svgColor channels: ArraySlice<Double>) {
    let levels = channels.prefix(3).map { Int(($0 * 255).rounded()) }
    let isShort = levels.allSatisfy { $0 / 16 == $0 % 16 }
    add(literal: "#")
    for level in levels {
      add(byte: TextBuffer.hexDigits[level / 16])
      if !isShort { add(byte: TextBuffer.hexDigits[level % 16]) }
    }
  }
}

extension String {
  static func built(by build: (inout TextBuffer) -> Void) -> String {
    var text = TextBuffer()
    build(&text)
    return text.string
  }

  /// A SMIL clock value, which needs its leading digit.
  static func clock(_ seconds: Double, decimals: Int) -> String {
    built { text in
      text.add(seconds, decimals: decimals)
      text.add(literal: "s")
    }
  }

  static func url(_ id: String) -> String { "url(#" + id + ")" }
}

extension Element {
  func add(_ name: XMLName, _ number: Double, decimals: Int) {
    add(name, .built { $0.add(svg: number, decimals: decimals) })
  }
}
