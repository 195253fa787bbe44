/// One glyph of the built-in face, as the centre line of its strokes.
///
/// Each row of the table below gives the left bearing, the advance and the path. `(9, 47, "M0 62V0H35")` is an L that
/// starts 9 units from the left edge of a cell 47 units wide: the pen moves to (0, 62), draws down to y = 0, and draws
/// across to x = 35. The measures leave out the width of the pen, which `Pen` adds for each weight.
///
/// Coordinates are whole face units, which keeps exports short, and y points up. Flat strokes lie on these lines, and
/// round ones overshoot them by 1:
///
///      66  ascender
///      62  capitals and digits
///      44  x-height
///       0  baseline
///     -18  descender
///
/// A dot is `v3c2 0 2-3 0-3s-2 3 0 3`: a tiny circle with a line through it, which comes out a little wider than a stem.
struct GlyphDrawing {
  static let capHeight: Double = 62.0

  /// The space to the left of the drawing.
  let leftBearing: Double
  /// The distance from this glyph's origin to the next one's.
  let advance: Double
  /// The strokes, in the syntax of SVG's `d` attribute.
  let pathData: String

  init(_ leftBearing: Double, _ advance: Double, _ pathData: String) {
    self.leftBearing = leftBearing
    self.advance = advance
    self.pathData = pathData
  }

  /// Fails for a character that `Glyph` puts together from others, or that the face lacks.
  /// The table is a switch so that nothing has to be built at start-up.
  init?(_ character: Unicode.Scalar) {
    switch character {
    case " ": self.init(0, 18, "")
    case "!": self.init(9, 20, "M1 62V19M1 0v3c2 0 2-3 0-3s-2 3 0 3")
    case "\"": self.init(7, 31, "M0 64V45M17 64V45")
    case "#": self.init(4, 54, "M19 62L7 0M39 62L27 0M3 43H46M0 19H43")
    case "$":
      self.init(
        6, 50,
        "M37 50C35 58 28 62 19 62C9 62 1 56 1 47C1 38 9 35 19 32S38 26 38 16C38 6 30 0 19 0C9 0 2 4 0 12M19 71V-9")
    case "%":
      self.init(
        5, 76,
        "M0 48C0 57 5 63 11 63C17 63 22 57 22 48C22 39 17 33 11 33C5 33 0 39 0 48ZM44 14"
          + "C44 23 49 29 55 29C61 29 66 23 66 14C66 5 61-1 55-1C49-1 44 5 44 14ZM54 62L12 0")
    case "&":
      self.init(
        5, 57,
        "M49 0L15 38C11 42 9 46 9 51C9 58 14 63 22 63C29 63 34 58 34 52C34 44 28 40 18 34"
          + "C7 28 0 24 0 15C0 5 8-1 20-1C35-1 45 10 46 28")
    case "'": self.init(7, 14, "M0 64V45")
    case "(": self.init(7, 25, "M14 67C5 56 0 43 0 27S5-2 14-13")
    case ")": self.init(4, 25, "M0 67C9 56 14 43 14 27S9-2 0-13")
    case "*": self.init(5, 38, "M14 64V32M0 56L28 40M28 56L0 40")
    case "+": self.init(7, 52, "M0 27H38M19 46V8")
    case ",": self.init(5, 16, "M4 2L0-12")
    case "-": self.init(6, 36, "M0 24H24")
    case ".": self.init(8, 18, "M1 0v3c2 0 2-3 0-3s-2 3 0 3")
    case "/": self.init(3, 30, "M24 66L0-10")
    case "0": self.init(6, 52, "M0 31C0 51 7 63 20 63S40 51 40 31S33-1 20-1S0 11 0 31Z")
    case "1": self.init(11, 52, "M0 48L20 62H22V0")
    case "2": self.init(7, 52, "M1 47C2 57 9 63 19 63C29 63 36 56 36 47C36 39 32 34 24 26L1 1V0H38")
    case "3":
      self.init(
        6, 52,
        "M2 50C4 58 10 63 19 63C29 63 36 57 36 48C36 39 29 33 19 33H15H19C31 33 39 27 39 17"
          + "C39 6 31-1 19-1C9-1 2 4 0 13")
    case "4": self.init(4, 52, "M33 0V62H31L0 17V16H43")
    case "5": self.init(6, 52, "M35 62H5L2 31C6 37 12 41 20 41C31 41 39 33 39 20C39 8 31-1 19-1C9-1 2 4 0 13")
    case "6":
      self.init(
        6, 52,
        "M37 53C34 59 29 63 21 63C8 63 0 51 0 30V21M0 21C0 32 9 40 20 40C31 40 39 32 39 20"
          + "C39 8 31-1 20-1C8-1 0 8 0 21")
    case "7": self.init(7, 52, "M0 62H37V61L9 0")
    case "8":
      self.init(
        6, 52,
        "M20 33C10 33 3 39 3 48C3 57 10 63 20 63C30 63 37 57 37 48C37 39 30 33 20 33"
          + "C8 33 0 26 0 16C0 6 8-1 20-1C32-1 40 6 40 16C40 26 32 33 20 33Z")
    case "9":
      self.init(
        6, 52,
        "M2 9C5 3 10-1 18-1C31-1 39 11 39 32V41M39 41C39 30 30 22 19 22C8 22 0 30 0 42"
          + "C0 54 8 63 19 63C31 63 39 54 39 41")
    case ":": self.init(9, 20, "M1 8v3c2 0 2-3 0-3s-2 3 0 3M1 42v3c2 0 2-3 0-3s-2 3 0 3")
    case ";": self.init(5, 18, "M4 2L0-12M4 42v3c2 0 2-3 0-3s-2 3 0 3")
    case "<": self.init(7, 49, "M35 45L0 27L35 9")
    case "=": self.init(7, 52, "M0 38H38M0 16H38")
    case ">": self.init(7, 49, "M0 45L35 27L0 9")
    case "?": self.init(5, 43, "M0 50C2 58 8 63 17 63C26 63 33 57 33 49C33 34 16 36 16 20M16 0v3c2 0 2-3 0-3s-2 3 0 3")
    case "@":
      self.init(
        5, 81,
        "M49 26C49 35 44 42 36 42C28 42 22 35 22 26C22 17 28 10 36 10C44 10 49 17 49 26M49 42V19"
          + "C49 12 53 9 58 9C66 9 71 17 71 29C71 49 57 62 36 62C15 62 0 47 0 26C0 5 15-10 36-10C42-10 47-9 51-7")
    case "A": self.init(4, 56, "M0 0L23 62H25L48 0M8 20H40")
    case "B": self.init(9, 55, "M0 33H20C31 33 37 39 37 48S31 62 21 62H0V0H22C34 0 41 6 41 16S34 33 20 33")
    case "C": self.init(5, 61, "M51 48C48 57 39 63 28 63C11 63 0 51 0 31S11-1 28-1C39-1 48 5 51 14")
    case "D": self.init(9, 62, "M0 0V62H18C37 62 48 51 48 31S37 0 18 0Z")
    case "E": self.init(9, 51, "M36 62H0V0H36M0 32H33")
    case "F": self.init(9, 48, "M35 62H0V0M0 31H32")
    case "G": self.init(5, 64, "M51 49C47 58 39 63 28 63C11 63 0 51 0 31S11-1 28-1C43-1 53 9 53 24V29H31")
    case "H": self.init(9, 64, "M0 62V0M46 62V0M0 32H46")
    case "I": self.init(2, 18, "M0 62H14M7 62V0M0 0H14")
    case "J": self.init(4, 44, "M31 62V17C31 6 25-1 15-1C7-1 1 4 0 12")
    case "K": self.init(9, 53, "M0 62V0M39 62L0 20M15 35L41 0")
    case "L": self.init(9, 47, "M0 62V0H35")
    case "M": self.init(9, 76, "M0 0V62H2L28 2H30L56 62H58V0")
    case "N": self.init(9, 64, "M0 0V62H1L45 0H46V62")
    case "O": self.init(5, 66, "M0 31C0 50 12 63 28 63C44 63 56 50 56 31C56 12 44-1 28-1C12-1 0 12 0 31Z")
    case "P": self.init(9, 52, "M0 0V62H20C31 62 39 54 39 43C39 32 31 24 20 24H0")
    case "Q": self.init(5, 66, "M0 31C0 50 12 63 28 63C44 63 56 50 56 31C56 12 44-1 28-1C12-1 0 12 0 31ZM32 17L50-6")
    case "R": self.init(9, 54, "M0 0V62H21C31 62 39 54 39 44C39 34 31 26 21 26H0M22 26L40 0")
    case "S":
      self.init(
        5, 51, "M39 51C37 58 30 63 21 63C10 63 2 56 2 47C2 38 9 35 21 32S41 26 41 16C41 6 33-1 21-1C10-1 2 4 0 12")
    case "T": self.init(3, 52, "M0 62H46M23 62V0")
    case "U": self.init(9, 64, "M0 62V22C0 9 10-1 23-1C36-1 46 9 46 22V62")
    case "V": self.init(4, 56, "M0 62L23 0H25L48 62")
    case "W": self.init(4, 84, "M0 62L17 0H19L37 61H39L57 0H59L76 62")
    case "X": self.init(4, 53, "M1 62L45 0M44 62L0 0")
    case "Y": self.init(3, 52, "M0 62L23 26L46 62M23 26V0")
    case "Z": self.init(6, 55, "M1 62H42V61L0 1V0H43")
    case "[": self.init(9, 27, "M14 67H0V-13H14")
    case "\\": self.init(3, 30, "M0 66L24-10")
    case "]": self.init(4, 27, "M0 67H14V-13H0")
    case "^": self.init(6, 44, "M0 35L16 62L32 35")
    case "_": self.init(2, 46, "M0-13H42")
    case "`": self.init(8, 26, "M0 67L10 56")
    case "a":
      self.init(
        5, 46, "M3 37C6 42 11 45 18 45C28 45 34 40 34 31V0M34 25L16 23C6 22 0 18 0 11C0 4 6-1 14-1C25-1 34 7 34 17")
    case "b": self.init(7, 49, "M0 66V0M0 22C0 34 8 45 20 45C30 45 37 36 37 22S30-1 20-1C8-1 0 10 0 22")
    case "c": self.init(5, 44, "M35 35C32 41 27 45 19 45C8 45 0 35 0 22C0 9 8-1 19-1C27-1 32 3 35 9")
    case "d": self.init(5, 49, "M37 66V0M37 22C37 34 29 45 17 45C7 45 0 36 0 22S7-1 17-1C29-1 37 10 37 22")
    case "e": self.init(5, 47, "M0 23H37C37 36 30 45 19 45C8 45 0 35 0 22C0 9 8-1 19-1C26-1 32 2 35 7")
    case "f": self.init(3, 28, "M8 0V54C8 62 12 66 19 66H23M0 44H22")
    case "g":
      self.init(
        5, 49,
        "M37 44V0C37-12 30-19 19-19C11-19 5-16 2-11M37 23C37 35 29 45 17 45C7 45 0 36 0 23"
          + "S7 2 17 2C29 2 37 11 37 23")
    case "h": self.init(7, 48, "M0 66V0M0 25C0 37 7 45 18 45C28 45 34 39 34 28V0")
    case "i": self.init(6, 14, "M1 44V0M1 62v3c2 0 2-3 0-3s-2 3 0 3")
    case "j": self.init(-2, 14, "M9 44V-8C9-15 6-18 0-18M9 62v3c2 0 2-3 0-3s-2 3 0 3")
    case "k": self.init(7, 42, "M0 66V0M30 44L0 15M12 26L32 0")
    case "l": self.init(7, 14, "M0 66V0")
    case "m":
      self.init(7, 72, "M0 44V0M0 27C0 38 6 45 15 45C24 45 29 39 29 30V0M29 28C29 38 35 45 44 45C53 45 58 39 58 30V0")
    case "n": self.init(7, 48, "M0 44V0M0 25C0 37 7 45 18 45C28 45 34 39 34 28V0")
    case "o": self.init(5, 48, "M0 22C0 35 8 45 19 45C30 45 38 35 38 22C38 9 30-1 19-1C8-1 0 9 0 22Z")
    case "p": self.init(7, 49, "M0 44V-18M0 22C0 34 8 45 20 45C30 45 37 36 37 22S30-1 20-1C8-1 0 10 0 22")
    case "q": self.init(5, 49, "M37 44V-18M37 22C37 34 29 45 17 45C7 45 0 36 0 22S7-1 17-1C29-1 37 10 37 22")
    case "r": self.init(7, 28, "M0 44V0M0 25C0 37 7 44 19 44")
    case "s":
      self.init(5, 42, "M30 37C28 42 23 45 16 45C7 45 1 40 1 34C1 27 7 25 16 23S32 18 32 11C32 4 25-1 16-1C8-1 2 2 0 8")
    case "t": self.init(3, 29, "M8 56V11C8 3 12 0 19 0H22M0 44H22")
    case "u": self.init(7, 48, "M34 44V0M34 19C34 7 27-1 16-1C6-1 0 5 0 16V44")
    case "v": self.init(4, 42, "M0 44L16 0H18L34 44")
    case "w": self.init(4, 66, "M0 44L13 0H15L28 43H30L43 0H45L58 44")
    case "x": self.init(4, 40, "M0 44L32 0M32 44L0 0")
    case "y": self.init(4, 43, "M0 44L17 0M35 44L15-7C12-15 9-18 2-18")
    case "z": self.init(5, 42, "M1 44H31V43L0 1V0H32")
    case "{": self.init(4, 28, "M20 67C12 67 9 64 9 57V39C9 32 6 28 0 27C6 26 9 22 9 15V-3C9-10 12-13 20-13")
    case "|": self.init(9, 18, "M0 68V-16")
    case "}": self.init(4, 28, "M0 67C8 67 11 64 11 57V39C11 32 14 28 20 27C14 26 11 22 11 15V-3C11-10 8-13 0-13")
    case "~": self.init(6, 52, "M0 23C2 30 5 33 10 33C18 33 22 21 30 21C35 21 38 24 40 31")
    default: self.init(beyondASCII: character)
    }
  }
}
