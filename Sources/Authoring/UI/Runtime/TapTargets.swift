import WhorlRecording
import WhorlSupport

/// A view that takes taps.
final class TapTarget {
  /// Its frame in its own coordinates, and the way from there to the canvas.
  let frame: CGRect
  let transform: CGAffineTransform
  /// Is given the point in the view's own frame.
  let action: (CGPoint) -> Void
  var labels: [String]

  init(frame: CGRect, on surface: Surface, action: @escaping (CGPoint) -> Void) {
    self.frame = frame
    self.action = action
    transform = surface.transform
    labels = surface.labels
  }

  /// Where the tap falls in the view's coordinates, if it is meant for this view.
  fileprivate func point(of target: Tap.Target) -> CGPoint? {
    let center = CGPoint(x: frame.midX, y: frame.midY)
    switch target {
    case .frontmost:
      return center
    case .label(let label):
      return labels.contains(label) ? center : nil
    case .point(let onCanvas):
      let point = CGPoint(onCanvas).applying(transform.inverted())
      return frame.contains(point) ? point : nil
    }
  }
}

/// The views that took taps in the last pass, from back to front.
final class TapTargets {
  private var targets: [TapTarget] = []

  func add(_ target: TapTarget) { targets.append(target) }
  func removeAll() { targets.removeAll() }

  func perform(_ tap: Tap) {
    for target in targets.reversed() {
      guard let point = target.point(of: tap.target) else { continue }
      return target.action(CGPoint(x: point.x - target.frame.minX, y: point.y - target.frame.minY))
    }
    Stage.current.journal.report(miss(of: tap))
  }

  private func miss(of tap: Tap) -> Diagnostic {
    let subject = "the tap at \(tap.time.plain) s"
    guard let frontmost = targets.last else {
      return .error("\(subject) finds no view that takes taps", hint: "only a Button, a Toggle or a tap gesture does")
    }

    let labels = targets.flatMap(\.labels)
    if case .label(let label) = tap.target, !labels.isEmpty {
      return .error(
        "\(subject) finds no view with the label \(label.quoted)", hint: Suggestion.hint(for: label, among: labels))
    }
    let frame = frontmost.frame.applying(frontmost.transform)
    let center = "\(Double(frame.midX).rounded().plain),\(Double(frame.midY).rounded().plain)"
    return .error("\(subject) misses every view that takes taps", hint: "the frontmost one is at \(center)")
  }
}
