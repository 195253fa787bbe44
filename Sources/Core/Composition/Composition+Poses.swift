import WhorlGeometry
import WhorlSignal

extension Composition {
  /// If `other` differs only in that some layers stand still there: the transform of each of those, by the identity
  /// of its counterpart here.
  package func poses(matching other: Composition) -> [ObjectIdentifier: Transform]? {
    guard metadata.duration == other.metadata.duration && metadata.loop == other.metadata.loop else { return nil }
    var poses: [ObjectIdentifier: Transform] = [:]
    func match(_ own: Layer, _ calm: Layer) -> Bool {
      guard own.opacity.follows(calm.opacity), own.opacityRole == calm.opacityRole, own.clip == calm.clip,
        own.shape.agrees(with: calm.shape, by: { $0.looks(like: $1) }),
        own.children.elementsEqual(calm.children, by: match)
      else { return false }
      if own.position.follows(calm.position) && own.rotation.follows(calm.rotation) && own.scale.follows(calm.scale)
        && own.anchor.follows(calm.anchor) && own.matrix == calm.matrix
      {
        return true
      }
      poses[ObjectIdentifier(own)] = calm.transform(at: 0)
      return !(calm.position.isAnimated || calm.rotation.isAnimated || calm.scale.isAnimated || calm.anchor.isAnimated)
    }
    return layers.elementsEqual(other.layers, by: match) ? poses : nil
  }
}

extension Signal {
  /// Whether the two have the same pieces, judged by a few samples of each.
  fileprivate func follows(_ other: Signal) -> Bool {
    if isIdentical(to: other) { return true }
    guard isAnimated && other.isAnimated else { return false }
    var agrees: Bool = true
    Signal.forEachStretch(of: [self, other]) { pieces, start, end in
      let span: Double = pieces[0].curve == nil && pieces[1].curve == nil ? 0 : end - start
      for share in stride(from: 0.03, to: span > 0 ? 1 : 0.04, by: 0.23) where agrees {
        agrees = abs(pieces[0].value(at: start + span * share) - pieces[1].value(at: start + span * share)) < 1e-9
      }
    }
    return agrees
  }
}

extension Vector {
  fileprivate func follows(_ other: Vector) -> Bool { x.follows(other.x) && y.follows(other.y) }
}

extension Optional {
  fileprivate func agrees(with other: Wrapped?, by test: (Wrapped, Wrapped) -> Bool) -> Bool {
    guard let own: Wrapped = self, let other: Wrapped else { return self == nil && other == nil }
    return test(own, other)
  }
}

extension Shape {
  fileprivate func looks(like other: Shape) -> Bool {
    func same(_ a: Paint, _ b: Paint) -> Bool {
      a.light.looks(like: b.light) && a.dark.agrees(with: b.dark) { $0.looks(like: $1) }
    }
    switch (outline, other.outline) {
    case (.ellipse, .ellipse), (.rect, .rect): break
    case (.path(let a), .path(let b)) where a == b: break
    case (.choice(let a, _), .choice(let b, _)) where a == b: break
    case (.blend(let a, let c, _), .blend(let b, let d, _)) where a == b && c == d: break
    default: return false
    }
    return outline.signals.elementsEqual(other.outline.signals) { $0.follows($1) } && fillRule == other.fillRule
      && style == other.style && blend == other.blend && lineWidth.follows(other.lineWidth) && blur.follows(other.blur)
      && trimStart.follows(other.trimStart) && trimEnd.follows(other.trimEnd) && fill.agrees(with: other.fill, by: same)
      && stroke.agrees(with: other.stroke, by: same)
  }
}

extension Brush {
  fileprivate func looks(like other: Brush) -> Bool {
    if case .gradient(let a) = ink, case .gradient(let b) = other.ink,
      a.isRadial != b.isRadial || a.offsets != b.offsets
    {
      return false
    }
    return alpha.follows(other.alpha) && inkSignals.elementsEqual(other.inkSignals) { $0.follows($1) }
  }
}
