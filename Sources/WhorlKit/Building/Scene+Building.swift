internal import WhorlSupport

extension Scene {
  /// What viewers who ask for less motion get.
  public struct ReducedMotion: Sendable {
    let json: JSON

    /// The still picture at the poster time.
    public static let poster: ReducedMotion = ReducedMotion(json: JSON(.string("poster")))
    /// The same motion, as suits a spinner.
    public static let keep: ReducedMotion = ReducedMotion(json: JSON(.string("keep")))
    /// The same timeline, with each hero cross-fading instead of flying.
    public static let crossfade: ReducedMotion = ReducedMotion(
      json: JSON(.object([JSON.Member(crossfadeParameter, JSON(.bool(true)))])))
  }

  static let crossfadeParameter: String = "crossfade"

  /// Builds a scene. Nothing is checked until it is exported or sampled.
  /// - Parameter poster: The time that still viewers show; by default the end, or 0 for a loop.
  public init(
    _ title: String, width: Double, height: Double, description: String? = nil, background: Color? = nil,
    loops: Bool = false,
    poster: Double? = nil, reducedMotion: ReducedMotion = .poster, @ListBuilder<AnyNode> nodes: () -> [AnyNode],
    @ListBuilder<Step> timeline: () -> [Step] = { [] }
  ) {
    let heading: JSON = .object([
      "whorl": 1, "title": .text(title), "description": description.map(Value.text), "size": .point(width, height),
      "background": background.map(Value.color), "loop": .flag(loops), "poster": poster.map(Value.number),
    ])
    self.init(
      .built(
        heading.with("params", JSON(.object([JSON.Member(Scene.crossfadeParameter, JSON(.bool(false)))])))
          .with("reducedMotion", reducedMotion.json).with("nodes", JSON(.array(nodes().map(\.json))))
          .with("timeline", JSON(.array(timeline().map(\.json))))))
  }
}
