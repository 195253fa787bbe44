import Foundation
import WhorlText

let dejaVu = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
let noto = "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf"
let arabic = "/usr/share/fonts/truetype/noto/NotoNaskhArabic-Regular.ttf"
let devanagari = "/usr/share/fonts/truetype/noto/NotoSansDevanagari-Regular.ttf"
let cjk = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
let hbShape = "/usr/bin/hb-shape"

let hasFonts =
  ProcessInfo.processInfo.environment["CI"] != nil
  || [dejaVu, noto, arabic, devanagari, cjk, hbShape].allSatisfy(FileManager.default.fileExists)

func bytes(_ path: String) throws -> [UInt8] { Array(try Data(contentsOf: URL(fileURLWithPath: path))) }
func face(_ path: String) throws -> Typeface { try Typeface(fontFile: bytes(path), name: "f.ttf") }

/// What a program prints.
func output(of program: String, _ arguments: [String]) throws -> Data {
  let process = Process()
  let pipe = Pipe()
  process.executableURL = URL(fileURLWithPath: program)
  process.arguments = arguments
  process.standardOutput = pipe
  try process.run()
  return pipe.fileHandleForReading.readDataToEndOfFile()
}
