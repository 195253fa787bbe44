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

  /// What follows the name in a file's name, such as `.lottie.json`.
  public var fileEnding: String { fileFormat.ending }
}
