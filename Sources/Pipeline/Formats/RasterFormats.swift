import WhorlComposition
import WhorlKeying
import WhorlRaster
import WhorlSupport

// The formats that hold pixels.

extension FileFormat {
  package static let png: FileFormat = .init(
    name: "png",
    ending: ".png",
    wording: Wording("PNG", recognizedAs: "an image"),
    signature: .bytes(RasterValidator.isStillPNG),
    traits: [.binary, .onRequest, .stills, .snippets],
    write: { composition, _, settings throws(Diagnostic) in try PNGWriter.writeStill(composition, settings: settings) },
    validate: { bytes, _ in RasterValidator.checkPNG(bytes) })

  package static let gif: FileFormat = .init(
    name: "gif",
    ending: ".gif",
    wording: Wording("GIF", recognizedAs: "an image"),
    signature: .bytes(RasterValidator.isGIF),
    traits: [.binary, .onRequest, .stills, .snippets, .frameRate],
    lossKinds: GIFWriter.lossKinds,
    check: GIFWriter.check,
    write: { composition, _, settings throws(Diagnostic) in try GIFWriter.write(composition, settings: settings) },
    validate: { bytes, _ in RasterValidator.checkGIF(bytes) })

  package static let apng: FileFormat = .init(
    name: "apng",
    ending: ".apng",
    borrowedEnding: ".png",
    wording: Wording("APNG", oneFile: "an APNG file", recognizedAs: "an image"),
    signature: .bytes(RasterValidator.isAnimatedPNG),
    traits: [.binary, .onRequest, .stills, .snippets, .frameRate],
    write: { composition, _, settings throws(Diagnostic) in try PNGWriter.writeAnimated(composition, settings: settings)
    },
    validate: { bytes, _ in RasterValidator.checkPNG(bytes) })

  package static let webP: FileFormat = .init(
    name: "webp",
    ending: ".webp",
    wording: Wording("WebP", recognizedAs: "an image"),
    signature: .bytes(WebPFile.hasSignature),
    traits: [.binary, .onRequest, .stills, .snippets, .frameRate],
    lossKinds: VideoWriter.webPLossKinds,
    check: VideoWriter.checkWebP,
    write: { composition, _, settings throws(Diagnostic) in try VideoWriter.writeWebP(composition, settings: settings)
    },
    validate: { bytes, _ in RasterValidator.checkWebP(bytes) })

  package static let mp4: FileFormat = .init(
    name: "mp4",
    ending: ".mp4",
    wording: Wording("MP4", oneFile: "an MP4 file", recognizedAs: "a video"),
    signature: .bytes(RasterValidator.isMP4),
    traits: [.binary, .onRequest, .stills, .frameRate],
    check: VideoWriter.checkVideo,
    write: { composition, _, settings throws(Diagnostic) in try VideoWriter.writeMP4(composition, settings: settings) },
    validate: { bytes, _ in RasterValidator.checkMP4(bytes) })

  package static let webM: FileFormat = .init(
    name: "webm",
    ending: ".webm",
    wording: Wording("WebM", recognizedAs: "a video"),
    signature: .bytes(RasterValidator.isWebM),
    traits: [.binary, .onRequest, .stills, .frameRate],
    check: VideoWriter.checkVideo,
    write: { composition, _, settings throws(Diagnostic) in try VideoWriter.writeWebM(composition, settings: settings)
    },
    validate: { bytes, _ in RasterValidator.checkWebM(bytes) })
}
