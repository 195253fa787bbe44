import WhorlMotion
import WhorlScene
import WhorlSceneFile
import WhorlSupport

/// The options that replace something of an input's own.
extension Option {
  static let overrides: [Option] = [
    .loop, .duration, .pause, .poster, .title, .description, .background, .width, .recolor,
  ]

  static let loop: Option = .init(
    name: "loop",
    value: .parsed(placeholder: "forever|once|COUNT|seamless", offering: LoopChoice.words.map(\.key)) {
      text throws(Diagnostic) in _ = try LoopChoice(option: text)
    },
    help: "How often it plays; seamless keeps one period of endless motion")
  static let duration: Option = .init(
    name: "duration", value: .seconds, help: "Cut the motion off there, or run on until then")
  static let pause: Option = .init(name: "pause", value: .seconds, help: "Rest on the last picture before each repeat")
  static let poster: Option = .init(name: "poster", value: .seconds, help: "The moment that still viewers show")
  static let title: Option = .init(name: "title", value: .caption, help: "What screen readers call the picture")
  static let description: Option = .init(name: "description", value: .caption, help: "A longer text for them")
  static let background: Option = .init(
    name: "background",
    value: .parsed(placeholder: "COLOUR") { text throws(Diagnostic) in _ = try SceneColor(option: text) },
    help: "Fill the canvas; none leaves it clear")
  static let width: Option = .init(
    name: "width", value: .number(placeholder: "PX", Overrides.widths), help: "Scale the whole picture to this width")
  static let recolor: Option = .init(
    name: "recolor",
    value: .parsed(placeholder: "FROM=TO") { text throws(Diagnostic) in _ = try Recoloring(option: text) },
    help: "Draw one colour in another; may be repeated")
}

extension Invocation {
  /// Every value has been checked already.
  var overrides: Overrides {
    var overrides = Overrides()
    overrides.loop = text(.loop).flatMap { try? LoopChoice(option: $0) }
    overrides.duration = number(.duration)
    overrides.pause = number(.pause)
    overrides.poster = number(.poster)
    overrides.title = text(.title)
    overrides.description = text(.description)
    overrides.background = text(.background).flatMap { try? SceneColor(option: $0) }
    overrides.width = number(.width)
    overrides.recolorings = words(.recolor).compactMap { try? Recoloring(option: $0.text) }
    return overrides
  }
}

extension Option.Value {
  fileprivate static let seconds: Option.Value = .number(placeholder: "SECONDS", 0...Animation.longestDuration)
  fileprivate static let caption: Option.Value = .parsed(placeholder: "TEXT") { text throws(Diagnostic) in
    try Overrides.check(caption: text)
  }
}

extension LoopChoice {
  fileprivate init(option text: String) throws(Diagnostic) {
    guard let choice = LoopChoice(word: text) ?? Int(text).flatMap(LoopChoice.init(count:)) else {
      throw .error(
        "it is none of the choices",
        hint: "write forever, once, seamless or a count from 1 to \(Self.counts.upperBound)")
    }
    self = choice
  }
}

extension Recoloring {
  fileprivate init(option text: String) throws(Diagnostic) {
    let sides = text.split(separator: "=", maxSplits: 1).map(String.init)
    guard sides.count == 2 else { throw .error("it is not two colours", hint: "write FROM=TO, as in black=.primary") }
    try self.init(from: SceneColor(option: sides[0]), to: SceneColor(option: sides[1]))
  }
}
