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

  /// SwiftUI blends colours with their alpha multiplied in, so a clear one has no hue to pass through. Here a colour keeps
  /// its hue as it becomes clear, and takes its new hue at once as it stops being clear.
  fileprivate func track(_ colors: [ResolvedColor]) -> Track.ID {
    let name = "\(colors.count) colours"
    var target = colors.flatMap { color in
      let oklab = color.oklab
      return [oklab.x, oklab.y, oklab.z, color.alpha]
    }
    guard var start = node.tracks[name].map(Stage.current.journal.target) else { return track(name, target) }

    for first in stride(from: 0, to: target.count, by: Self.numbersPerColor) {
      let alpha = first + Self.numbersPerColor - 1
      if target[alpha] == 0 {
        target[first..<alpha] = start[first..<alpha]
      } else if start[alpha] == 0 {
        start[first..<alpha] = target[first..<alpha]
      }
    }
    _ = withoutAnimation.track(name, start)
    return track(name, target)
  }
}
