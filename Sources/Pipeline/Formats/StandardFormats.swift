import WhorlComposition
import WhorlKeyframes
import WhorlLottie
import WhorlSVG
import WhorlScene
import WhorlSupport

extension FormatTable {
  /// Every format that Whorl knows, starting with the default. To add one, describe it below or in
  /// `RasterFormats.swift`, and list it here.
  package static let standard: FormatTable = .init([
    .svg, .keyframes, .lottie, .dotLottie, .tgs, .png, .gif, .apng, .webP, .mp4, .webM,
  ])
}

extension FileFormat {
  package static let svg: FileFormat = .init(
    name: "svg",
    ending: ".svg",
    wording: Wording("SVG", oneFile: "an SVG file") { path, pathForShell in
      let target = ["png", "pdf"].first { path.lowercased().hasSuffix(".\($0)") }
      return target.map { "rsvg-convert -f \($0) -o \(pathForShell) FILE.svg" }
    },
    signature: .markup,
    traits: [
      .bothAppearances, .reducedMotion, .artwork, .playsInPreview, .snippets, .interactive, .idPrefix, .stills,
      .relativeTolerance,
    ],
    lossKinds: SVGWriter.lossKinds,
    players: .browsers,
    read: { bytes, _ throws(Diagnostic) in try AnimatedSVG.read(bytes, typesetter: ArtworkTypesetter()) },
    write: { composition, reducedMotion, settings throws(Diagnostic) in
      try SVGWriter.write(composition, reducedMotion: reducedMotion, settings: settings)
    },
    validate: { bytes, author in author == .whorl ? SVGValidator.checkOwn(bytes) : SVGValidator.check(bytes) })

  package static let keyframes: FileFormat = .init(
    name: "keyframes",
    ending: ".keyframes.json",
    wording: Wording("keyframe JSON", heading: "Keyframes", kind: "keyframe file", oneFile: "a keyframe file"),
    signature: .jsonMember(key: "format", value: "whorl.keyframes"),
    traits: [.linear],
    read: { bytes, _ throws(Diagnostic) in try KeyframeFile.read(savedAs: bytes) },
    write: { composition, _, settings throws(Diagnostic) in
      try KeyframesWriter.write(composition, settings: settings)
    },
    validate: KeyframeFile.validate(_:by:))

  package static let lottie: FileFormat = .init(
    name: "lottie",
    ending: ".lottie.json",
    wording: Wording("Lottie"),
    signature: .jsonKey(usual: "layers", others: ["fr"]),
    traits: [.relativeTolerance],
    lossKinds: LottieWriter.lossKinds,
    players: .lottie,
    read: LottieReader.read(json:in:),
    write: { composition, _, settings throws(Diagnostic) in
      try LottieWriter.write(composition, settings: settings)
    },
    validate: { bytes, _ in LottieValidator.check(bytes) })

  package static let dotLottie: FileFormat = .init(
    name: "dotlottie",
    ending: ".lottie",
    wording: Wording("dotLottie", recognizedAs: "an archive"),
    signature: .bytes(ZipArchive.isArchive),
    traits: [.binary, .relativeTolerance],
    lossKinds: LottieWriter.lossKinds,
    players: .lottie,
    read: LottieReader.read(archive:in:),
    write: { composition, _, settings throws(Diagnostic) in
      try DotLottieWriter.write(composition, settings: settings)
    },
    validate: { bytes, _ in LottieValidator.checkArchive(bytes) },
    haveSameContents: ZipArchive.haveSameEntries)

  package static let tgs: FileFormat = .init(
    name: "tgs",
    ending: ".tgs",
    wording: Wording("TGS", kind: "Telegram sticker", oneFile: "a Telegram sticker", recognizedAs: "compressed JSON"),
    signature: .bytes(StickerValidator.isSticker),
    traits: [.binary, .onRequest, .relativeTolerance],
    lossKinds: StickerWriter.lossKinds,
    players: .rlottie,
    read: LottieReader.read(sticker:in:),
    write: { composition, _, settings throws(Diagnostic) in
      try StickerWriter.write(composition, settings: settings)
    },
    validate: { bytes, _ in StickerValidator.check(bytes) },
    haveSameContents: Gzip.haveSameContents)
}

extension KeyframeFile {
  /// Reads a file as any editor may have saved it: in any encoding that a scene may have, and with comments.
  fileprivate static func read(savedAs bytes: [UInt8]) throws(Diagnostic) -> ReadFile {
    let text = try DecodedText(bytes)
    var file = ReadFile(composition: try composition(from: JSON(utf8: text.utf8, dialect: .relaxed)))
    if let note = encodingAdvice(for: bytes, as: .note) ?? text.note { file.diagnostics.append(note) }
    return file
  }

  /// Validation is stricter than reading, because other programs read these files with an ordinary JSON parser.
  fileprivate static func validate(_ bytes: [UInt8], by author: FileFormat.Author) -> [Diagnostic] {
    guard author == .anyone else { return check(bytes, findsMisspellings: false) }

    do {
      let text = try DecodedText(bytes)
      if let warning = encodingAdvice(for: bytes, as: .warning) { return [warning] + check(text.utf8) }
      return [text.note].compactMap(\.self) + check(bytes)
    } catch {
      return [error]
    }
  }

  private static func encodingAdvice(for bytes: [UInt8], as severity: Diagnostic.Severity) -> Diagnostic? {
    // JSON starts with ASCII. A byte-order mark does not, and UTF-16 and UTF-32 have a zero in the first two bytes.
    guard let first = bytes.first, !Unicode.ASCII.isASCII(first) || bytes.prefix(2).contains(0) else { return nil }
    return Diagnostic(
      severity,
      "the file starts with a byte-order mark or is not UTF-8, so Whorl reads it but strict JSON readers do not",
      at: SourceLocation(line: 1), hint: "save it as UTF-8 without a byte-order mark")
  }
}

extension ZipArchive {
  /// Compares names and unpacked bytes, since zlib and zlib-ng pack the same entries differently. The order counts,
  /// because lottie-android plays whichever JSON entry comes last.
  fileprivate static func haveSameEntries(_ first: [UInt8], _ second: [UInt8]) -> Bool {
    guard let firstEntries = try? read(first), let secondEntries = try? read(second) else { return false }
    return firstEntries.elementsEqual(secondEntries) { $0.name == $1.name && $0.bytes == $1.bytes }
  }
}
