/// Some of the programs that play Whorl's formats: those that a finding concerns, or those that a file is judged for.
package struct Players: OptionSet, Hashable, Sendable {
  package let rawValue: UInt16

  package init(rawValue: UInt16) {
    self.rawValue = rawValue
  }

  /// Its SVG renderer and its canvas renderer.
  package static let lottieWeb: Players = .init(rawValue: 1 << 0)
  package static let rlottie: Players = .init(rawValue: 1 << 1)
  /// Also the dotLottie players, which draw with ThorVG.
  package static let thorVG: Players = .init(rawValue: 1 << 2)
  package static let lottieIOS: Players = .init(rawValue: 1 << 3)
  package static let lottieAndroid: Players = .init(rawValue: 1 << 4)
  package static let chromium: Players = .init(rawValue: 1 << 5)
  package static let firefox: Players = .init(rawValue: 1 << 6)
  /// Safari's engine.
  package static let webKit: Players = .init(rawValue: 1 << 7)

  /// Every player of Lottie.
  package static let lottie: Players = [.lottieWeb, .rlottie, .thorVG, .lottieIOS, .lottieAndroid]
  /// Every player of SVG.
  package static let browsers: Players = [.chromium, .firefox, .webKit]
  package static let all: Players = [.lottie, .browsers]
}

// MARK: Names

extension Players {
  private static let byName: KeyValuePairs<String, Players> = [
    "lottie-web": .lottieWeb, "rlottie": .rlottie, "thorvg": .thorVG, "lottie-ios": .lottieIOS,
    "lottie-android": .lottieAndroid, "chromium": .chromium, "firefox": .firefox, "webkit": .webKit,
  ]

  /// Words that people use for a player, and that are too far from its name for `Suggestion` to find it.
  private static let nicknames: [String: String] = [
    "web": "lottie-web", "telegram": "rlottie", "dotlottie": "thorvg", "ios": "lottie-ios",
    "android": "lottie-android", "chrome": "chromium", "edge": "chromium", "safari": "webkit",
  ]

  /// What `--players` calls each of these players.
  package var names: [String] { Self.byName.filter { contains($0.value) }.map(\.key) }

  /// Each of these players alone.
  package var members: [Players] { Self.byName.map(\.value).filter { contains($0) } }

  /// Reads names in any letter case, with commas or spaces between them.
  package init(namedIn list: String) throws(Diagnostic) {
    self = []
    for word in list.split(whereSeparator: { $0 == "," || $0.isWhitespace }) {
      let name = word.lowercased()
      guard let player = Self.byName.first(where: { $0.key == name })?.value else {
        let hint = Suggestion.hint(for: Self.nicknames[name] ?? name, among: Self.all.names)
        throw .error("unknown player \(word.quoted)", hint: hint)
      }
      formUnion(player)
    }
    if isEmpty { throw .error("no player is named", hint: Suggestion.hint(for: "", among: Self.all.names)) }
  }
}
