import WhorlGeometry

extension Path {
  /// The outline of a rectangle.
  init(_ box: Rect) {
    self = Path.rectangle(size: box.size).transformed(by: .translation(box.center))
  }
}

extension Transform {
  /// Maps the unit square onto `box`.
  init(onto box: Rect) {
    self.init(box.size.x, 0, 0, box.size.y, box.min.x, box.min.y)
  }

  /// Places a `viewBox` in a viewport as the value of `preserveAspectRatio` says.
  init(fitting box: Rect, into viewport: Rect, aspectRatio: XMLText?) {
    func says(_ word: StaticString) -> Bool { aspectRatio?.contains(text: word) == true }
    func alignment(start: StaticString, end: StaticString) -> Double {
      if says(start) { return 0 }
      return says(end) ? 1 : 0.5
    }

    var scale = Point(viewport.size.x / box.size.x, viewport.size.y / box.size.y)
    if !says("none") {
      let uniform = says("slice") ? max(scale.x, scale.y) : min(scale.x, scale.y)
      scale = Point(uniform, uniform)
    }

    let shift = Point(
      (viewport.size.x - box.size.x * scale.x) * alignment(start: "xMin", end: "xMax"),
      (viewport.size.y - box.size.y * scale.y) * alignment(start: "YMin", end: "YMax"))
    self = .translation(viewport.min + shift) * .scale(scale.x, scale.y) * .translation(-box.min)
  }
}
