import WhorlComposition
import WhorlKeying
import WhorlSupport
import WhorlSystem

/// Writes MP4, WebM and WebP, by piping frames to ffmpeg.
package enum VideoWriter {
  package static let webPLossKinds: [Loss.Kind] = [.manyPlays]

  /// A thread draws no more than this many bytes of frames before they are handed over.
  private static let bytesPerRun: Int = 16 << 20
  private static let mostWebPPlays: Int = 0xFFFF
  /// Browsers show a frame of 10 ms or less for 100 ms.
  private static let fastestWebP: Double = 90
  private static let videoNeeds: Film.Needs = .init(defaultFrameRate: 60, clock: .frames, repeatsFrames: true)

  /// The colours are converted by BT.709's matrix, and marked as that with sRGB's curve, so that no player has to guess.
  private static let toVideoColors: String = """
    scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int+bitexact,\
    setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv
    """
  private static let colorTags: [String] = [
    "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range", "tv",
  ]

  /// Throws what writing a video would throw before its first frame.
  package static func checkVideo(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) {
    _ = try Film(composition, settings: settings, needs: videoNeeds)
    _ = try ffmpeg(for: "video")
  }

  /// Likewise for a WebP.
  package static func checkWebP(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) {
    _ = try webPFilm(of: composition, settings: settings)
    _ = try ffmpeg(for: "WebP")
  }

  /// H.264 in yuv420p, with its index first so that it can play as it loads.
  package static func writeMP4(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) -> WrittenFile {
    var needs = videoNeeds
    needs.isOpaque = true
    let film = try Film(composition, settings: settings, needs: needs)

    let encoder = [
      "-c:v", "libx264", "-pix_fmt", "yuv420p", "-crf", "18", "-tune", "animation", "-movflags", "+faststart",
    ]
    return WrittenFile(bytes: try encode(film, as: "MP4", videoConversion(of: film) + encoder + ["-f", "mp4"]))
  }

  /// VP9, with alpha unless the scene has an opaque background.
  package static func writeWebM(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) -> WrittenFile
  {
    let film = try Film(composition, settings: settings, needs: videoNeeds)

    let pixelFormat = composition.background == nil ? "yuva420p" : "yuv420p"
    let encoder = [
      "-c:v", "libvpx-vp9", "-pix_fmt", pixelFormat, "-crf", "24", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1",
    ]
    return WrittenFile(bytes: try encode(film, as: "WebM", videoConversion(of: film) + encoder + ["-f", "webm"]))
  }

  /// Lossless, with alpha.
  package static func writeWebP(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) -> WrittenFile
  {
    let film = try webPFilm(of: composition, settings: settings)

    let encoder = ["-c:v", "libwebp_anim", "-pix_fmt", "bgra", "-lossless", "1", "-quality", "50", "-f", "webp"]
    var file = try encode(film, as: "WebP", encoder)
    WebPFile.setTiming(
      of: &file, plays: min(film.loop.playCount, mostWebPPlays),
      milliseconds: Int((composition.metadata.duration * 1000).rounded()))
    return WrittenFile(bytes: file, losses: Loss.ofPlays(film.loop, beyond: mostWebPPlays, in: "a WebP"))
  }

  private static func webPFilm(of composition: Composition, settings: ExportSettings) throws(Diagnostic) -> Film {
    var settings = settings
    settings.frameRate = settings.frameRate.map { min($0, fastestWebP) }
    return try Film(composition, settings: settings, needs: Film.Needs(defaultFrameRate: 50, clock: .frames))
  }

  private static func ffmpeg(for format: String) throws(Diagnostic) -> Program {
    try Program("ffmpeg", neededBy: format, debianPackage: "ffmpeg", homebrewPackage: "ffmpeg")
  }

  /// Video keeps one colour for each 2 × 2 pixels, so an odd side gets its last row or column twice.
  private static func videoConversion(of film: Film) -> [String] {
    let extra = (right: film.area.width % 2, bottom: film.area.height % 2)
    let toEvenSides = """
      format=gbrap,pad=iw+\(extra.right):ih+\(extra.bottom),\
      fillborders=right=\(extra.right):bottom=\(extra.bottom):mode=smear,
      """
    return ["-vf", (extra == (0, 0) ? "" : toEvenSides) + toVideoColors] + colorTags
  }

  private static func encode(_ film: Film, as format: String, _ output: [String]) throws(Diagnostic) -> [UInt8] {
    let ffmpeg = try ffmpeg(for: format)
    let input = [
      "-f", "rawvideo", "-pix_fmt", "rgba", "-video_size", "\(film.area.width)x\(film.area.height)",
      "-framerate", film.frameRate.plain, "-i", "pipe:0",
    ]
    // An encoder's bytes depend on its number of threads, and it would write its version and a random id.
    let reproducible = ["-threads", "4", "-fflags", "+bitexact", "-flags:v", "+bitexact", "-map_metadata", "-1"]

    return try ffmpeg.run { path in
      ["-nostdin", "-loglevel", "error"] + input + reproducible + output + ["file:" + path]
    } input: { feed throws(Diagnostic) in
      var waiting = film.runs(ofAtMost: bytesPerRun / film.bytesPerFrame)[...]
      while !waiting.isEmpty {
        let runs = Array(waiting.prefix(film.threadCount))
        waiting = waiting.dropFirst(runs.count)
        for frame in try film.map(runs, { run throws(Diagnostic) in try frames(in: run, of: film) }).joined() {
          try feed(UnsafeRawBufferPointer(frame.all))
        }
      }
    }
  }

  /// The frames in the order of bytes that ffmpeg calls `rgba`. One that has not changed is there again.
  private static func frames(in run: Range<Int>, of film: Film) throws(Diagnostic) -> [Pixels] {
    let screen = Screen(of: film)
    var frames: [Pixels] = []
    for number in run {
      let changed = try screen.show(number)
      if changed.isEmpty, let last = frames.last {
        frames.append(last)
        continue
      }

      let frame = frames.last.map(Pixels.init(copying:)) ?? Pixels(film.area)
      for y in changed.rows {
        let row = frame.row(y, changed.columns)
        for (index, pixel) in screen.pixels.row(y, changed.columns).enumerated() {
          row[index] = unsafeBitCast(pixel.straightRGBA, to: Pixel.self)
        }
      }
      frames.append(frame)
    }
    return frames
  }
}
