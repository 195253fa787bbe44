import WhorlMotion

/// An animation taken apart: it waits, and then plays its core from some point on, at some speed.
struct Retiming {
  /// The animation up to the last modifier that really repeats it, or else without any modifiers.
  let core: Animation
  private(set) var wait: Double = 0
  /// How much of its start the core leaves out, in its own seconds.
  private(set) var skipped: Double = 0
  private(set) var speed: Double = 1

  init(of animation: Animation) {
    var core = Animation(animation.base)
    var outer: [Animation.Modifier] = []
    for modifier in animation.modifiers {
      outer.append(modifier)
      // To repeat what never ends changes nothing.
      if case .repeats = modifier, !core.isEndless {
        core.modifiers += outer
        outer = []
      }
    }

    self.core = core
    for modifier in outer { apply(modifier) }
  }

  private mutating func apply(_ modifier: Animation.Modifier) {
    switch modifier {
    case .delay(let seconds):
      wait += seconds
      skipped += max(-wait, 0) * speed
      wait = max(wait, 0)
    case .speed(let factor):
      wait /= factor
      speed *= factor
    case .repeats, .logicallyComplete:
      break
    }
  }
}
