/// Its corners are circular in either style.
public nonisolated struct UnevenRoundedRectangle: _BasicShape {
  public typealias Side = AnimatablePair<CGFloat, CGFloat>

  /// The radii on the leading side and on the trailing one, each from top to bottom.
  public var animatableData: AnimatablePair<Side, Side>

  public init(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
  ) {
    animatableData = AnimatablePair(
      Side(topLeadingRadius, bottomLeadingRadius), Side(topTrailingRadius, bottomTrailingRadius))
  }

  public func path(in rect: CGRect) -> Path {
    let (leading, trailing) = (animatableData.first, animatableData.second)
    let radii = [trailing.second, leading.second, leading.first, trailing.first]
    let corners = [UnitPoint.bottomTrailing, .bottomLeading, .topLeading, .topTrailing].map { $0.point(in: rect) }

    return Path { path in
      path.move(to: UnitPoint.trailing.point(in: rect))
      for (index, radius) in radii.enumerated() {
        let fitting = min(radius, rect.width / 2, rect.height / 2)
        path.addArc(tangent1End: corners[index], tangent2End: corners[(index + 1) % corners.count], radius: fitting)
      }
      path.closeSubpath()
    }
  }
}

extension Shape where Self == UnevenRoundedRectangle {
  public static func rect(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
  ) -> Self {
    Self(
      topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
      bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius)
  }
}
