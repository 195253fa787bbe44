import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// How a rectangle's corners are rounded, by SwiftUI's names.
enum CornerStyle: String, CaseIterable {
  case circular, continuous
}

extension AnimatedNode {
  /// A rectangle in the node's `cornerStyle`.
  func rect(size: Vector, cornerRadius: Signal) -> Outline {
    let isContinuous = word(.cornerStyle) == CornerStyle.continuous
    return .roundedRect(size: size, cornerRadius: cornerRadius, isContinuous: isContinuous)
  }
}

extension Outline {
  /// A rectangle around the origin. The radius counts as at most half the shorter side.
  package static func roundedRect(size: Vector, cornerRadius: Signal, isContinuous: Bool) -> Outline {
    guard cornerRadius.constant != 0 else { return .rect(size: size, cornerRadius: 0) }
    let radius = Signal.smaller(cornerRadius, Signal.smaller(size.x, size.y).scaled(by: 0.5))
    guard isContinuous else { return .rect(size: size, cornerRadius: radius) }

    // On a short side, two corners share what there is.
    let easing = size.mapSignals { side in
      .smaller(radius, (side.scaled(by: 0.5) - radius).scaled(by: 1 / ContinuousCorner.extraLength))
    }
    return .linear(in: [size.x, size.y, radius, easing.x, easing.y]) { numbers in
      .continuousRectangle(
        size: Point(numbers[0], numbers[1]), radius: numbers[2], easing: Point(numbers[3], numbers[4]))
    }
  }
}
