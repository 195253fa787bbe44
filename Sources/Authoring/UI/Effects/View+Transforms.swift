import WhorlRecording

extension Drawing {
  /// Draws the content in coordinates of its own, as a geometry effect does.
  /// - Parameter map: What the effect does once it is at rest, which decides where taps fall.
  func drawContent(transformedBy transform: RecordedTransform, atRest map: CGAffineTransform, shift: CGPoint = .zero) {
    surface.moved(to: frame.origin).add(.transform(transform, frame: site.track(frame: frame))) { surface in
      var inner = surface
      inner.transform = map.concatenating(surface.transform)
      inner.origin = surface.origin.moved(by: shift)
      content.draw(.zero, inner)
    }
  }

  func drawContent(offsetBy offset: CGPoint) {
    drawContent(
      transformedBy: .offset(site.track("offset", [offset.x, offset.y])),
      atRest: CGAffineTransform(translationX: offset.x, y: offset.y), shift: offset)
  }

  func drawContent(mappedBy map: CGAffineTransform) {
    // A matrix is not animatable.
    let numbers = site.withoutAnimation.track("matrix", [map.a, map.b, map.c, map.d, map.tx, map.ty])
    drawContent(transformedBy: .matrix(numbers), atRest: map)
  }

  fileprivate func point(at anchor: UnitPoint) -> CGPoint { anchor.point(in: CGRect(origin: .zero, size: frame.size)) }
}

extension View {
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    moving { $0.drawContent(offsetBy: CGPoint(x: x, y: y)) }
  }

  public func offset(_ offset: CGSize) -> some View { self.offset(x: offset.width, y: offset.height) }

  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    moving { drawing in
      drawing.drawContent(
        transformedBy: .rotation(drawing.site.track("rotation", [angle.degrees] + anchor.numbers)),
        atRest: CGAffineTransform(rotationAngle: angle.radians).about(drawing.point(at: anchor)))
    }
  }

  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
    moving { drawing in
      drawing.drawContent(
        transformedBy: .scale(drawing.site.track("scale", [x, y] + anchor.numbers)),
        atRest: CGAffineTransform(scaleX: x, y: y).about(drawing.point(at: anchor)))
    }
  }

  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale, y: scale, anchor: anchor)
  }

  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
  }

  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1, file: String = #filePath, line: Int = #line
  ) -> some View {
    moving { drawing in
      if anchorZ != 0 { Gap.notDrawn("anchorZ").report(at: SourceLine(file, line)) }
      let numbers = [angle.degrees, axis.x, axis.y, axis.z] + anchor.numbers + [perspective]
      drawing.drawContent(transformedBy: .rotation3D(drawing.site.track("rotation", numbers)), atRest: .identity)
    }
  }

  public func transformEffect(_ transform: CGAffineTransform) -> some View {
    moving { $0.drawContent(mappedBy: transform) }
  }

  public func projectionEffect(_ transform: ProjectionTransform) -> some View { transformEffect(transform.affine) }

  /// The views inside move with this one's frame, and no longer each by itself.
  public func geometryGroup() -> some View { offset(.zero) }

  /// A frame inside a geometry effect is the size of a thing that moves, not of the stage that it moves on.
  private func moving(_ name: String = #function, _ draw: @escaping (Drawing) -> Void) -> some View {
    mappingElements(name) { content, site in
      let element = content.drawn(at: site, by: draw)
      element.traits.statesItsSize = false
      return element
    }
  }
}

/// Only affine maps can be made.
public struct ProjectionTransform: Equatable, Sendable {
  let affine: CGAffineTransform

  public init(_ affine: CGAffineTransform = .identity) {
    self.affine = affine
  }

  public func concatenating(_ next: Self) -> Self { Self(affine.concatenating(next.affine)) }
  public func inverted() -> Self { Self(affine.inverted()) }
}

public protocol GeometryEffect: Animatable, ViewModifier {
  func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
  public func body(content: Content) -> some View {
    content.drawing { $0.drawContent(mappedBy: effectValue(size: $0.frame.size).affine) }
  }

  public func ignoredByLayout() -> Self { self }
}
