import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Writes GIF. Each frame holds only what has changed, and a picture that rests is one long frame.
package enum GIFWriter {
  package static let lossKinds: [Loss.Kind] = [.manyPlays]

  /// Browsers show a frame of under 20 ms for 100 ms.
  private static let needs: Film.Needs = .init(
    defaultFrameRate: 50, clock: .ticks(perSecond: 100, fewest: 2), isOpaque: true)
  /// For a delay and for the number of repeats.
  private static let largestNumber: Int = 0xFFFF
  /// The palette is made from this many frames.
  private static let sampleCount: Int = 12

  /// Throws what `write` would throw before its first frame.
  package static func check(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) {
    _ = try Film(composition, settings: settings, needs: needs)
    _ = try GIFLib.installed.get()
  }

  package static func write(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) -> WrittenFile {
    let film = try Film(composition, settings: settings, needs: needs)
    let library = try GIFLib.installed.get()
    let palette = try palette(for: film)

    let runs = try film.map(film.runs()) { run throws(Diagnostic) in
      var coder = PatchCoder(of: film, palette: palette, library: library)
      var patches: [Patch] = []
      try film.forEachChange(in: run) { frame, area, now, before in
        if let patch = coder.patch(for: frame, changed: area, now: now, before: before) { patches.append(patch) }
      }
      return patches
    }

    var file = header(of: film, palette: palette)
    for (patch, ticks) in Array(runs.joined()).timed(by: film.schedule, most: largestNumber) {
      file += [GIFBlock.extension, GIFBlock.graphicControl, 4, GIFBlock.keepsPictureAndHasTransparency]
      file.append(ticks, asLittleEndianBytes: 2)
      file += [patch.transparentIndex, 0]
      file += patch.bytes
    }
    file.append(GIFBlock.trailer)
    return WrittenFile(bytes: file, losses: Loss.ofPlays(film.loop, beyond: largestNumber + 1, in: "a GIF"))
  }

  /// The scene's own colours, and those that some frames mix of them. Of a frame, only what has changed counts.
  private static func palette(for film: Film) throws(Diagnostic) -> Palette {
    let count = min(sampleCount, film.frameCount)
    let frames = (0..<count).map { $0 * (film.frameCount - 1) / max(count - 1, 1) }
    let halves = [0..<count / 2, count / 2..<count]

    let samples = try film.map(halves, reportsProgress: false) { half throws(Diagnostic) in
      let screen = Screen(of: film)
      var counts = ColorCounts()
      for frame in frames[half] { counts.add(screen.pixels, in: try screen.show(frame)) }
      return (counts: counts, items: frames[half].flatMap(film.items))
    }

    var counts = samples[0].counts
    counts.add(samples[1].counts)
    let items = samples.flatMap(\.items)
    return Palette(for: counts, precision: items.hasShading ? .forShading : .forFile, exact: Set(items.ownColors))
  }

  private static func header(of film: Film, palette: Palette) -> [UInt8] {
    var file = Array("GIF89a".utf8)
    file.append(film.area.width, asLittleEndianBytes: 2)
    file.append(film.area.height, asLittleEndianBytes: 2)
    // The background's index and the pixels' aspect ratio follow, and neither is used.
    file += [GIFBlock.hasTable | GIFBlock.eightBitColors | UInt8(palette.tableBits - 1), 0, 0]
    file += palette.table
    guard film.loop != .once else { return file }

    // The number is that of the repeats after the first play, or 0 for no end.
    file += [GIFBlock.extension, GIFBlock.application, 11] + "NETSCAPE2.0".utf8 + [3, 1]
    file.append(min(max(film.loop.playCount - 1, 0), largestNumber), asLittleEndianBytes: 2)
    return file + [0]
  }
}

/// The codes and flags of a GIF's blocks.
enum GIFBlock {
  static let `extension`: UInt8 = 0x21
  static let image: UInt8 = 0x2C
  static let trailer: UInt8 = 0x3B
  static let graphicControl: UInt8 = 0xF9
  static let application: UInt8 = 0xFF

  static let hasTable: UInt8 = 0x80
  static let eightBitColors: UInt8 = 0x70
  static let tableSizeBits: UInt8 = 0x07
  static let keepsPictureAndHasTransparency: UInt8 = 0x05
}

extension Loss.Kind {
  static let manyPlays: Loss.Kind = .init("A loop count above 65,535", .approximated, hint: "let it loop for ever")
}

extension Loss {
  static func ofPlays(_ loop: Loop, beyond most: Int, in format: String) -> [Loss] {
    loop.playCount > most
      ? [Loss(.manyPlays, message: "\(format) counts only \(most) plays, not \(loop.playCount)")] : []
  }
}
