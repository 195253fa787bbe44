import WhorlComposition
import WhorlGeometry
import WhorlSyntax

/// What some player draws differently from the scene, said once for each node.
struct LottieShortfalls {
  private(set) var warnings: [Diagnostic] = []
  private var known: Set<Diagnostic> = []

  init(of file: KeyedComposition) {
    if case .count(let count) = file.header.loop {
      warnings.append(
        .warning(
          "Lottie has no loop count, so the file holds one of the \(count) loops", hint: "set the count in the player"))
    }
    for node in file.nodes { visit(node, owner: nil, isUneven: false) }
  }

  private mutating func visit(_ node: KeyedNode, owner outer: String?, isUneven: Bool) {
    let owner: String? = node.id ?? outer
    let isUneven: Bool = isUneven || node.scale?.allValues(LottieShortfalls.isEven) == false
    func warn(_ message: String, hint: String) {
      let warning: Diagnostic = .warning("\(owner?.quoted ?? "a node without an id") \(message)", hint: hint)
      if known.insert(warning).inserted { warnings.append(warning) }
    }
    if let opacity: Track = node.opacity,
      opacity.keys?.isDiscrete == false || !opacity.allValues({ $0.first == 0 || $0.first == 1 })
    {
      warn(
        "fades as one picture, but lottie-web's canvas renderer and lottie-android fade its shapes one by one",
        hint: "check how it looks where they overlap, or put the opacity on each shape")
    }
    if let shape: KeyedShape = node.shape {
      if shape.blur != nil {
        warn(
          "is blurred, but rlottie, lottie-web's canvas renderer and lottie-ios draw it sharp, and ThorVG blurs it less",
          hint: "check that the picture also works without the blur")
      }
      if shape.blend != .normal {
        warn(
          "has the blend mode '\(shape.blend.rawValue)', which rlottie ignores"
            + (shape.blend == .multiply ? ", and ThorVG lightens where the canvas is clear" : ""),
          hint: "check that the picture also works with normal blending")
      }
      if shape.stroke != nil && isUneven {
        warn(
          "has a stroke that is scaled unevenly, and rlottie gives it one width all round",
          hint: "change its size instead of its scale")
      }
      if let dashes: [Double] = shape.dashes?.still {
        warn(
          "is dashed, and rlottie draws dashes up to 7% too long or short",
          hint: "where their places matter, draw each dash as a path")
        if stride(from: 0, to: dashes.count, by: 2).contains(where: { dashes[$0] < 1 }) {
          warn(
            "has a dash shorter than 1, which lottie-android stretches to 1 and rlottie may leave out",
            hint: "draw dots as circles")
        }
      }
    }
    for child in node.children { visit(child, owner: owner, isUneven: isUneven) }
  }

  /// Within a hundredth, nobody sees that a stroke has one width all round.
  private static func isEven(_ scale: ArraySlice<Double>) -> Bool {
    let (x, y): (Double, Double) = (abs(scale[scale.startIndex]), abs(scale[scale.startIndex + 1]))
    return abs(x - y) <= max(x, y) / 100
  }
}
