import WhorlRecording

public enum BlendMode: String, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, difference, exclusion, hue, saturation, color, luminosity
  case colorDodge = "color-dodge"
  case colorBurn = "color-burn"
  case softLight = "soft-light"
  case hardLight = "hard-light"
  case destinationOut
  case sourceAtop, destinationOver, plusDarker, plusLighter

  /// The mode that is drawn, which for those that CSS lacks is the one most like them.
  fileprivate var drawn: BlendMode {
    switch self {
    case .plusLighter: .screen
    case .plusDarker: .multiply
    case .sourceAtop, .destinationOver: .normal
    default: self
    }
  }
}

/// Colours always blend in sRGB.
public enum ColorRenderingMode: Sendable { case nonLinear, linear, extendedLinear }

extension View {
  public func opacity(_ opacity: Double) -> some View {
    drawing { drawing in
      let surface = opacity > 0 ? drawing.surface : drawing.surface.ignoringTaps
      surface.add(.opacity(drawing.site.track("opacity", [opacity])), drawing.drawContent)
    }
  }

  public func hidden() -> some View { drawing { _ in } }

  public func clipShape(_ shape: some Shape, style: FillStyle = .init()) -> some View {
    drawing { drawing in
      let clip = shape.recorded(in: drawing.frame, style: style, at: drawing.site)
      guard clip.stroke != nil else { return drawing.drawContent(in: .clip(clip)) }

      // A clip is an area, so a line has to be a mask.
      var line = clip
      line.paint = Color.white.paint(in: drawing.site.environment).recorded(at: drawing.site)
      drawing.surface.add(.mask) { surface in
        surface.add(.shape(line))
        drawing.drawContent(on: surface)
      }
    }
  }

  public func clipped(antialiased: Bool = false) -> some View { clipShape(Rectangle()) }

  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius))
  }

  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    inLayer { .blur($0.site.track("radius", [radius])) }
  }

  public func shadow(
    color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> some View {
    inLayer { .shadow(color: $0.site.track(color), geometry: $0.site.track("geometry", [radius, x, y])) }
  }

  public func compositingGroup() -> some View { inLayer { _ in .compositingGroup } }

  /// SwiftUI draws the group into a picture of the view's size.
  public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear) -> some View {
    compositingGroup().clipped()
  }

  public func blendMode(_ mode: BlendMode, file: String = #filePath, line: Int = #line) -> some View {
    inLayer { _ in .blend(mode.drawn.rawValue) }
      .reporting(
        mode.drawn == mode ? nil : .replaced("the blend mode \(mode)", by: "\(mode.drawn)"), at: SourceLine(file, line))
  }

  public func hueRotation(_ angle: Angle) -> some View { filtered(.hueRotation, by: angle.degrees) }
  public func brightness(_ amount: Double) -> some View { filtered(.brightness, by: amount) }
  public func contrast(_ amount: Double) -> some View { filtered(.contrast, by: amount) }
  public func saturation(_ amount: Double) -> some View { filtered(.saturation, by: amount) }
  public func grayscale(_ amount: Double) -> some View { saturation(1 - amount) }
  public func colorInvert() -> some View { filtered(.invert, by: 1) }

  public func colorMultiply(_ color: Color) -> some View {
    inLayer { .filter(.multiply, amount: $0.site.track(color)) }
  }

  private func filtered(_ filter: ColorFilter, by amount: Double) -> some View {
    inLayer { .filter(filter, amount: $0.site.track("amount", [amount])) }
  }
}
