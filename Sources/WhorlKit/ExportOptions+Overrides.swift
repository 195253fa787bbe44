internal import WhorlComposition
internal import WhorlMotion
internal import WhorlScene
internal import WhorlSceneFile
internal import WhorlSupport

extension ExportOptions {
  /// What the options put in place of the scene's own, if it is in range.
  func overrides() throws(Diagnostic) -> Overrides {
    let seconds = 0...WhorlMotion.Animation.longestDuration
    for caption in [title, description] { try Overrides.check(caption: caption ?? "") }

    var overrides = Overrides()
    overrides.loop = try loop?.choice()
    overrides.duration = try Self.checked(duration, "duration", in: seconds)
    overrides.pause = try Self.checked(pause, "pause", in: seconds)
    overrides.poster = try Self.checked(poster, "poster", in: seconds)
    overrides.width = try Self.checked(width, "width", in: Overrides.widths)
    overrides.title = title
    overrides.description = description
    if let background { overrides.background = try SceneColor(json: background.json) }

    // Sorting makes two spellings of one colour give the same file in every run.
    for (original, replacement) in recoloring.sorted(by: { $0.key.spelling < $1.key.spelling }) {
      overrides.recolorings.append(
        try Recoloring(from: SceneColor(json: original.json), to: SceneColor(json: replacement.json)))
    }
    return overrides
  }

  private static func checked(
    _ number: Double?, _ name: String, in range: ClosedRange<Double>
  ) throws(Diagnostic) -> Double? {
    guard let number, !range.contains(number) else { return number }
    throw .error(
      "\(name) \(number.plain) is out of range", hint: "use \(range.lowerBound.plain) to \(range.upperBound.plain)")
  }
}

extension ExportOptions.Loop {
  fileprivate func choice() throws(Diagnostic) -> LoopChoice {
    switch self {
    case .once: return .plays(.once)
    case .forever: return .plays(.forever)
    case .seamless: return .seamless
    case .count(let count):
      if let choice = LoopChoice(count: count) { return choice }
      throw .error("the loop count \(count) is out of range", hint: "use 1 to \(LoopChoice.counts.upperBound)")
    }
  }
}

extension Color: Hashable {
  /// Colours are equal if they are spelled alike.
  public static func == (a: Color, b: Color) -> Bool { a.spelling == b.spelling }

  public func hash(into hasher: inout Hasher) { hasher.combine(spelling) }

  fileprivate var spelling: String { json.spelling }
}

extension JSON {
  fileprivate var spelling: String {
    switch value {
    case .array(let items): "[\(items.map(\.spelling).joined(separator: ","))]"
    case .object(let members): "{\(members.map { $0.key + ":" + $0.value.spelling }.joined(separator: ","))}"
    case .string(let text): text
    case .null, .bool, .number: summary
    }
  }
}
