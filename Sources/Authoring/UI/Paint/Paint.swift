import WhorlGeometry
import WhorlRecording

typealias Paint = _Paint

/// A shape style in plain numbers.
public struct _Paint {
  enum Kind { case solid, linear, radial, angular }

  var kind: Kind
  /// What `RecordedPaint.Kind` says for the kind.
  var geometry: [Double]
  var offsets: [Double]
  var colors: [ResolvedColor]

  func faded(by opacity: Double) -> Paint {
    var faded = self
    faded.colors = colors.map { $0.opacity(opacity) }
    return faded
  }

  func recorded(at site: Site) -> RecordedPaint {
    let recordedKind: RecordedPaint.Kind =
      switch kind {
      case .solid: .solid
      case .linear: .linear(site.track("linear gradient", geometry))
      case .radial: .radial(site.track("radial gradient", geometry))
      case .angular: .angular(site.track("angular gradient", geometry))
      }
    return RecordedPaint(recordedKind, offsets: offsets, colors: site.track(colors))
  }
}

extension Paint {
  init(_ color: ResolvedColor) { self.init(kind: .solid, geometry: [], offsets: [0], colors: [color]) }
}

extension Site {
  /// Oklab's three numbers, and alpha.
  private static let numbersPerColor: Int = 4

  func track(_ color: Color) -> Track.ID { track([color.resolved(in: environment)]) }

  /// SwiftUI blends colours with their alpha multiplied in, so a clear one has no hue to pass through. Here a clear stop
  /// borrows the hue of its nearest neighbour, and a paint that is clear all over that of the one it fades from or to.
  fileprivate func track(_ colors: [ResolvedColor]) -> Track.ID {
    let name = "\(colors.count) colours"
    let visible = colors.indices.filter { colors[$0].alpha > 0 }
    let target = colors.indices.flatMap { index in
      let oklab = colors[visible.min { abs($0 - index) < abs($1 - index) } ?? index].oklab
      return [oklab.x, oklab.y, oklab.z, colors[index].alpha]
    }
    guard let last = node.tracks[name].map(Stage.current.journal.target) else { return track(name, target) }

    if visible.isEmpty { return track(name, Self.cleared(last)) }
    if last == Self.cleared(last) { _ = withoutAnimation.track(name, Self.cleared(target)) }
    return track(name, target)
  }

  private static func cleared(_ numbers: [Double]) -> [Double] {
    numbers.enumerated().map { index, number in (index + 1).isMultiple(of: numbersPerColor) ? 0 : number }
  }
}
