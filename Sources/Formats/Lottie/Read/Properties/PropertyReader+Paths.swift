import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension PropertyReader {
  /// - Parameter oldClosedFlag: Before version 4.4.18, the shape or the mask says whether its path is closed.
  func path(_ written: JSONView?, oldClosedFlag: Bool? = nil) -> MovingPath {
    guard let property = written.map(file.filled), let value = property["k"] else { return MovingPath(Path()) }

    if let expression = property["x"]?.string,
      let linked = ExpressionReader(of: property, value: [], keyed: nil, reader: self).path(of: expression)
    {
      return linked
    }

    let keys = KeyList(value)
    let first = keys.map { $0.first.firstItem ?? $0.first } ?? value
    let isClosed = oldClosedFlag ?? first.isSet("c")
    let vertices = vertices(of: first)
    guard let keys else { return MovingPath(Path(vertices, isClosed: isClosed)) }
    return morph(keys, vertexCount: vertices.count, isClosed: isClosed, for: property)
  }

  /// The paths as one. They are made one by one, for as long as their points are granted.
  func joined(_ paths: some Sequence<MovingPath>, for culprit: JSONView) -> MovingPath {
    var granted: [MovingPath] = []
    for path in paths {
      guard log.grants(path.path(at: clock.start).pointCount, .points, for: culprit) else { return MovingPath(Path()) }
      granted.append(path)
    }
    return MovingPath(joining: granted)
  }

  /// A path that blends from each key to the next. It keeps the vertex count and the closed flag of its first key.
  private func morph(_ keys: KeyList, vertexCount: Int, isClosed: Bool, for property: JSONView) -> MovingPath {
    var paths: [Path] = []
    var lastValue: JSONView?
    func add(_ value: JSONView) -> Double {
      if value != lastValue {
        paths.append(Path(vertices(of: value.firstItem ?? value, count: vertexCount), isClosed: isClosed))
        lastValue = value
      }
      return Double(paths.count - 1)
    }

    // The weight blends from the path at the index to the one after it.
    var index = Course(add(keys.first))
    var weight = Course(0)
    for step in keys.steps {
      index.hold(add(step.from), from: step.frames.lowerBound)
      if !step.isHold { _ = add(step.to) }
      let moves = !step.isHold && step.from != step.to && paths[paths.count - 1] != paths[paths.count - 2]
      weight.move(from: 0, to: moves ? 1 : 0, over: step.frames, along: file.curves.curve(for: step.easing()))
    }
    index.hold(add(keys.last), from: keys.lastFrame)
    weight.hold(0, from: keys.lastFrame)
    guard !log.isRefused else { return MovingPath(Path()) }

    return MovingPath(of: [play(index, for: property), play(weight, for: property)]) { [paths] numbers in
      let from = Int(numbers[0])
      guard numbers[1] != 0 && from + 1 < paths.count else { return paths[from] }
      return .blend([paths[from], paths[from + 1]], weights: [1 - numbers[1], numbers[1]])
    }
  }

  /// Exactly `count` vertices, as far as the path has any.
  private func vertices(of path: JSONView, count: Int) -> [Vertex] {
    let vertices = vertices(of: path)
    guard vertices.count != count else { return vertices }

    log.warn(
      path, "the key has another number of vertices than the first, so it is cut or padded",
      hint: "give every key of a path the same vertices")
    guard log.grants(count * Path.pointsPerSegment, .points, for: path) else { return [] }
    return vertices.completed(by: Array(repeating: Vertex(vertices.last?.point ?? .zero), count: count))
  }

  /// Whether handles are not relative to their vertices. lottie-web makes them so as it loads a layer, and marks that
  /// layer, and some files were saved after that.
  private var hasAbsoluteHandles: Bool {
    file.root.isSet("__complete") || (readsGlyph ? file.fonts.hasAbsoluteHandles : layer.isSet("completed"))
  }

  private func vertices(of path: JSONView) -> [Vertex] {
    let points = path["v"].itemList
    let arriving = path["i"].itemList
    let leaving = path["o"].itemList
    guard log.grants(points.count * Path.pointsPerSegment, .points, for: path) else { return [] }

    var isComplete = path["v"]?.kind == .array
    func point(at index: Int, of list: [JSONView]) -> Point {
      if index < list.count, let point = list[index].point { return point }
      isComplete = false
      return .zero
    }

    let areAbsolute = hasAbsoluteHandles
    let vertices = points.indices.map { index in
      let corner = point(at: index, of: points)
      let origin = areAbsolute ? corner : .zero
      return Vertex(
        corner, arriving: point(at: index, of: arriving) - origin, leaving: point(at: index, of: leaving) - origin)
    }
    if !isComplete {
      log.warn(path, "the path lacks some of its vertices or tangents", hint: "export the animation again")
    }
    return vertices
  }
}
