/// One curve for each easing, so that all the values which follow an easing share its fit.
package final class CurveTable {
  private var curves: [Easing: Curve] = [:]

  package init() {}

  package func curve(for easing: Easing) -> Curve {
    guard !easing.isLinear else { return .linear }
    let curve = curves[easing] ?? Curve(easing)
    curves[easing] = curve
    return curve
  }
}
