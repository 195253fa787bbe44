import WhorlComposition
import WhorlSignal

/// Takes weighted averages of numbers, points and solid paints. Each list to be mixed has one value for each weight.
struct Mixer {
  /// The weights add up to 1.
  let weights: [Signal]

  /// The sum is taken as differences from the first value, so that values that are all alike mix to a constant.
  func mix(_ values: [Signal]) -> Signal {
    var sum = values[0]
    for (value, weight) in zip(values, weights).dropFirst() {
      sum = sum + (value - values[0]) * weight
    }
    return sum
  }

  func mix(_ points: [Vector]) -> Vector {
    Vector(mix(points.map(\.x)), mix(points.map(\.y)))
  }

  /// A paint that is missing counts as transparent, in the colour of the first that is not.
  func mix(_ paints: [Paint?]) -> Paint? {
    guard let first = paints.compactMap({ $0 }).first else { return nil }

    func brush(for appearance: Appearance) -> Brush {
      let color = mix(paints.compactMap { ($0 ?? first)[appearance].solidColor })
      let alpha = mix(paints.map { $0?[appearance].alpha ?? 0 })
      return Brush(.solid(color), alpha: alpha.clamped(to: 0, 1))
    }
    let hasDark = paints.contains { $0?.dark != nil }
    let staysLegible = paints.contains { $0?.staysLegible == true }
    return Paint(brush(for: .light), dark: hasDark ? brush(for: .dark) : nil, staysLegible: staysLegible)
  }

  /// Colours mix in Oklab. If they are all alike, they are spared the rounding errors of the way there and back.
  private func mix(_ colors: [RGB]) -> RGB {
    let areAlike = colors.allSatisfy { color in
      zip(color.channels, colors[0].channels).allSatisfy { ($0 - $1).constant == 0 }
    }
    guard !areAlike else { return colors[0] }

    let oklabs = colors.map(\.oklab)
    return RGB(oklab: oklabs[0].indices.map { axis in mix(oklabs.map { $0[axis] }) })
  }
}

extension Brush {
  /// Nil for a gradient.
  var solidColor: RGB? {
    if case .solid(let color) = ink { color } else { nil }
  }
}
