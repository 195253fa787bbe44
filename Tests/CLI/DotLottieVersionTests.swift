import Foundation
import Testing

@Suite struct DotLottieVersionTests {
  /// All that the strictest readers of version 1 on iOS need. Decoding fails if a member is missing.
  private struct Manifest: Decodable {
    struct Animation: Decodable {
      let id: String
      let loop: Bool
      let speed: Double
      let themeColor: String
    }

    let version: String
    let author: String
    let generator: String
    let animations: [Animation]
  }

  @Test(.enabled(if: Workspace.needs("unzip")), arguments: [("ring", false), ("pulse", true)])
  func version1HasTheLottieWhereOldPlayersLook(template: String, loops: Bool) throws {
    let space = try Workspace(["t.csv": "name,template\nrow,\(template)\n"])
    for command in ["export \(template)", "batch t.csv"] {
      try space.succeed("whorl \(command) -f lottie,dotlottie --dotlottie-version 1")
    }

    for name in [template, "row"] {
      try space.succeed("whorl validate --strict \(name).lottie && unzip \(name).lottie -d \(name)")
      let manifest = try JSONDecoder().decode(Manifest.self, from: space.data("\(name)/manifest.json"))
      let animation = try #require(manifest.animations.first)
      #expect(manifest.version == "1.0" && animation.loop == loops && animation.speed == 1)
      #expect(try space.data("\(name)/animations/\(animation.id).json") == space.data("\(name).lottie.json"))
    }
  }
}
