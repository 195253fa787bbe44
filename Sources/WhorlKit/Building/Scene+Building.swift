internal import WhorlSupport

extension Scene {
  /// What viewers who ask for less motion get.
  public struct ReducedMotion: Sendable {
    /// The scene file's `reducedMotion`.
    let json: JSON

    /// The still picture at the poster time.
    public static let poster: ReducedMotion = .init(json: JSON(.string("poster")))
    /// The same motion, as suits a spinner.
    public static let keep: ReducedMotion = .init(json: JSON(.string("keep")))
    /// The same timeline, with each hero cross-fading instead of flying.
    public static let crossfade: ReducedMotion = .init(json: .object([crossfadeParameter: true]))
  }

  /// The one parameter of a built scene. Each ``Hero`` cross-fades if it is true.
  static let crossfadeParameter: String = "crossfade"

  /// Builds a scene. Nothing is checked until it is exported or sampled.
  ///
  /// - Parameters:
  ///   - title: What screen readers call the picture.
  ///   - width: The canvas's width.
  ///   - height: The canvas's height.
  ///   - description: A longer text for screen readers.
  ///   - background: What fills the canvas. Without one, the canvas is transparent.
  ///   - loops: Whether the timeline starts again when it ends.
  ///   - duration: Where the motion is cut off, or until when it runs on; by default until everything rests.
  ///   - poster: The time that still viewers show; by default the end, or 0 for a loop, if something shows then.
  ///   - reducedMotion: What viewers who ask for less motion get.
  ///   - nodes: What is drawn, from back to front.
  ///   - timeline: The steps that change the nodes.
  public init(
    _ title: String, width: Double, height: Double, description: String? = nil, background: Color? = nil,
    loops: Bool = false, duration: Double?, poster: Double? = nil, reducedMotion: ReducedMotion = .poster,
    @ListBuilder<AnyNode> nodes: () -> [AnyNode], @ListBuilder<Step> timeline: () -> [Step] = { [] }
  ) {
    let file = JSON.object([
      "whorl": 1,
      "title": .text(title),
      "description": description.map(Value.text),
      "size": .point(width, height),
      "background": background.map(Value.color),
      "loop": .flag(loops),
      "duration": duration.map(Value.number),
      "poster": poster.map(Value.number),
    ])
    .with("params", .object([Self.crossfadeParameter: false]))
    .with("reducedMotion", reducedMotion.json)
    .with("nodes", .list(nodes().map(\.json)))
    .with("timeline", .list(timeline().map(\.json)))

    self.init(.built(file))
  }

  /// Builds a scene that lasts until everything rests.
  public init(
    _ title: String, width: Double, height: Double, description: String? = nil, background: Color? = nil,
    loops: Bool = false, poster: Double? = nil, reducedMotion: ReducedMotion = .poster,
    @ListBuilder<AnyNode> nodes: () -> [AnyNode], @ListBuilder<Step> timeline: () -> [Step] = { [] }
  ) {
    self.init(
      title, width: width, height: height, description: description, background: background, loops: loops,
      duration: nil, poster: poster, reducedMotion: reducedMotion, nodes: nodes, timeline: timeline)
  }
}
