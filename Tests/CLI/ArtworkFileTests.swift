import Foundation
import Testing

struct ArtworkFileTests {
  private func drawing(_ body: String, root: String = "") -> String {
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9' \(root)>\(body)</svg>"
  }

  /// The one value is longer than the 10 MB that libxml2 allows by default.
  @Test func aLargeImageOfAnotherKindIsPassedOver() throws {
    let image = "<image href='data:image/gif;base64,\(String(repeating: "A", count: 10_500_000))'/>"
    let workspace = try Workspace(["photo.svg": drawing(image + "<circle r='4' fill='#123456'/>")])

    let still = try workspace.succeed("whorl still pop-in --set file=photo.svg -o -")
    #expect(still.output.contains("#123456") && still.findings.map { $0.contains("neither PNG nor JPEG") } == [true])
    #expect(try workspace.succeed("whorl validate photo.svg").output.contains("valid"))
  }

  @Test func tooMuchMarkupIsRefusedForItsSize() throws {
    let workspace = try Workspace(["map.svg": drawing(String(repeating: "<g/>", count: 2_200_000))])
    let run = try workspace.run("whorl still pop-in --set file=map.svg -o -")
    #expect(run.status == 1 && run.errors.contains("over the limit of 8 MiB"))
  }

  @Test(arguments: [("light", "#123456", "#abcdef"), ("dark", "#abcdef", "#123456")])
  func lightDarkGivesBothAppearances(appearance: String, shown: String, hidden: String) throws {
    let stops = "<stop stop-color='red'/><stop offset='1' stop-color='light-dark(#123456, #abcdef)'/>"
    for paint in ["light-dark(#123456, #abcdef)", "url(#g)"] {
      let body = "<linearGradient id='g'>\(stops)</linearGradient><circle r='4' fill='\(paint)'/>"
      let workspace = try Workspace(["a.svg": drawing(body, root: "style='color-scheme: light dark'")])
      let run = try workspace.succeed("whorl still pop-in --set file=a.svg --appearance \(appearance) --strict -o -")
      #expect(run.output.contains(shown) && !run.output.contains(hidden))
    }
  }
}
