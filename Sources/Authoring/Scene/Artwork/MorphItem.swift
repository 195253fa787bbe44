import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// One thing that a picture paints, taken out of its groups.
struct MorphItem {
  /// Which picture it is from.
  let picture: Int
  let layer: Layer
  /// From the coordinates of the layer's parent to the picture's.
  let outer: Transform
  /// That of the groups around it.
  let opacity: Double
  /// In the picture's coordinates.
  let clips: [Clip]
  /// In the picture's coordinates; nil for what can only fade, since it has a motion of its own or a clip other than an
  /// upright rectangle cuts it.
  let path: Path?
  let bounds: Rect
  /// What its clips leave of its bounds with the stroke.
  let visibleBounds: Rect

  /// From the shape's coordinates to the picture's.
  var transform: Transform { outer * layer.transform(at: 0) }

  /// In paint order.
  static func items(of root: Layer, picture: Int) -> [MorphItem] {
    var items: [MorphItem] = []
    func visit(_ layer: Layer, outer: Transform, opacity: Double, clips: [Clip]) {
      let own: Transform = outer * layer.transform(at: 0)
      let moves: Bool =
        layer.position.isAnimated || layer.rotation.isAnimated || layer.scale.isAnimated || layer.anchor.isAnimated
        || layer.opacity.isAnimated
      guard moves || layer.shape != nil else {
        let all: [Clip] = clips + (layer.clip.map { [Clip(path: $0.path.transformed(by: own), rule: $0.rule)] } ?? [])
        let fade: Double = opacity * layer.opacity.value(at: 0)
        for child in layer.children { visit(child, outer: own, opacity: fade, clips: all) }
        return
      }
      var (path, cutting, visible): (Path?, [Clip], Rect) = (nil, clips, .empty)
      if !moves, let shape: Shape = layer.shape, case .path(let outline) = shape.outline, own.inverse != nil {
        let placed: Path = outline.transformed(by: own)
        let pen: Double = shape.stroke == nil ? 0 : shape.lineWidth.peak * own.meanScale / 2
        let ink: Rect = placed.bounds.outset(by: Point(pen, pen))
        cutting = clips.filter { !$0.spares(ink) }
        visible = cutting.reduce(ink) { $0.intersection($1.path.bounds) }
        if cutting.allSatisfy({ $0.rectangle != nil }) && !visible.isEmpty { path = placed }
      }
      items.append(
        MorphItem(
          picture: picture, layer: layer, outer: outer, opacity: opacity, clips: cutting, path: path,
          bounds: path?.bounds ?? .empty, visibleBounds: visible))
    }
    visit(root, outer: .identity, opacity: 1, clips: [])
    return items
  }

  /// Lines up the pictures' items into strands that turn into one another, at most one item from each picture.
  /// The strands keep every picture's paint order, so that nothing changes depth as a morph starts or ends.
  static func strands(of pictures: [[MorphItem]]) -> [[MorphItem]] {
    pictures.dropFirst().reduce(pictures[0].map { [$0] }) { strands, items in
      let (old, new): ([Likeness], [Likeness]) = (strands.map { Likeness($0[$0.count - 1]) }, items.map(Likeness.init))
      // The best total for the strands from i on and the items from j on, as in a longest common subsequence.
      let width: Int = new.count + 1
      var best: [Double] = Array(repeating: 0, count: (old.count + 1) * width)
      for i in old.indices.reversed() {
        for j in new.indices.reversed() {
          let cell: Int = i * width + j
          best[cell] = max(best[cell + 1], best[cell + width], best[cell + width + 1] + old[i].gain(with: new[j]))
        }
      }
      var (result, i, j): ([[MorphItem]], Int, Int) = ([], 0, 0)
      while i < old.count && j < new.count {
        let cell: Int = i * width + j
        if best[cell] == best[cell + width] {
          result.append(strands[i])
          i += 1
        } else if best[cell] == best[cell + 1] {
          result.append([items[j]])
          j += 1
        } else {
          result.append(strands[i] + [items[j]])
          (i, j) = (i + 1, j + 1)
        }
      }
      return result + strands[i...] + items[j...].map { [$0] }
    }
  }
}

/// What decides whether two shapes should turn into one another.
private struct Likeness {
  let bounds: Rect
  let isFilled: Bool
  let color: SIMD3<Double>

  init(_ item: MorphItem) {
    (bounds, isFilled) = (item.bounds, item.layer.shape?.fill != nil)
    let channels: [Signal] =
      switch (item.layer.shape?.fill ?? item.layer.shape?.stroke)?.light.ink {
      case .solid(let color): color.channels
      case .gradient(let gradient): gradient.stops[0].color.channels
      case nil: [0, 0, 0]
      }
    color = SIMD3(channels.prefix(3).map { $0.value(at: 0) })
  }

  /// Large shapes count most, and more so the less they must travel and change. Negative where they cannot pair.
  func gain(with other: Likeness) -> Double {
    guard !bounds.isEmpty && !other.bounds.isEmpty else { return -1 }
    let size: Double = min(bounds.size.length, other.bounds.size.length) + 1e-6
    let travel: Double = (bounds.min - other.bounds.min).length + (bounds.max - other.bounds.max).length
    let tint: SIMD3<Double> = color - other.color
    return size / (1 + travel / size + (tint * tint).sum()) * (isFilled == other.isFilled ? 1 : 0.1)
  }
}

extension Clip {
  /// Nil unless it is an upright rectangle.
  fileprivate var rectangle: Rect? {
    guard path.contours.count == 1 && path.contours[0].points.count <= 16 else { return nil }
    let (own, points): (Rect, Set<Point>) = (path.bounds, Set(path.contours[0].points))
    return points == Set(own.corners) ? own : nil
  }

  /// Whether it is an upright rectangle around `box`, give or take an editor's rounding.
  func spares(_ box: Rect) -> Bool {
    guard let own: Rect = rectangle else { return false }
    return own.outset(by: own.size * 1e-3).holds(box)
  }
}
