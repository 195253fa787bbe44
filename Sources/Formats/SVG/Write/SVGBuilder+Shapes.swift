import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal
import WhorlSupport

extension SVGBuilder {
  /// A path of more points than this is worth a definition, if several shapes show it.
  private static let mostPointsRepeated: Int = 16
  private static let longestUnstatedLength: Double = 400
  private static let lengthDecimals: Int = 2
  private static let defaultMiterLimit: Double = 4
  private static let miterLimitDecimals: Int = 3

  /// The shape's element. A constant `center` goes into its geometry, where it is shorter than a transform.
  func element(for shape: KeyedShape, center: Track?) -> Element {
    let element =
      switch shape.outline {
      case .ellipse(let size): ellipse(size: size, center: center)
      case .rect(let size, let radius): rect(size: size, radius: radius, center: center)
      case .path(let paths): path(paths, dashes: shape.stroke?.dashes)
      }

    // The fill is always stated, or an inlined file would inherit the page's.
    if let fill = shape.fill {
      set("fill", of: element, to: fill.paint, isOnlyPaint: shape.stroke == nil)
      if fill.rule == .evenodd { element.add("fill-rule", "evenodd") }
    } else {
      element.add("fill", "none")
    }
    if let stroke = shape.stroke {
      set("stroke", of: element, to: stroke.paint, isOnlyPaint: shape.fill == nil)
      addStyle(of: stroke, on: shape.outline, to: element)
    }

    if let blur = shape.blur {
      let margin = Effect.blurReach * blur.numbers.reduce(blur.still[0], max) + 1
      element.add("filter", filter([gaussian(blur)], over: shape.bounds.outset(by: Point(margin, margin))))
    }
    if shape.blend != .normal { blend(element, by: shape.blend) }
    return element
  }

  /// A `path` element with nothing but the path at this index.
  func pathElement(_ index: Int) -> Element {
    Element("path", ["d": .built { $0.add(svgPath: keyed.paths[index]) }])
  }

  /// Sets an attribute to one component of a track, times `factor`, plus `offset`.
  func set(
    _ name: XMLName, of element: Element, component: Int, of track: Track, times factor: Double = 1,
    plus offset: Double = 0, offsetDecimals: Int = 0
  ) {
    // Halving a number takes one more decimal.
    let decimals = max(track.decimals + 1, offsetDecimals)
    set(name, of: element, to: track.stilled(unlessMovingIn: component..<component + 1)) { value, text in
      text.add(svg: value[value.startIndex + component] * factor + offset, decimals: decimals)
    }
  }

  private func ellipse(size: Track, center: Track?) -> Element {
    let isCircle = size.isUniform
    let element = Element(isCircle ? "circle" : "ellipse")
    if let center {
      if center.still[0] != 0 { set("cx", of: element, component: 0, of: center) }
      if center.still[1] != 0 { set("cy", of: element, component: 1, of: center) }
    }
    if isCircle {
      set("r", of: element, component: 0, of: size, times: 0.5)
    } else {
      set("rx", of: element, component: 0, of: size, times: 0.5)
      set("ry", of: element, component: 1, of: size, times: 0.5)
    }
    return element
  }

  private func rect(size: Track, radius: Track?, center: Track?) -> Element {
    let element = Element("rect")
    for (axis, name) in [XMLName("x"), "y"].enumerated() {
      let middle = center?.still[axis] ?? 0
      let startsAtZero = !size.isAnimated && middle == size.still[axis] / 2
      guard !startsAtZero else { continue }
      set(
        name, of: element, component: axis, of: size, times: -0.5, plus: middle, offsetDecimals: center?.decimals ?? 0)
    }
    set("width", of: element, component: 0, of: size)
    set("height", of: element, component: 1, of: size)
    if let radius { set("rx", of: element, to: radius) }
    return element
  }

  /// Paths that take turns, and long ones that several shapes show, are defined once and linked to.
  private func path(_ paths: PathTrack, dashes: Track?) -> Element {
    let isLinked = paths.track.keys?.isDiscrete ?? isWorthDefining(paths.stillIndex)
    guard isLinked else {
      // Firefox starts the dashes of a rectangle at its top left corner, unless its sides are written as curves.
      let isDashedRectangle = dashes != nil && keyed.paths[paths.stillIndex].path.uprightRectangle != nil
      let element = Element("path")
      set("d", of: element, to: paths.track) { value, text in
        text.add(
          svgPath: keyed.paths[PathTrack.index(in: value)], isBlendable: paths.track.isAnimated || isDashedRectangle)
      }
      if let dashes, !paths.track.isAnimated {
        stateLength(of: keyed.paths[paths.stillIndex].path, under: dashes, on: element)
      }
      return element
    }

    document.needs.links = true
    let element = Element("use")
    set("xlink:href", of: element, to: paths.track) { value, text in
      text.add(literal: "#")
      text.add(id(ofPath: PathTrack.index(in: value)))
    }
    return element
  }

  /// Browsers measure curves a few thousandths short, which moves a trim by a pixel on a long one. Told the true length,
  /// they correct for that. A viewer that ignores it loses nothing, since the dashes are in real lengths.
  private func stateLength(of path: Path, under dashes: Track, on element: Element) {
    guard path.contours.count == 1, path.contours[0].segments.contains(where: { !$0.isLine }) else { return }
    let length = path.length
    guard length > SVGBuilder.longestUnstatedLength && dashes.numbers.reduce(0, max) > length else { return }
    element.add("pathLength", length, decimals: SVGBuilder.lengthDecimals)
  }

  private func isWorthDefining(_ index: Int) -> Bool {
    pathUseCounts[index] > 1 && keyed.paths[index].path.pointCount > SVGBuilder.mostPointsRepeated
  }

  private func id(ofPath index: Int) -> String {
    let id = pathIDs[index] ?? document.define(pathElement(index))
    pathIDs[index] = id
    return id
  }

  private func addStyle(of stroke: KeyedStroke, on outline: KeyedShape.Outline, to element: Element) {
    if let width = stroke.width { set("stroke-width", of: element, to: width) }
    if stroke.cap != .butt { element.add("stroke-linecap", stroke.cap.rawValue) }

    // An ellipse has no corners, and a rectangle's are too blunt to reach a miter limit.
    switch (outline, stroke.join) {
    case (.ellipse, _), (.rect, .miter):
      break
    case (_, .round), (_, .bevel):
      element.add("stroke-linejoin", stroke.join.rawValue)
    case (.path, .miter):
      if stroke.miterLimit != SVGBuilder.defaultMiterLimit {
        element.add("stroke-miterlimit", stroke.miterLimit, decimals: SVGBuilder.miterLimitDecimals)
      }
    }

    if let dashes = stroke.dashes { set("stroke-dasharray", of: element, to: dashes) }
    if let offset = stroke.dashOffset { set("stroke-dashoffset", of: element, to: offset) }
  }
}

extension KeyedShape {
  /// Whether the shape can be moved by its own attributes. A path has none, and a filter or a gradient would stay behind.
  var canHoldItsCenter: Bool {
    if case .path = outline { return false }
    return blur == nil && fill?.paint.gradient == nil && stroke?.paint.gradient == nil
  }
}
