import WhorlGeometry
import WhorlSignal

/// Something done to a layer's content as one picture.
///
/// Switches over effects have no `default`, so a new one does not compile until the frame, keying and each writer
/// handle it. docs/architecture.md lists the other places.
package enum Effect: Animated, Equatable, Sendable {
  case clip(Clip)

  package func mapSignals(_ transform: (Signal) -> Signal) -> Effect {
    switch self {
    case .clip: self
    }
  }
}

/// A path outside which nothing shows.
package struct Clip: Hashable, Sendable {
  package var path: Path
  package var rule: FillRule

  package init(path: Path, rule: FillRule) {
    self.path = path
    self.rule = rule
  }

  package func transformed(by transform: Transform) -> Clip {
    Clip(path: path.transformed(by: transform), rule: rule)
  }
}
