internal import WhorlSupport

extension Issue {
  /// A program that plays Lottie or SVG.
  public struct Player: Hashable, Sendable, CaseIterable, CustomStringConvertible {
    let member: Players

    /// lottie-web, with its SVG renderer and its canvas renderer.
    public static let lottieWeb: Player = .init(member: .lottieWeb)
    /// rlottie, which also plays Telegram's stickers.
    public static let rlottie: Player = .init(member: .rlottie)
    /// ThorVG, and the dotLottie players, which draw with it.
    public static let thorVG: Player = .init(member: .thorVG)
    /// lottie-ios.
    public static let lottieIOS: Player = .init(member: .lottieIOS)
    /// lottie-android.
    public static let lottieAndroid: Player = .init(member: .lottieAndroid)
    /// Chromium, as a player of SVG.
    public static let chromium: Player = .init(member: .chromium)
    /// Firefox, as a player of SVG.
    public static let firefox: Player = .init(member: .firefox)
    /// WebKit and Safari, as players of SVG.
    public static let webKit: Player = .init(member: .webKit)

    /// Every player that Whorl knows.
    public static var allCases: [Player] { Players.all.members.map(Player.init) }

    /// What `whorl validate --players` calls the player, such as `lottie-web`.
    public var description: String { member.names.joined() }
  }
}
