import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal
import WhorlSupport

/// What some player draws differently from the scene, said once for each node.
struct LottieShortfalls {
  private(set) var warnings: [Diagnostic] = []
  private let paths: [RoundedPath]
  private var known: Set<Diagnostic> = []

  init(of file: KeyedComposition) {
    paths = file.paths
    if case .count(let count) = file.metadata.loop {
      warnings.append(
        .warning(
          "Lottie has no loop count, so the file holds one of the \(count) loops", hint: "set the count in the player"))
    }
    for node in file.nodes { visit(node, owner: nil, isUneven: false, scale: 1, clips: []) }
  }

  /// `scale` is that of the node's parent at the poster, and `clips` are those that a blend mode has to pass.
  private mutating func visit(
    _ node: KeyedNode, owner outer: String?, isUneven: Bool, scale: Double, clips: [(path: Int, rule: FillRule)]
  ) {
    let clips: [(path: Int, rule: FillRule)] = node.opacity != nil ? [] : node.clip.map { clips + [$0] } ?? clips
    let scale: Double = scale * (node.scale.map { max(abs($0.still[0]), abs($0.still[1])) } ?? 1)
    let owner: String? = node.id ?? outer
    let isUneven: Bool = isUneven || node.scale.map(LottieShortfalls.staysEven) == false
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
        if let fill: KeyedPaint = shape.fill, let stroke: KeyedPaint = shape.stroke, fill.color != stroke.color {
          warn(
            "has a blur between its fill and its stroke, which lottie-web's SVG renderer makes too light",
            hint: "draw the fill and the stroke as two shapes")
        }
      }
      if shape.blend != .normal {
        warn(
          "has the blend mode '\(shape.blend.rawValue)', which rlottie ignores"
            + (shape.blend == .multiply ? ", and ThorVG lightens where the canvas is clear" : ""),
          hint: "check that the picture also works with normal blending")
        if !clips.isEmpty && (clips.count > 1 || shape.blur != nil || !LottieStack.isMask(clips[0], among: paths)) {
          warn(
            "blends through a clip that needs a matte, where lottie-web's canvas renderer ignores the blend mode",
            hint: "give it no blur and only one clip, of one contour and the nonzero rule")
        }
      }
      if shape.stroke != nil && restsOverfilled(shape, scale: scale) {
        warn(
          "has a stroke wider than itself, and rlottie and ThorVG may fill or open its middle unlike other players",
          hint: "make the line no wider than the shape, or fill a larger shape instead")
      }
      if shape.stroke != nil && isUneven {
        warn(
          "has a stroke that is scaled unevenly, and rlottie gives it one width all round",
          hint: "change its size instead of its scale")
      }
      if shape.stroke != nil && shape.cap != .butt {
        if restsOnLostTrim(shape) {
          warn(
            "is trimmed to little more than a dot, which lottie-web's canvas renderer does not draw",
            hint: "show none of the outline, or at least 0.7% of it (0.2% of a ring)")
        }
        if hasLostDot(shape, scale: scale) {
          warn(
            "has a stroke that is only a dot, which rlottie may leave out at this scale and tolerance",
            hint: "draw dots as circles")
        }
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
    for child in node.children { visit(child, owner: owner, isUneven: isUneven, scale: scale, clips: clips) }
  }

  /// Whether the stroke's inner edge has passed the middle by a pixel, at the poster or while nothing about it moves.
  private func restsOverfilled(_ shape: KeyedShape, scale: Double) -> Bool {
    let size: Track
    switch shape.outline {
    case .ellipse(let track), .rect(let track, _): size = track
    case .path: return false
    }
    let width: Track = shape.lineWidth ?? Track(still: [1], decimals: 0)
    func isOverfilled(_ size: [Double], _ width: [Double]) -> Bool {
      min(size[0], size[1]) > 0 && (width[0] - max(size[0], size[1])) * scale >= 1
    }
    if isOverfilled(size.still, width.still) { return true }
    let times: [Double] = ([0] + [size, width].flatMap { $0.keys?.keys.map(\.time) ?? [] }).sorted()
    return zip(times, times.dropFirst() + [.infinity]).contains { start, end in
      let later: Double = min((start + end) / 2, start + 1)
      let (sides, line): ([Double], [Double]) = (size.value(at: start), width.value(at: start))
      return end - start > 1 / LottieClock.rate && isOverfilled(sides, line) && sides == size.value(at: later)
        && line == width.value(at: later)
    }
  }

  private func hasLostDot(_ shape: KeyedShape, scale: Double) -> Bool {
    // What has shrunk to under a pixel is not missed.
    guard case .path(let track) = shape.outline, (shape.lineWidth?.still[0] ?? 1) * scale >= 1 else { return false }
    return paths[Int(track.still[0])].path.contours.contains {
      !$0.isClosed && $0.points.count > 1 && $0.isWithin(LottieDots.visibleLength / 2 / scale)
    }
  }

  /// lottie-web measures a segment in 149 steps, and takes a trim that ends in the first of them for one of no length.
  private func restsOnLostTrim(_ shape: KeyedShape) -> Bool {
    guard shape.isTrimmed else { return false }
    let steps: Double = 149
    func isLost(_ start: Double, _ end: Double) -> Bool {
      guard end > start && end - start < 1 / steps else { return false }
      var lengths: [Double] = [1, 1, 1, 1]
      if case .path(let track) = shape.outline {
        lengths = paths[Int(track.still[0])].path.contours.flatMap(\.segments).map(\.length)
      }
      let total: Double = lengths.reduce(0, +)
      var before: Double = 0
      return lengths.contains { length in
        defer { before += length }
        return start * total >= before && end * total < before + length / steps
      }
    }
    func last(_ track: Track?) -> Double? { track.map { $0.keys?.values.last ?? $0.still[0] } }
    let start: Double = last(shape.trimStart) ?? 0
    if isLost(start, last(shape.trimEnd) ?? 1) { return true }
    guard shape.trimStart?.isAnimated != true, let keys: Keys = shape.trimEnd?.keys else { return false }
    return keys.keys.indices.dropLast().contains { index in
      // A key holds for a moment on the way to a jump.
      (keys.keys[index].departure == .hold || keys.isFlat(after: index))
        && keys.keys[index + 1].time - keys.keys[index].time > 1 / LottieClock.rate && isLost(start, keys.values[index])
    }
  }

  /// A flip is even at both ends, and flat between them.
  private static func staysEven(_ scale: Track) -> Bool {
    guard scale.allValues(isEven) else { return false }
    guard let keys: Keys = scale.keys else { return true }
    return keys.keys.indices.dropLast().allSatisfy { index in
      keys.keys[index].departure == .hold || keys.keys[index].time == keys.keys[index + 1].time
        || keys.values[2 * index..<2 * index + 4].reduce(1, *) >= 0
    }
  }

  /// Within a hundredth, nobody sees that a stroke has one width all round.
  private static func isEven(_ scale: ArraySlice<Double>) -> Bool {
    let (x, y): (Double, Double) = (abs(scale[scale.startIndex]), abs(scale[scale.startIndex + 1]))
    return abs(x - y) <= max(x, y) / 100
  }
}
