import Testing
import WhorlLottie
import WhorlSupport

/// Which players a fault concerns, and whether it can show. `Tests/Players/test_lottie_findings.py` plays such faults.
@Suite struct PlayerFindingTests {
  private static let triangle: String =
    #"{"c":true,"v":[[0,0],[9,0],[9,9]],"i":[[0,0],[0,0],[0,0]],"o":[[0,0],[0,0],[0,0]]}"#
  private static let zero: String = #"{"a":0,"k":0}"#
  private static let outline: String = #""p":{"a":0,"k":[0,0]},"s":{"a":0,"k":[60,60]}"#
  private static let paint: String = #""c":{"a":0,"k":[1,0,0]},"o":{"a":0,"k":100}"#

  private static let ellipse: String = #"{"ty":"el",\#(outline)}"#
  private static let reversed: String = #"{"d":3,"ty":"el",\#(outline)}"#
  private static let fill: String = #"{"ty":"fl",\#(paint)}"#
  private static let openPath: String = path(triangle.replacing("true", with: "false"))

  private static func path(_ value: String) -> String { #"{"ty":"sh","ks":{"k":\#(value)}}"# }

  private static func trim(mode: Int = 1) -> String {
    #"{"ty":"tm","s":\#(zero),"e":{"a":0,"k":50},"o":\#(zero),"m":\#(mode)}"#
  }

  private static func stroke(_ members: String = #""lc":2"#) -> String {
    #"{"ty":"st",\#(paint),"w":{"a":0,"k":6},"lj":2,\#(members)}"#
  }

  private static func dashed(length: Double, cap: Int = 2, gapName: String = "g") -> String {
    stroke(#""lc":\#(cap),"d":[{"n":"d","nm":"a","v":{"k":\#(length)}},{"n":"\#(gapName)","nm":"b","v":{"k":15}}]"#)
  }

  private static func star(_ members: String) -> String {
    let numbers = ["pt", "r", "or", "os", "ir", "is"].map { #""\#($0)":{"k":5}"# }.joined(separator: ",")
    return #"{"ty":"sr",\#(members)"p":{"k":[0,0]},\#(numbers)}"#
  }

  private static func group(_ items: String) -> String { #"{"ty":"gr","it":[\#(items),{"ty":"tr","o":{"k":100}}]}"# }

  private static func masks(_ modes: String..., isMarked: Bool = true) -> String {
    let list = modes.map { #"{"mode":"\#($0)","pt":{"k":\#(triangle)},"o":{"k":100},"x":\#(zero)}"# }
    return #""hasMask":\#(isMarked),"masksProperties":[\#(list.joined(separator: ","))],"#
  }

  /// A property that is eased from one value to another, over the frames.
  private static func eased(_ from: String, _ to: String, y: (Double, Double), frames: (Int, Int)) -> String {
    let handles = #""o":{"x":0.33,"y":\#(y.0)},"i":{"x":0.62,"y":\#(y.1)}"#
    return #"{"k":[{"t":\#(frames.0),"s":[\#(from)],\#(handles)},{"t":\#(frames.1),"s":[\#(to)]}]}"#
  }

  private static func file(
    shapes: [String] = [ellipse, fill], transform: String = "", layer: String = "", version: String = "5.7.0"
  ) -> String {
    #"""
    {"v":"\#(version)","fr":30,"ip":0,"op":30,"w":100,"h":100,"layers":[{"ddd":0,"ty":4,"ip":0,"op":30,"st":0,\#(layer)
    "ks":{\#(transform)},"shapes":[\#(shapes.joined(separator: ","))]}]}
    """#
  }

  private static let gradientOfKindThree: String =
    #"{"ty":"gf","t":3,"o":{"k":100},"s":{"k":[0,0]},"e":{"k":[9,9]},"g":{"p":1,"k":{"k":[0,1,0,0]}}}"#
  private static let byteFill: String = fill.replacing("[1,0,0]", with: "[255,128,0]")

  /// Each is a file, and the players of all its errors.
  static let errors: [(String, Players)] = [
    (file(transform: #""rx":\#(zero)"#), [.lottieWeb, .rlottie]),
    (file(transform: #""rz":\#(zero)"#), .rlottie),
    (file(transform: #""rx":\#(zero),"ry":\#(zero),"rz":\#(zero),"or":{"k":[0,0,0]}"#), .rlottie),
    (file(layer: masks("a", isMarked: false)), [.lottieWeb, .rlottie]),
    (file(layer: masks("a").replacing(#","x":\#(zero)"#, with: "")), .lottieWeb),
    (file(layer: masks("a").replacing(#""mode":"a","#, with: "")), .rlottie),
    (file(shapes: [star(""), fill]), .lottie),
    (file(shapes: [star(#""sy":3,"#), fill]), .lottie),
    (file(shapes: [ellipse, trim(mode: 0), stroke()]), [.rlottie, .lottieIOS, .lottieAndroid]),
    (file(shapes: [ellipse, gradientOfKindThree]), .lottieIOS),
    (file(shapes: [ellipse, dashed(length: 5, gapName: "gap")]), .lottieIOS),
    (file(shapes: [ellipse, #"{"ty":"mm"}"#, fill]), .lottieIOS),
    (file(shapes: [path(#"[{"t":0,"s":[\#(triangle)]}]"#), fill]), .rlottie),
    (file(transform: #""o":{"k":[{"t":0,"s":[50],"h":1}]}"#), .lottieWeb),
    (file(transform: #""o":{"k":[{"t":0,"s":[50]}]}"#), [.lottieWeb, .rlottie]),
    (file(shapes: [reversed, trim(), stroke()]), .rlottie),
    (file(shapes: [group(reversed), trim(), stroke()]), .rlottie),
    (file(shapes: [reversed, dashed(length: 5)]), .rlottie),
    (file(shapes: [reversed, ellipse, fill]), .rlottie),
    (file(shapes: [openPath, stroke(#""ml":4"#)]), [.rlottie, .lottieAndroid]),
    (file(shapes: [group(ellipse + "," + stroke(#""ml":4"#)), trim()]), [.rlottie, .lottieAndroid]),
    (file(transform: #""o":"# + eased("0", "99.4", y: (0, 1.14), frames: (0, 25))), .rlottie),
    (file(transform: #""o":"# + eased("0", "100", y: (-0.5, 1), frames: (0, 1))), .lottieWeb),
    (file(transform: #""o":"# + eased("0", "100", y: (-0.5, 1), frames: (0, 20))), [.lottieWeb, .rlottie]),
    (file(shapes: [ellipse, byteFill]), [.lottieWeb, .rlottie, .thorVG]),
    (file(shapes: [ellipse, byteFill], version: "4.0.0"), [.rlottie, .thorVG]),
    (file().replacing(#""w":100"#, with: #""w":100.5"#), .rlottie),
  ]

  /// Each is a file, and the players of its one warning.
  static let warnings: [(String, Players)] = [
    (file(layer: masks("n")), .rlottie),
    (file(layer: masks()), .rlottie),
    (file(layer: masks("l")), .rlottie),
    (file(shapes: [ellipse, dashed(length: 0)]), .rlottie),
    (file(shapes: [ellipse, stroke()], transform: #""s":{"k":[25,100]}"#), .rlottie),
    (
      file(shapes: [group(ellipse + "," + stroke())], transform: #""s":{"k":[25,100]},"r":{"k":45}"#),
      [.rlottie, .thorVG]
    ),
    (
      file(
        transform: #""a":"# + eased("0,0", "80,0", y: (0.165, 1), frames: (0, 29))
          + #","p":"# + eased("-2000,0", "2000,0", y: (0.167, 1), frames: (0, 29))),
      [.rlottie, .thorVG]
    ),
  ]

  static let harmless: [String] = [
    file(layer: masks("n", "a")),
    file(layer: masks("n", isMarked: false)),
    file(transform: #""p":{"s":true,"x":\#(zero),"y":\#(zero)},"rz":\#(zero)"#),
    file(shapes: [star(#""sy":1,"#), fill]),
    file(shapes: [ellipse, dashed(length: 0, cap: 1)]),
    file(shapes: [path(#"[{"t":0,"s":[\#(triangle)],"h":1}]"#), fill]),
    file(shapes: [reversed, fill]),
    file(shapes: [reversed, stroke()]),
    file(shapes: [reversed, ellipse, fill.replacing(#""fl","#, with: #""fl","r":2,"#)]),
    file(shapes: [group(reversed + "," + fill), group(ellipse + "," + trim())]),
    file(shapes: [ellipse, path(triangle), stroke(#""ml":4"#)]),
    file(transform: #""o":"# + eased("0", "99.4", y: (0, 1.14), frames: (0, 6))),
    file(transform: #""o":"# + eased("0", "100", y: (-1, 2), frames: (40, 60))),
  ]

  @Test(arguments: errors) func error(file: String, players: Players) {
    let errors = LottieValidator.check(Array(file.utf8)).filter { $0.severity == .error }
    #expect(Players(errors.map(\.players)).names == players.names, "\(errors)")
  }

  @Test(arguments: warnings) func warning(file: String, players: Players) {
    let findings = LottieValidator.check(Array(file.utf8))
    #expect(findings.map(\.severity) == [.warning], "\(findings)")
    #expect(findings.map(\.players.names) == [players.names])
  }

  @Test(arguments: harmless) func noFinding(file: String) {
    #expect(LottieValidator.check(Array(file.utf8)) == [])
  }
}
