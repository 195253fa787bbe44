import WhorlGeometry
import WhorlSignal

/// Something done to a layer's content as one picture. Under any effect but a clip, the content is drawn on a clear
/// surface, so that nothing in it blends with what is behind the layer.
///
/// Switches over effects have no `default`, so a new one does not compile until the frame, keying and each writer
/// handle it. docs/architecture.md lists the other places.
package enum Effect: Animated, Equatable, Sendable {
  case clip(Clip)
  indirect case mask(Mask)
  /// A Gaussian's σ.
  case blur(Signal)
  indirect case shadow(Shadow)

  /// A Gaussian blur cannot be seen beyond this many times its σ.
  package static let blurReach: Double = 3

  package func mapSignals(_ transform: (Signal) -> Signal) -> Effect {
    switch self {
    case .clip: self
    case .mask(let mask): .mask(Mask(mask.content.mapSignals(transform), mode: mask.mode))
    case .blur(let deviation): .blur(transform(deviation))
    case .shadow(let shadow): .shadow(shadow.mapSignals(transform))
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

/// A second picture, which is not drawn but says how much of the content shows at each point.
package struct Mask: Equatable, Sendable {
  package struct Mode: Hashable, Sendable {
    package var channel: Channel
    /// Whether the content shows where the channel is low, which includes all that the mask leaves clear.
    package var isInverted: Bool

    package init(_ channel: Channel = .alpha, isInverted: Bool = false) {
      self.channel = channel
      self.isInverted = isInverted
    }
  }

  package enum Channel: String, CaseIterable, Sendable {
    case alpha
    /// Alpha times 0.2125 red + 0.7154 green + 0.0721 blue, in sRGB.
    case luminance
  }

  /// In the coordinates of the content that it masks. It holds no id, and inherits no opacity.
  package var content: Layer
  package var mode: Mode

  package init(_ content: Layer, mode: Mode = Mode()) {
    self.content = content
    self.mode = mode
  }
}

/// A copy of the content's alpha in one colour, blurred and shifted, which is drawn beneath the content.
package struct Shadow: Animated, Equatable, Sendable {
  /// Never a gradient.
  package var paint: Paint
  /// A Gaussian's σ.
  package var blur: Signal
  package var offset: Vector

  package init(paint: Paint, blur: Signal, offset: Vector) {
    self.paint = paint
    self.blur = blur
    self.offset = offset
  }

  package func mapSignals(_ transform: (Signal) -> Signal) -> Shadow {
    Shadow(paint: paint.mapSignals(transform), blur: transform(blur), offset: offset.mapSignals(transform))
  }
}
