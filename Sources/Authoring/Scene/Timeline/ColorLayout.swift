import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Lays out all the colours that a property takes as numbers of one meaning, so that they can be animated.
///
/// For each appearance that differs: Oklab's three and alpha for each stop, then a gradient's start and end.
struct ColorLayout {
  private let kind: SceneColor.Style.Kind
  private let offsets: [Double]
  private let styles: [SceneColor.Style]
  private let hasDark: Bool

  init(_ colors: [SceneColor]) throws(Diagnostic) {
    hasDark = colors.contains { $0.light != $0.dark }
    styles = colors.map(\.light) + (hasDark ? colors.map(\.dark) : [])
    let kinds: Set<SceneColor.Style.Kind> = Set(styles.map(\.kind)).subtracting([.solid])
    guard kinds.count <= 1 else {
      throw .error("a linear gradient cannot become a radial one", hint: "cross-fade two nodes instead")
    }
    kind = kinds.first ?? .solid
    let counts: Set<Int> = Set(styles.map(\.stops.count)).subtracting([1])
    offsets = Set(counts.flatMap { count in (0..<count).map { Double($0) / Double(count - 1) } } + [0]).sorted()
  }

  private var stride: Int { offsets.count * 4 + (kind == .solid ? 0 : 4) }

  /// The index of each stop's lightness; a, b and alpha follow it.
  var stopIndices: [Int] { (hasDark ? [0, stride] : [0]).flatMap { base in offsets.indices.map { base + $0 * 4 } } }

  func numbers(of color: SceneColor) -> [Double] {
    (hasDark ? [color.light, color.dark] : [color.light]).flatMap { style in
      let stops: [Double] = offsets.flatMap { offset in
        let stop: SIMD4<Double> = style.oklab(at: offset)
        return [stop.x, stop.y, stop.z, stop.w]
      }
      // A solid colour borrows a gradient's ends, so that they do not travel.
      guard let ends: SceneColor.Style = ([style] + styles).first(where: { $0.kind != .solid }) else { return stops }
      return stops + [ends.start.x, ends.start.y, ends.end.x, ends.end.y]
    }
  }

  /// `locate` turns a unit point of the frame into the shape's coordinates.
  func paint(from signals: [Signal], locate: (Vector) -> Vector) -> Paint {
    Paint(
      brush(Array(signals[..<stride]), locate: locate),
      dark: hasDark ? brush(Array(signals[stride...]), locate: locate) : nil)
  }

  private func brush(_ signals: [Signal], locate: (Vector) -> Vector) -> Brush {
    func channels(_ stop: [Signal]) -> RGB {
      RGB { channel in
        Signal.combine(Array(stop[..<3]), detail: 2) {
          let value: Double = Color.channel(channel, ofOklab: SIMD3($0[0], $0[1], $0[2]))
          // The way to Oklab and back is exact only to about a millionth.
          return abs(value - (value * 255).rounded() / 255) < 2e-5 ? (value * 255).rounded() / 255 : value
        }
      }
    }
    guard kind != .solid else { return Brush(.solid(channels(signals)), alpha: signals[3].clamped(to: 0, 1)) }
    var stops = [Gradient.Stop(offset: 0, color: channels(signals), alpha: signals[3].clamped(to: 0, 1))]
    for index in offsets.indices.dropLast() {
      let (low, high): (Double, Double) = (offsets[index], offsets[index + 1])
      for offset in subdivision(from: low, to: high, depth: 0) {
        let amount: Signal = Signal((offset - low) / (high - low))
        let stop: [Signal] = (0..<4).map {
          signals[index * 4 + $0].mixed(with: signals[index * 4 + 4 + $0], by: amount)
        }
        stops.append(Gradient.Stop(offset: offset, color: channels(stop), alpha: stop[3].clamped(to: 0, 1)))
      }
    }
    let ends: [Signal] = Array(signals.suffix(4))
    return Brush(
      .gradient(
        Gradient(
          kind == .radial ? .radial : .linear, start: locate(Vector(ends[0], ends[1])), end: locate(Vector(ends[2], ends[3])),
          stops: stops)))
  }

  /// Players blend stops in sRGB, so stops are added until that is within half a level of blending in Oklab.
  private func subdivision(from low: Double, to high: Double, depth: Int) -> [Double] {
    func rgb(_ style: SceneColor.Style, _ offset: Double) -> SIMD3<Double> {
      let stop: SIMD4<Double> = style.oklab(at: offset)
      let color: Color = Color(oklab: SIMD3(stop.x, stop.y, stop.z), alpha: 1)
      return SIMD3(color.red, color.green, color.blue)
    }
    let isClose: Bool = styles.allSatisfy { style in
      [0.25, 0.5, 0.75].allSatisfy { amount in
        let straight: SIMD3<Double> = rgb(style, low) * (1 - amount) + rgb(style, high) * amount
        let miss: SIMD3<Double> = straight - rgb(style, low + (high - low) * amount)
        return max(miss.max(), -miss.min()) < 0.5 / 255
      }
    }
    if isClose || depth == 8 { return [high] }
    let middle: Double = (low + high) / 2
    return subdivision(from: low, to: middle, depth: depth + 1) + subdivision(from: middle, to: high, depth: depth + 1)
  }
}

extension SceneColor.Style {
  /// Oklab and alpha. A transparent stop takes the hue of its nearest visible one, or fading to it would darken.
  fileprivate func oklab(at offset: Double) -> SIMD4<Double> {
    func stop(_ index: Int) -> SIMD4<Double> {
      let visible: Int? = stops.indices.filter { stops[$0].alpha > 0 }.min { abs($0 - index) < abs($1 - index) }
      return SIMD4(stops[visible ?? index].oklab, stops[index].alpha)
    }
    guard stops.count > 1 else { return stop(0) }
    let position: Double = offset * Double(stops.count - 1)
    let index: Int = min(Int(position), stops.count - 2)
    return stop(index) + (stop(index + 1) - stop(index)) * (position - Double(index))
  }
}
