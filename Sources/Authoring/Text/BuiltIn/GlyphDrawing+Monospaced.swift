extension GlyphDrawing {
  /// The glyphs that the monospaced design draws differently: narrow ones get serifs, and wide ones are simplified.
  /// `Pen` centres every glyph in its cell, so these have no measures of their own.
  init?(monospaced character: Unicode.Scalar) {
    guard let pathData = Self.monospacedPathData(of: character) else { return nil }
    self.init(0, 0, pathData)
  }

  private static func monospacedPathData(of character: Unicode.Scalar) -> String? {
    switch character {
    case "%": "M0 52C0 65 19 65 19 52S0 39 0 52ZM23 10C23 23 42 23 42 10S23-3 23 10ZM42 45L0 17"
    case "(": "M18 69C6 58 0 44 0 28S6-2 18-13"
    case ")": "M0 69C12 58 18 44 18 28S12-2 0-13"
    case "*": "M17 50V10M0 40L34 20M34 40L0 20"
    case ",": "M7 4L0-13"
    case "-": "M0 27H32"
    case "/": "M32 67L0-10"
    case "0": "M0 31C0 51 7 63 20 63S40 51 40 31S33-1 20-1S0 11 0 31ZM25 40L15 22"
    case "1": "M1 48L19 62H21V0M0 0H39"
    case ";": "M7 4L0-13M6 42v3c2 0 2-3 0-3s-2 3 0 3"
    case "@":
      "M42 12V42C42 55 34 62 22 62C8 62 0 50 0 26S9-10 25-10H33M42 34C40 38 36 41 31 41C23 41 19 35 19 26"
        + "S23 11 31 11C36 11 40 14 42 18"
    case "I": "M0 62H34M17 62V0M0 0H34"
    case "J": "M10 62H35V17C35 6 28-1 17-1C8-1 1 4 0 12"
    case "M": "M0 0V62H2L20 24H22L40 62H42V0"
    case "W": "M0 62L7 0H9L20 40H22L33 0H35L42 62"
    case "[": "M18 68H0V-13H18"
    case "\\": "M0 67L32-10"
    case "]": "M0 68H18V-13H0"
    case "f": "M15 0V54C15 62 19 66 27 66H38M0 42H37"
    case "i": "M3 44H19V0M0 0H38M18 62v3c2 0 2-3 0-3s-2 3 0 3"
    case "j": "M5 44H28V-4C28-13 22-18 13-18H0M27 62v3c2 0 2-3 0-3s-2 3 0 3"
    case "l": "M0 66H16V12C16 4 20 0 28 0H38"
    case "m": "M0 44V0M0 32C0 40 4 45 11 45S21 40 21 33V0M21 33C21 40 25 45 32 45S42 40 42 33V0"
    case "r": "M0 44V0M0 25C0 37 7 45 18 45C27 45 32 40 33 32"
    case "t": "M14 58V12C14 4 18 0 26 0H37M0 44H37"
    case "w": "M0 44L8 0H10L20 34H22L32 0H34L42 44"
    case "{": "M30 68C18 68 14 65 14 57V39C14 32 10 28 0 27C10 26 14 22 14 15V-2C14-10 18-13 30-13"
    case "}": "M0 68C12 68 16 65 16 57V39C16 32 20 28 30 27C20 26 16 22 16 15V-2C16-10 12-13 0-13"
    case "ı": "M3 44H19V0M0 0H38"
    case "ȷ": "M5 44H28V-4C28-13 22-18 13-18H0"
    default: nil
    }
  }
}
