extension GlyphDrawing {
  /// The signs, and the letters that are more than another letter with a mark.
  init?(beyondASCII character: Unicode.Scalar) {
    switch character {
    case "\u{A0}": self.init(0, 18, "")
    case "¡": self.init(9, 20, "M1-18V25M1 41v3c2 0 2-3 0-3s-2 3 0 3")
    case "¢": self.init(5, 44, "M35 43C32 49 27 53 19 53C8 53 0 43 0 30C0 17 8 7 19 7C27 7 32 11 35 17M19 64V-4")
    case "£": self.init(5, 52, "M39 52C37 59 32 63 25 63C15 63 10 56 10 46V16C10 8 6 2 0 0H42M0 32H28")
    case "¤":
      self.init(
        6, 54, "M7 31C7 39 13 45 21 45S35 39 35 31S29 17 21 17S7 23 7 31ZM0 52L11 41M42 52L31 41M0 10L11 21M42 10L31 21"
      )
    case "¥": self.init(4, 54, "M0 62L23 32L46 62M23 32V0M7 29H39M7 15H39")
    case "¦": self.init(9, 18, "M0 68V38M0 14V-16")
    case "§":
      self.init(
        6, 46,
        "M30 57C28 61 23 63 17 63C9 63 4 59 4 53C4 40 34 42 34 25C34 20 31 16 25 14M4-6"
          + "C6-10 11-12 17-12C25-12 30-8 30-2C30 11 0 9 0 26C0 31 3 35 9 37")
    case "¨": self.init(7, 34, "M1 58v3c2 0 2-3 0-3s-2 3 0 3M19 58v3c2 0 2-3 0-3s-2 3 0 3")
    case "©":
      self.init(
        5, 76,
        "M0 31C0 50 14 64 33 64S66 50 66 31S52-2 33-2S0 12 0 31ZM44 40C42 44 38 46 33 46"
          + "C25 46 19 40 19 31S25 16 33 16C38 16 42 18 44 22")
    case "®":
      self.init(
        5, 76, "M0 31C0 50 14 64 33 64S66 50 66 31S52-2 33-2S0 12 0 31ZM23 16V46H35C46 46 46 30 35 30H23M35 30L44 16")
    case "«": self.init(5, 46, "M16 40L0 23L16 6M36 40L20 23L36 6")
    case "»": self.init(5, 46, "M0 40L16 23L0 6M20 40L36 23L20 6")
    case "‹": self.init(5, 26, "M16 40L0 23L16 6")
    case "›": self.init(5, 26, "M0 40L16 23L0 6")
    case "¬": self.init(7, 52, "M0 36H38V18")
    case "¯": self.init(6, 38, "M0 62H26")
    case "°": self.init(6, 34, "M0 52C0 58 5 63 11 63S22 58 22 52S17 41 11 41S0 46 0 52Z")
    case "±": self.init(7, 52, "M0 34H38M19 51V17M0 0H38")
    case "´": self.init(8, 26, "M10 67L0 56")
    case "µ": self.init(7, 48, "M0 44V-18M0 16C0 5 6-1 16-1C27-1 34 7 34 19M34 44V0")
    case "¶": self.init(5, 52, "M22-12V62M38-12V62H17C7 62 0 55 0 46S7 30 17 30H22")
    case "·": self.init(8, 18, "M1 25v3c2 0 2-3 0-3s-2 3 0 3")
    case "¸": self.init(8, 26, "M6 0L4-7C14-7 14-18 0-17")
    case "¿": self.init(5, 43, "M33-6C31-14 25-19 16-19C7-19 0-13 0-5C0 10 17 8 17 24M17 41v3c2 0 2-3 0-3s-2 3 0 3")
    case "Æ": self.init(3, 80, "M0 0L33 62H72M38 62V0H72M38 32H69M11 20H38")
    case "×": self.init(9, 52, "M0 44L34 10M34 44L0 10")
    case "÷": self.init(7, 52, "M0 27H38M19 44v3c2 0 2-3 0-3s-2 3 0 3M19 7v3c2 0 2-3 0-3s-2 3 0 3")
    case "Þ": self.init(9, 52, "M0 62V0M0 49H20C31 49 39 42 39 32S31 14 20 14H0")
    case "þ": self.init(7, 49, "M0 66V-18M0 22C0 34 8 45 20 45C30 45 37 36 37 22S30-1 20-1C8-1 0 10 0 22")
    case "ß":
      self.init(
        7, 50,
        "M0 0V48C0 60 6 67 16 67C25 67 31 61 31 53C31 44 19 42 19 35C19 26 38 25 38 12"
          + "C38 4 32-1 24-1C20-1 16 0 14 2")
    case "æ":
      self.init(
        5, 78,
        "M3 37C6 42 11 45 18 45C28 45 33 40 33 31V18M33 25L16 23C6 22 0 18 0 11C0 4 6-1 14-1"
          + "C25-1 33 7 33 17M33 23H68C68 36 61 45 51 45C40 45 33 35 33 22C33 9 40-1 51-1C58-1 63 2 66 7")
    case "ð":
      self.init(5, 48, "M38 21C38 33 30 41 19 41S0 33 0 20S8-1 19-1C31-1 38 9 38 23C38 43 28 58 10 66M11 51L34 64")
    case "ı": self.init(6, 14, "M1 44V0")
    case "ȷ": self.init(-2, 14, "M9 44V-8C9-15 6-18 0-18")
    case "ĸ": self.init(7, 42, "M0 44V0M30 44L0 15M12 26L32 0")
    case "ſ": self.init(7, 22, "M0 0V54C0 62 4 66 11 66H15")
    case "Ŋ": self.init(9, 64, "M0 0V62H1L45 0H46M46 62V-5C46-14 41-18 32-18")
    case "ŋ": self.init(7, 48, "M0 44V0M0 25C0 37 7 45 18 45C28 45 34 39 34 28V-8C34-15 31-18 24-18")
    case "Œ": self.init(5, 86, "M75 62H29C12 62 0 50 0 31S12 0 29 0H75M41 62V0M41 32H72")
    case "œ":
      self.init(
        5, 82,
        "M0 22C0 35 8 45 18 45S36 35 36 22S28-1 18-1S0 9 0 22ZM36 23H72C72 36 65 45 54 45"
          + "C44 45 36 35 36 22C36 9 44-1 54-1C61-1 67 2 70 7")
    case "–": self.init(4, 52, "M0 24H44")
    case "—": self.init(4, 90, "M0 24H82")
    case "−": self.init(7, 52, "M0 27H38")
    case "‘": self.init(6, 16, "M0 65L4 49")
    case "’": self.init(6, 16, "M4 65L0 49")
    case "‚": self.init(5, 16, "M4 2L0-12")
    case "“": self.init(6, 32, "M0 65L4 49M16 65L20 49")
    case "”": self.init(6, 32, "M4 65L0 49M20 65L16 49")
    case "„": self.init(5, 32, "M4 2L0-12M20 2L16-12")
    case "′": self.init(6, 18, "M6 64L0 45")
    case "″": self.init(6, 34, "M6 64L0 45M22 64L16 45")
    case "…": self.init(8, 70, "M1 0v3c2 0 2-3 0-3s-2 3 0 3M27 0v3c2 0 2-3 0-3s-2 3 0 3M53 0v3c2 0 2-3 0-3s-2 3 0 3")
    case "•": self.init(10, 28, "M0 27C0 32 8 32 8 27S0 22 0 27ZM2 27H6")
    case "€": self.init(3, 56, "M49 55C45 60 40 63 33 63C17 63 8 51 8 31S17-1 33-1C40-1 45 2 49 7M0 39H33M0 24H31")
    case "™": self.init(5, 78, "M0 62H24M12 62V36M37 36V62L51 40L65 62V36")
    case "≤": self.init(7, 49, "M35 52L0 35L35 18M0 2H35")
    case "≥": self.init(7, 49, "M0 52L35 35L0 18M0 2H35")
    case "≠": self.init(7, 52, "M0 38H38M0 16H38M29 53L9 1")
    case "≈": self.init(6, 52, "M0 35C10 53 28 24 40 42M0 13C10 31 28 2 40 20")
    case "←": self.init(6, 72, "M60 29H0M21 50L0 29L21 8")
    case "→": self.init(6, 72, "M0 29H60M39 50L60 29L39 8")
    case "↑": self.init(6, 54, "M21 0V62M0 41L21 62L42 41")
    case "↓": self.init(6, 54, "M21 62V0M0 21L21 0L42 21")
    case "↔": self.init(6, 88, "M0 29H76M19 48L0 29L19 10M57 48L76 29L57 10")
    case "↗": self.init(7, 58, "M0 8L44 52M14 52H44V22")
    case "↘": self.init(7, 58, "M0 52L44 8M14 8H44V38")
    case "✓": self.init(5, 62, "M0 26L18 4L52 56")
    case "✗": self.init(6, 56, "M8 50C14 34 24 18 38 4M44 58C28 44 12 22 0-2")
    default: return nil
    }
  }
}
