import CZlib
import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Writes PNG, and APNG, which is a PNG with further frames.
package enum PNGWriter {
  /// Browsers show a frame of 10 ms or less for 100 ms.
  private static let needs: Film.Needs = .init(
    defaultFrameRate: 50, clock: .ticks(perSecond: ticksPerSecond, fewest: 11))
  private static let ticksPerSecond: Double = 1000
  private static let longestDelay: Int = 0xFFFF

  /// Eight bits a channel, with alpha, and the only compression and filtering that PNG has, not interlaced.
  private static let pixelFormat: [UInt8] = [8, 6, 0, 0, 0]
  /// The filter that stores each pixel's difference from its left neighbour.
  private static let subFilter: UInt8 = 1
  /// The rendering intent that marks the colours as sRGB.
  private static let perceptual: UInt8 = 0
  /// A frame leaves its pixels for the next, and replaces those that it covers.
  private static let disposalAndBlending: [UInt8] = [0, 0]

  /// The poster, unless the settings name another moment.
  package static func writeStill(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) -> WrittenFile
  {
    var settings = settings
    settings.keying.frozenAt = settings.keying.frozenAt ?? composition.metadata.poster
    let film = try Film(composition, settings: settings, needs: needs)

    var file = header(of: film)
    file.appendChunk("IDAT", try patches(of: film)[0].bytes)
    file.appendChunk("IEND", [])
    return WrittenFile(bytes: file)
  }

  package static func writeAnimated(_ composition: Composition, settings: ExportSettings) throws(Diagnostic)
    -> WrittenFile
  {
    let film = try Film(composition, settings: settings, needs: needs)
    let frames = try patches(of: film).timed(by: film.schedule, most: longestDelay)

    var file = header(of: film)
    var control: [UInt8] = []
    control.append(frames.count, asBigEndianBytes: 4)
    control.append(film.loop.playCount, asBigEndianBytes: 4)
    file.appendChunk("acTL", control)

    // The chunks that describe frames and those that hold further frames are numbered in one row.
    for (index, (patch, ticks)) in frames.enumerated() {
      file.appendChunk("fcTL", description(of: patch.area, ticks: ticks, number: max(2 * index - 1, 0)))
      var number: [UInt8] = []
      if index > 0 { number.append(2 * index, asBigEndianBytes: 4) }
      file.appendChunk(index == 0 ? "IDAT" : "fdAT", number + patch.bytes)
    }
    file.appendChunk("IEND", [])
    return WrittenFile(bytes: file)
  }

  private static func header(of film: Film) -> [UInt8] {
    var size: [UInt8] = []
    size.append(film.area.width, asBigEndianBytes: 4)
    size.append(film.area.height, asBigEndianBytes: 4)

    var file = PNGFile.signature
    file.appendChunk("IHDR", size + pixelFormat)
    file.appendChunk("sRGB", [perceptual])
    return file
  }

  private static func description(of area: PixelRect, ticks: Int, number: Int) -> [UInt8] {
    var bytes: [UInt8] = []
    for field in [number, area.width, area.height, area.columns.lowerBound, area.rows.lowerBound] {
      bytes.append(field, asBigEndianBytes: 4)
    }
    bytes.append(ticks, asBigEndianBytes: 2)
    bytes.append(Int(ticksPerSecond), asBigEndianBytes: 2)
    return bytes + disposalAndBlending
  }

  private static func patches(of film: Film) throws(Diagnostic) -> [Patch] {
    let runs = try film.map(film.runs()) { run throws(Diagnostic) in
      var patches: [Patch] = []
      try film.forEachChange(in: run) { frame, area, pixels, _ in
        patches.append(Patch(frame: frame, area: area, bytes: packed(filteredRows(of: pixels, in: area))))
      }
      return patches
    }
    return Array(runs.joined())
  }

  private static func filteredRows(of pixels: Pixels, in area: PixelRect) -> [UInt8] {
    let bytesPerRow = 1 + area.width * MemoryLayout<Pixel>.size
    var rows = [UInt8](repeating: subFilter, count: area.height * bytesPerRow)
    rows.withUnsafeMutableBytes { bytes in
      for (line, y) in area.rows.enumerated() {
        var left = SIMD4<UInt8>.zero
        for (index, pixel) in pixels.row(y, area.columns).enumerated() {
          let color = pixel.straightRGBA
          let offset = line * bytesPerRow + 1 + index * MemoryLayout<Pixel>.size
          bytes.storeBytes(of: color &- left, toByteOffset: offset, as: SIMD4<UInt8>.self)
          left = color
        }
      }
    }
    return rows
  }

  private static func packed(_ bytes: [UInt8]) -> [UInt8] {
    var size = compressBound(uLong(bytes.count))
    var packed = [UInt8](repeating: 0, count: Int(size))
    let status = compress(&packed, &size, bytes, uLong(bytes.count))
    precondition(status == Z_OK, "zlib packs any bytes into the room that it asked for")
    return Array(packed.prefix(Int(size)))
  }
}

extension Loop {
  /// As APNG and WebP have it, where 0 is for ever.
  var playCount: Int {
    switch self {
    case .once: 1
    case .count(let count): count
    case .forever: 0
    }
  }
}

extension [UInt8] {
  fileprivate mutating func appendChunk(_ type: String, _ data: [UInt8]) {
    let checked = Array(type.utf8) + data
    append(data.count, asBigEndianBytes: 4)
    self += checked
    append(Int(crc32(0, checked, uInt(checked.count))), asBigEndianBytes: 4)
  }
}
