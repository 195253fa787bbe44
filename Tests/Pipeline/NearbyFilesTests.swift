import Foundation
import Testing
import WhorlComposition
import WhorlScene
import WhorlSupport

@testable import WhorlPipeline

/// What a reader can reach. The input is `own/input.json`, and `own-not/secret` lies outside its folder.
final class NearbyFilesTests {
  private let root: String = FileManager.default.temporaryDirectory.appendingPathComponent("whorl-\(UUID())").path
  private var input: String { root + "/own/input.json" }

  init() throws {
    let files = FileManager.default
    for folder in ["own/images", "own-not"] {
      try files.createDirectory(atPath: "\(root)/\(folder)", withIntermediateDirectories: true)
    }
    for (path, text) in ["own/input.json": "{}", "own/images/a.png": "image", "own-not/secret": "secret"] {
      try text.write(toFile: "\(root)/\(path)", atomically: false, encoding: .utf8)
    }
    for (link, target) in ["own/inward": "images/a.png", "own/outward": "../own-not", "alias": "own"] {
      try files.createSymbolicLink(atPath: "\(root)/\(link)", withDestinationPath: target)
    }
    try #require(mkfifo(root + "/own/pipe", 0o600) == 0)
  }

  deinit { try? FileManager.default.removeItem(atPath: root) }

  @Test(arguments: ["images/a.png", "./images//a.png", "inward"])
  func aFileUnderTheFolderIsReadAndCountsAsAnInput(path: String) throws {
    for folder in ["own", "alias"] {
      let files = NearbyFiles(besideFileAt: "\(root)/\(folder)/input.json")
      #expect(try files.read(path) == Array("image".utf8))
      #expect(files.paths == ["\(root)/\(folder)/\(path)"])
    }
  }

  @Test(arguments: [
    ("../own-not/secret", "outside the input's folder"), ("ROOT/own/images/a.png", "outside the input's folder"),
    ("outward/secret", "a link leads out"), ("file:images/a.png", "never loads an address"),
    ("//images/a.png", "never loads an address"), ("pipe", "not an ordinary file"), ("images", "not an ordinary file"),
    ("", "not a file's name"), ("images/a.png\0", "not a file's name"), ("gone.png", "does not exist"),
  ])
  func anyOtherPathIsRefused(path: String, words: String) {
    let refusal = #expect(throws: Diagnostic.self) {
      try NearbyFiles(besideFileAt: input).read(path.replacing("ROOT", with: root))
    }
    #expect(refusal?.message.contains(words) == true && refusal?.file == nil)
  }

  @Test func aMissingFileIsStillWatchedFor() {
    let files = NearbyFiles(besideFileAt: input)
    #expect((try? files.read("gone.png")) == nil && files.paths == [root + "/own/gone.png"])
  }

  @Test func aStreamHasNoFolder() {
    for path in [nil, root + "/own/pipe"] {
      let refusal = #expect(throws: Diagnostic.self) { try NearbyFiles(besideFileAt: path).read("images/a.png") }
      #expect(refusal?.message.contains("the input has no folder") == true)
    }
  }

  @Test func theSizeLimitIsForAllTheFilesTogether() throws {
    let file = try #require(FileHandle(forWritingAtPath: root + "/own/images/a.png"))
    try file.truncate(atOffset: UInt64(NearbyFiles.sizeLimit / 2 + 1))
    let files = NearbyFiles(besideFileAt: input)
    #expect(try files.read("images/a.png").count == files.read("images/a.png").count)

    let refusal = #expect(throws: Diagnostic.self) { try files.read("inward") }
    #expect(refusal?.message.contains("over the limit") == true)
  }

  @Test func aMissingFamilyIsSetInTheBuiltInFace() throws {
    let surroundings = Surroundings(withInstalledFontsAnd: NearbyFiles(besideFileAt: nil).read)
    let letter = try surroundings.lettering("H", FontRequest(family: "No Such Family"))
    #expect(!letter.isFamilyFound && letter.ink != .fill)
    #expect((0.4...1).contains(letter.advance) && (-1...(-0.5)).contains(letter.path.bounds.min.y))
  }
}
