import WhorlComposition
import WhorlKeying

extension Player {
  static let lottieWebSVG: Player = .init("lottie-web's SVG renderer")
  static let lottieWebCanvas: Player = .init("lottie-web's canvas renderer")
  static let rlottie: Player = .init("rlottie")
  static let thorVG: Player = .init("ThorVG")
  static let lottieIOS: Player = .init("lottie-ios")
  static let lottieAndroid: Player = .init("lottie-android")
}

extension Loss.Kind {
  static let blur: Loss.Kind = .init(
    "Blur", .dropped, in: [.rlottie, .lottieWebCanvas, .lottieIOS, .thorVG],
    hint: "check that the picture also works without the blur")
  static let shadow: Loss.Kind = .init(
    "A shadow", .dropped, in: [.rlottie, .lottieWebCanvas, .thorVG],
    hint: "check that the picture also works without the shadow")
  static let loopCount: Loss.Kind = .init("A loop count", .dropped, hint: "set the count in the player")
  static let nudgedEasing: Loss.Kind = .init(
    "Two easings that lottie-android's cache confuses", .approximated,
    hint: "make the scene's timing curves differ more, or not at all")
}

/// Something about a node that some Lottie player draws differently from the scene.
struct LossRule<Subject>: Sendable {
  let kind: Loss.Kind
  /// Follows the node's name in the warning.
  let message: String
  let applies: @Sendable (Subject) -> Bool
}

extension LossRule<KeyedNode> {
  static let nodeRules: [LossRule] = [
    LossRule(
      kind: Loss.Kind(
        "A group that fades as one picture", .approximated, in: [.lottieWebCanvas, .lottieAndroid],
        hint: "check how it looks where they overlap, or put the opacity on each shape"),
      message: "fades as one picture, but lottie-web's canvas renderer and lottie-android fade its shapes one by one",
      applies: { $0.fadesAsOnePicture }),
    LossRule(
      kind: .blur,
      message:
        "is blurred, but rlottie, lottie-web's canvas renderer and lottie-ios draw it sharp, and ThorVG blurs it less",
      applies: { $0.shape?.blur != nil || $0.blursAsOnePicture }),
    LossRule(
      kind: Loss.Kind(
        "A group or an image that blurs as one picture", .approximated, in: [.lottieWebSVG],
        hint: "check how it looks where its colours meet"),
      message: "blurs as one picture, which lottie-web's SVG renderer makes too light where its colours meet",
      applies: { $0.blursAsOnePicture }),
    LossRule(
      kind: .shadow,
      message: "has a shadow, which rlottie and lottie-web's canvas renderer leave out, and ThorVG blurs differently",
      applies: { if case .shadow = $0.effect { true } else { false } }),
    LossRule(
      kind: Loss.Kind(
        "A luminance mask, or an angular gradient that is not opaque", .dropped,
        in: [.lottieWebCanvas, .rlottie, .lottieIOS, .lottieAndroid], hint: "mask by alpha, or use opaque colours"),
      message:
        "is masked by luminance, as a translucent angular gradient is too. lottie-web's canvas renderer stops at that, "
        + "rlottie weighs the colours differently, and lottie-ios and lottie-android do not weigh them",
      applies: { if case .mask(let mask) = $0.effect { mask.mode.channel == .luminance } else { false } }),
    LossRule(
      kind: Loss.Kind(
        "A group or an image that blends as one picture", .dropped, in: [.lottieWebCanvas],
        hint: "let each shape blend by itself"),
      message: "blends as one picture, which lottie-web's canvas renderer ignores",
      applies: { $0.groupBlend != nil }),
  ]
}

extension LossRule<LossFinder.Context> {
  static let imageRules: [LossRule] = [
    LossRule(
      kind: Loss.Kind("An image that is turned", .approximated, in: [.thorVG], hint: "check its edges"),
      message: "has an image that is turned, which ThorVG shifts by about half a pixel",
      applies: { $0.isTurned })
  ]
}

extension LossRule<Blend> {
  private static let hint: String = "check that the picture also works with normal blending"

  static let blendRules: [LossRule] = [
    LossRule(
      kind: Loss.Kind("The blend mode `screen`", .dropped, in: [.rlottie], hint: hint),
      message: "has the blend mode 'screen', which rlottie ignores",
      applies: { $0 == .screen }),
    LossRule(
      kind: Loss.Kind("The blend mode `multiply`", .dropped, in: [.rlottie, .thorVG], hint: hint),
      message: "has the blend mode 'multiply', which rlottie ignores, and ThorVG lightens where the canvas is clear",
      applies: { $0 == .multiply }),
    LossRule(
      kind: Loss.Kind(
        "The blend modes `overlay`, `darken` and `lighten`", .dropped, in: [.rlottie, .thorVG], hint: hint),
      message: "has a blend mode that rlottie ignores, and that ThorVG may get wrong where the canvas is clear",
      applies: { [.overlay, .darken, .lighten].contains($0) }),
    LossRule(
      kind: Loss.Kind("Any other blend mode", .dropped, in: [.rlottie, .lottieAndroid, .thorVG], hint: hint),
      message: "has a blend mode that rlottie and lottie-android ignore, and that ThorVG may mix differently",
      applies: { ![.normal, .screen, .multiply, .overlay, .darken, .lighten].contains($0) }),
  ]
}

extension LossRule<ShapeInContext> {
  /// In the order in which they are reported.
  static let shapeRules: [LossRule] = [
    LossRule(
      kind: Loss.Kind(
        "Blur between a fill and a stroke of two colours", .approximated, in: [.lottieWebSVG],
        hint: "draw the fill and the stroke as two shapes"),
      message: "has a blur between its fill and its stroke, which lottie-web's SVG renderer makes too light",
      applies: { $0.blursTwoColors }),
    LossRule(
      kind: Loss.Kind(
        "A blend mode through a matte", .dropped, in: [.lottieWebCanvas],
        hint: "give it no blur and only one clip, of one contour and the nonzero rule"),
      message: "blends through a clip that needs a matte, where lottie-web's canvas renderer ignores the blend mode",
      applies: { $0.blendsThroughMatte }),
    LossRule(
      kind: Loss.Kind(
        "A stroke wider than its ellipse or rectangle", .approximated, in: [.rlottie, .thorVG],
        hint: "make the line no wider than the shape, or fill a larger shape instead"),
      message:
        "has a stroke wider than itself, and rlottie and ThorVG may fill or open its middle unlike other players",
      applies: { $0.restsWithStrokeWiderThanItself }),
    LossRule(
      kind: Loss.Kind(
        "A stroke under an uneven scale", .approximated, in: [.rlottie], hint: "change its size instead of its scale"),
      message: "has a stroke that is scaled unevenly, and rlottie gives it one width all round",
      applies: { $0.shape.stroke != nil && $0.context.isScaledUnevenly && !$0.context.isTurned }),
    // ThorVG stretches a stroke along the screen's axes, which are the shape's own only while it is upright.
    LossRule(
      kind: Loss.Kind(
        "A stroke under an uneven scale and a rotation", .approximated, in: [.rlottie, .thorVG],
        hint: "change its size instead of its scale"),
      message:
        "has a stroke that is scaled unevenly and turned, and rlottie gives it one width all round, and ThorVG "
        + "widens the wrong parts",
      applies: { $0.shape.stroke != nil && $0.context.isScaledUnevenly && $0.context.isTurned }),
    LossRule(
      kind: Loss.Kind(
        "A trim that rests at little more than a dot", .dropped, in: [.lottieWebCanvas],
        hint: "show none of the outline, or at least 0.7% of it (0.2% of a ring)"),
      message: "is trimmed to little more than a dot, which lottie-web's canvas renderer does not draw",
      applies: { $0.restsOnTinyTrim }),
    LossRule(
      kind: Loss.Kind(
        "A dot too small to lengthen within the tolerance", .dropped, in: [.rlottie], hint: "draw dots as circles"),
      message: "has a stroke that is only a dot, which rlottie may leave out at this scale and tolerance",
      applies: { $0.hasTinyDot }),
    LossRule(
      kind: Loss.Kind(
        "Dashes", .approximated, in: [.rlottie], hint: "where their places matter, draw each dash as a path"),
      message: "is dashed, and rlottie draws dashes up to 7% too long or short",
      applies: { $0.shape.stroke?.dashes != nil }),
    LossRule(
      kind: Loss.Kind(
        "A dash shorter than 1", .approximated, in: [.lottieAndroid, .rlottie], hint: "draw dots as circles"),
      message: "has a dash shorter than 1, which lottie-android stretches to 1 and rlottie may leave out",
      applies: { $0.hasShortDash }),
  ]
}

extension KeyedNode {
  /// The mode of a node that blends as one picture.
  var groupBlend: Blend? {
    if case .blend(let mode) = effect { mode } else { nil }
  }

  fileprivate var blursAsOnePicture: Bool {
    if case .blur = effect { true } else { false }
  }

  /// Whether the node's opacity is ever anything but 0 or 1. Only composited opacities stay on Lottie's nodes.
  fileprivate var fadesAsOnePicture: Bool {
    guard let opacity else { return false }
    return opacity.keys?.isDiscrete == false || opacity.numbers.contains { $0 != 0 && $0 != 1 }
  }
}
