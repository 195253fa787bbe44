internal import WhorlPipeline

/// A kind of file that Whorl writes.
public struct Format: Hashable, Sendable {
  let fileFormat: FileFormat

  /// An animated SVG, which needs no script.
  public static let svg: Format = .init(fileFormat: .svg)
  /// Whorl's own keyframe JSON, for players of your own.
  public static let keyframes: Format = .init(fileFormat: .keyframes)
  /// Lottie JSON.
  public static let lottie: Format = .init(fileFormat: .lottie)
  /// A dotLottie archive.
  public static let dotLottie: Format = .init(fileFormat: .dotLottie)
  /// An animated sticker for Telegram. The export throws if the scene breaks Telegram's rules.
  public static let tgs: Format = .init(fileFormat: .tgs)
  /// A PNG of the poster, or of ``ExportOptions/stillTime``. This and the formats below need the Cairo library.
  public static let png: Format = .init(fileFormat: .png)
  /// An animated GIF, which also needs giflib.
  public static let gif: Format = .init(fileFormat: .gif)
  /// An animated PNG.
  public static let apng: Format = .init(fileFormat: .apng)
  /// An animated WebP. This and the formats below also need the program ffmpeg.
  public static let webP: Format = .init(fileFormat: .webP)
  /// An MP4 video in H.264.
  public static let mp4: Format = .init(fileFormat: .mp4)
  /// A WebM video in VP9.
  public static let webM: Format = .init(fileFormat: .webM)

  /// What follows the name in a file's name, such as `.lottie.json`.
  public var fileEnding: String { fileFormat.ending }
}
