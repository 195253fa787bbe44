import WhorlKeying

// SVG often has an attribute for each component of a track, so it asks about them one by one.

extension Track {
  /// Whether the two components are always equal.
  var isUniform: Bool { still[0] == still[1] && allValues { $0.first == $0.last } }

  /// Whether a number jumps between 0 and 1, and does nothing else.
  var isSwitch: Bool { keys?.isDiscrete == true && numbers.allSatisfy { $0 == 0 || $0 == 1 } }

  func isAlways(_ value: Double, in component: Int) -> Bool {
    still[component] == value && !moves(in: component..<component + 1)
  }

  /// The track, or only its still value if these components never change.
  func stilled(unlessMovingIn components: Range<Int>) -> Track {
    moves(in: components) ? self : Track(still: still, decimals: decimals)
  }

  private func moves(in components: Range<Int>) -> Bool {
    isAnimated && !allValues { value in components.allSatisfy { value[value.startIndex + $0] == still[$0] } }
  }
}
