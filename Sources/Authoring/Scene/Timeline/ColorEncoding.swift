import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Turns all the colours and gradients that one property takes into numbers of one meaning, and the animated numbers
/// back into a paint. Colours blend in Oklab, as they do in SwiftUI.
///
/// Each stop is four numbers: Oklab's three, and alpha. After the stops of a gradient come its start and its end, as
/// x and y. If any colour differs in the dark appearance, all of that follows a second time for that appearance.
struct ColorEncoding {
  /// Where the numbers of one stop are.
  struct StopIndices {
    let oklab: Range<Int>
    let alpha: Int

    fileprivate init(from first: Int) {
      oklab = first..<first + 3
      alpha = first + 3
    }
  }

  private static let numbersPerStop: Int = 4
  private static let numbersForEnds: Int = 4

  /// The light style of every colour, and the dark ones too if any of them differs.
  private let styles: [SceneColor.Style]
  private let hasDark: Bool
  /// Solid only if all the styles are. Among gradients, a solid colour is a gradient whose stops are all alike.
  private let kind: SceneColor.Style.Kind
  /// Every offset at which any of the styles has a stop, in rising order.
  private let offsets: [Double]
  private let staysLegible: Bool
  private let cache: ColorCache?

  init(_ colors: [SceneColor], cache: ColorCache? = nil) throws(Diagnostic) {
    self.cache = cache
    staysLegible = colors.contains(where: \.staysLegible)
    hasDark = colors.contains { $0.light != $0.dark }
    styles = colors.map(\.light) + (hasDark ? colors.map(\.dark) : [])

    let gradientKinds = Set(styles.map(\.kind)).subtracting([.solid])
    guard gradientKinds.count <= 1 else {
      let names = [(SceneColor.Style.Kind.linear, "a linear"), (.radial, "a radial"), (.angular, "an angular")]
        .filter { gradientKinds.contains($0.0) }.map(\.1)
      throw .error("\(names[0]) gradient cannot become \(names[1]) one", hint: "cross-fade two nodes instead")
    }
    kind = gradientKinds.first ?? .solid
    offsets = Set(styles.flatMap(\.offsets)).sorted()
  }

  private var numbersPerAppearance: Int {
    offsets.count * Self.numbersPerStop + (kind == .solid ? 0 : Self.numbersForEnds)
  }

  /// The stops of both appearances.
  var stopIndices: [StopIndices] {
    stopIndices(from: 0) + (hasDark ? stopIndices(from: numbersPerAppearance) : [])
  }

  private func stopIndices(from first: Int) -> [StopIndices] {
    offsets.indices.map { StopIndices(from: first + $0 * Self.numbersPerStop) }
  }

  // MARK: From a colour to numbers

  func numbers(of color: SceneColor) -> [Double] {
    numbers(of: color.light) + (hasDark ? numbers(of: color.dark) : [])
  }

  private func numbers(of style: SceneColor.Style) -> [Double] {
    var numbers = offsets.flatMap { offset in
      let color = style.color(at: offset)
      return [color.oklab.x, color.oklab.y, color.oklab.z, color.alpha]
    }
    // A solid colour borrows a gradient's ends, so that the ends do not travel.
    if let gradient = style.kind == .solid ? styles.first(where: { $0.kind != .solid }) : style {
      numbers += [gradient.start.x, gradient.start.y, gradient.end.x, gradient.end.y]
    }
    return numbers
  }

  // MARK: From signals to a paint

  /// `locate` turns a unit point of the frame into the shape's coordinates. Only a gradient needs it.
  func paint(from signals: [Signal], locate: (Vector) -> Vector) -> Paint {
    let light = brush(from: signals[..<numbersPerAppearance], locate: locate)
    let dark = hasDark ? brush(from: signals[numbersPerAppearance...], locate: locate) : nil
    return Paint(light, dark: dark, staysLegible: staysLegible)
  }

  private func brush(from signals: ArraySlice<Signal>, locate: (Vector) -> Vector) -> Brush {
    let numbers = Array(signals.prefix(offsets.count * Self.numbersPerStop))
    let stops = cache?.stops(for: numbers, styles: styles, make: makeStops) ?? makeStops(from: numbers)
    guard kind != .solid else { return Brush(.solid(stops[0].color), alpha: stops[0].alpha) }

    let ends = Array(signals.suffix(Self.numbersForEnds))
    let gradient = Gradient(
      kind.ofGradient,
      start: locate(Vector(ends[0], ends[1])),
      end: locate(Vector(ends[2], ends[3])),
      stops: stops)
    return Brush(.gradient(gradient))
  }

  /// The stops that the numbers stand for, with more between them. Players blend stops in sRGB, and the added stops make
  /// that look like blending in Oklab. A solid colour is one stop.
  private func makeStops(from numbers: [Signal]) -> [Gradient.Stop] {
    let colors = stopIndices(from: 0).map { AnimatedColor(oklab: Array(numbers[$0.oklab]), alpha: numbers[$0.alpha]) }
    var stops = [colors[0].stop(at: 0)]
    for index in offsets.indices.dropLast() {
      let low = offsets[index]
      let high = offsets[index + 1]
      for offset in styles.offsetsForBlendingInSRGB(after: low, through: high) {
        let color = colors[index].mixed(with: colors[index + 1], by: (offset - low) / (high - low))
        stops.append(color.stop(at: offset))
      }
    }
    return stops
  }
}

extension SceneColor.Style.Kind {
  fileprivate var ofGradient: Gradient.Kind {
    switch self {
    case .solid, .linear: .linear
    case .radial: .radial
    case .angular: .angular
    }
  }
}

extension SceneColor {
  /// The colour as a paint that never changes. `locate` turns a unit point of the frame into the shape's coordinates.
  func paint(locate: (Vector) -> Vector) throws(Diagnostic) -> Paint {
    if light.kind == .solid && dark.kind == .solid {
      let isAlikeInDark = dark.stops[0] == light.stops[0]
      return Paint(Brush(light.stops[0]), dark: isAlikeInDark ? nil : Brush(dark.stops[0]), staysLegible: staysLegible)
    }
    let encoding = try ColorEncoding([self])
    return encoding.paint(from: encoding.numbers(of: self).map { Signal($0) }, locate: locate)
  }
}
