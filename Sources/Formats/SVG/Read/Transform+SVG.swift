import Foundation
import WhorlGeometry

extension Transform {
  /// Reads a transform list as SVG's attribute or CSS's property spells it.
  init?(svg text: XMLText) {
    self = .identity
    guard !(text == "none") else { return }
    var scanner: ValueScanner = ValueScanner(text.trimmed)
    while !scanner.isAtEnd {
      let function: XMLText = scanner.letters()
      var arguments: [Double] = []
      scanner.skipSpace()
      guard scanner.take("(") else { return nil }
      scanner.skipSpace()
      while let number: Double = scanner.number() {
        switch scanner.letters() {
        case "", "px", "deg": arguments.append(number)
        case "rad": arguments.append(number * 180 / .pi)
        case "turn": arguments.append(number * 360)
        default: return nil
        }
        scanner.skipSeparator()
      }
      guard scanner.take(")"), let step: Transform = Transform(function: function, arguments) else { return nil }
      self = self * step
      scanner.skipSeparator()
    }
  }

  private init?(function: XMLText, _ v: [Double]) {
    switch (function, v.count) {
    case ("matrix", 6): self.init(v[0], v[1], v[2], v[3], v[4], v[5])
    case ("translate", 1), ("translateX", 1): self = .translation(Point(v[0], 0))
    case ("translate", 2): self = .translation(Point(v[0], v[1]))
    case ("translateY", 1): self = .translation(Point(0, v[0]))
    case ("scale", 1...2): self = .scale(v[0], v[v.count - 1])
    case ("scaleX", 1): self = .scale(v[0], 1)
    case ("scaleY", 1): self = .scale(1, v[0])
    case ("rotate", 1): self = .rotation(degrees: v[0])
    case ("rotate", 3): self = Transform.rotation(degrees: v[0]).about(Point(v[1], v[2]))
    case ("skewX", 1): self.init(1, 0, tan(v[0] * .pi / 180), 1, 0, 0)
    case ("skewY", 1): self.init(1, tan(v[0] * .pi / 180), 0, 1, 0, 0)
    default: return nil
    }
  }

  /// Maps the unit square onto `box`.
  init(onto box: Rect) { self.init(box.size.x, 0, 0, box.size.y, box.min.x, box.min.y) }

  /// Places a `viewBox` in a viewport as `preserveAspectRatio` says.
  init(fitting box: Rect, into viewport: Rect, aspect: XMLText?) {
    var scale: Point = Point(viewport.size.x / box.size.x, viewport.size.y / box.size.y)
    func has(_ word: StaticString) -> Bool { aspect?.find(word) != nil }
    if !has("none") {
      let uniform: Double = has("slice") ? max(scale.x, scale.y) : min(scale.x, scale.y)
      scale = Point(uniform, uniform)
    }
    let shift: Point = Point(
      (viewport.size.x - box.size.x * scale.x) * (has("xMin") ? 0 : has("xMax") ? 1 : 0.5),
      (viewport.size.y - box.size.y * scale.y) * (has("YMin") ? 0 : has("YMax") ? 1 : 0.5))
    self = .translation(viewport.min + shift) * .scale(scale.x, scale.y) * .translation(-box.min)
  }

  func about(_ origin: Point) -> Transform { .translation(origin) * self * .translation(-origin) }

  /// Not a number if any entry is not.
  var magnitude: Double { abs(a) + abs(b) + abs(c) + abs(d) + abs(e) + abs(f) }
}
