import WhorlComposition
import WhorlSupport

/// Recognises files of pictures and video, and checks that their parts are whole. It decodes no pixels.
package enum RasterValidator {
  // MARK: PNG

  package static func isStillPNG(_ file: [UInt8]) -> Bool {
    file.starts(with: PNGFile.signature) && !isAnimatedPNG(file)
  }

  /// An APNG announces its frames before its first pixels.
  package static func isAnimatedPNG(_ file: [UInt8]) -> Bool {
    guard file.starts(with: PNGFile.signature), let pixels = file.firstRange(of: "IDAT".utf8) else { return false }
    return file[..<pixels.lowerBound].firstRange(of: "acTL".utf8) != nil
  }

  package static func checkPNG(_ file: [UInt8]) -> [Diagnostic] {
    do { _ = try PNGFile.checkedSize(of: file) } catch { return [error] }
    return []
  }

  // MARK: GIF

  /// The signature and the description of the canvas, whose flags are the third byte from its end.
  private static let gifHeaderSize: Int = 13
  /// An image's place and size, and then its flags.
  private static let gifDescriptorSize: Int = 9

  package static func isGIF(_ file: [UInt8]) -> Bool {
    file.starts(with: "GIF87a".utf8) || file.starts(with: "GIF89a".utf8)
  }

  package static func checkGIF(_ file: [UInt8]) -> [Diagnostic] {
    var rest = file[...]
    func take(_ count: Int) -> ArraySlice<UInt8> {
      defer { rest = rest.dropFirst(count) }
      return rest.prefix(count)
    }
    func skipTable(flags: UInt8?) {
      guard let flags, flags & GIFBlock.hasTable != 0 else { return }
      _ = take(3 << (1 + Int(flags & GIFBlock.tableSizeBits)))
    }

    skipTable(flags: take(gifHeaderSize).dropLast(2).last)
    var delays: [Int] = []
    var imageCount = 0
    while let block = rest.popFirst(), block != GIFBlock.trailer {
      if block == GIFBlock.image {
        imageCount += 1
        skipTable(flags: take(gifDescriptorSize).last)
        _ = take(1)
      } else if block != GIFBlock.extension {
        return [damaged("byte \(rest.startIndex - 1) starts no block")]
      } else if rest.popFirst() == GIFBlock.graphicControl {
        delays.append(rest.dropFirst(2).prefix(2).littleEndianNumber)
      }
      while let length = rest.popFirst(), length > 0 { _ = take(Int(length)) }
      if rest.isEmpty { return [cutShort] }
    }

    guard imageCount > 0 else { return [damaged("it has no picture")] }
    guard imageCount > 1 && delays.contains(where: { $0 < 2 }) else { return [] }
    return [
      .warning(
        "a frame lasts under 20 ms, and browsers show such a frame for 100", hint: "use at most 50 frames a second")
    ]
  }

  // MARK: WebP and video

  package static func checkWebP(_ file: [UInt8]) -> [Diagnostic] {
    guard let chunks = WebPFile.chunks(in: file) else { return [cutShort] }
    return chunks.contains { ["VP8 ", "VP8L", "ANMF"].contains($0.type) } ? [] : [damaged("it has no picture")]
  }

  package static func isMP4(_ file: [UInt8]) -> Bool { file.dropFirst(4).starts(with: "ftyp".utf8) }

  /// An MP4 is a row of boxes that each start with their size and their type.
  package static func checkMP4(_ file: [UInt8]) -> [Diagnostic] {
    var rest = file[...]
    var types: Set<String> = []
    while !rest.isEmpty {
      // A size of 0 runs to the end of the file, and one of 1 stands for a longer size after the type.
      let stated = rest.prefix(4).bigEndianNumber
      let size = stated == 0 ? rest.count : stated == 1 ? rest.dropFirst(8).prefix(8).bigEndianNumber : stated
      guard size >= 8 && size <= rest.count else { return [cutShort] }
      types.insert(String(decoding: rest.dropFirst(4).prefix(4), as: UTF8.self))
      rest = rest.dropFirst(size)
    }
    return types.isSuperset(of: ["moov", "mdat"]) ? [] : [damaged("it lacks its index or its pictures")]
  }

  private static let webMSignature: [UInt8] = [0x1A, 0x45, 0xDF, 0xA3]

  package static func isWebM(_ file: [UInt8]) -> Bool { file.starts(with: webMSignature) }

  /// A WebM is a header and a segment. Each has an id of four bytes, and a size whose leading zeros tell its length.
  package static func checkWebM(_ file: [UInt8]) -> [Diagnostic] {
    var rest = file[...]
    for _ in ["header", "segment"] {
      rest = rest.dropFirst(webMSignature.count)
      guard let first = rest.first, first != 0 else { return [cutShort] }
      let length = first.leadingZeroBitCount + 1
      let allOnes = 1 << (7 * length) - 1
      let size = rest.prefix(length).bigEndianNumber & allOnes

      // A live recording does not know its size.
      if size == allOnes { return [] }
      guard length + size <= rest.count else { return [cutShort] }
      rest = rest.dropFirst(length + size)
    }
    return []
  }

  private static let cutShort: Diagnostic = damaged("it is cut short")

  private static func damaged(_ fault: String) -> Diagnostic {
    .error("the file is damaged: \(fault)", hint: "save or download it again")
  }
}
