import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal
import WhorlSupport

extension SVGBuilder {
  /// The shape's element, and whether `shift` went into its geometry, where it is shorter than a transform.
  func element(for shape: KeyedShape, at shift: Track?) -> (Element, isPlaced: Bool) {
    var center: Track? = shape.blur == nil && shape.fill?.gradient == nil && shape.stroke?.gradient == nil ? shift : nil
    let element: Element
    switch shape.outline {
    case .ellipse(let size): element = ellipse(size: size, center: center)
    case .rect(let size, let radius): element = rect(size: size, radius: radius, center: center)
    case .path(let indices): (element, center) = (path(indices), nil)
    }
    // Paint is always stated, or an inlined file would inherit the page's.
    if let fill: KeyedPaint = shape.fill {
      set("fill", of: element, to: fill, isOnlyPaint: shape.stroke == nil)
      if shape.fillRule == .evenodd { element.add("fill-rule", literal: "evenodd") }
    } else {
      element.add("fill", literal: "none")
    }
    if let stroke: KeyedPaint = shape.stroke {
      set("stroke", of: element, to: stroke, isOnlyPaint: shape.fill == nil)
      addPen(of: shape, to: element)
    }
    if let blur: Track = shape.blur { element.add("filter") { $0.add(url: filter(blur, around: shape.extent)) } }
    if shape.blend != .normal {
      element.add("style", "mix-blend-mode:" + shape.blend.rawValue)
      document.hasBlending = true
    }
    return (element, center != nil)
  }

  private func set(
    _ name: StaticString, of element: Element, component: Int, of track: Track, times factor: Double = 1,
    plus offset: Double = 0, decimals: Int = 0
  ) {
    set(name, of: element, to: track.moving(in: component..<component + 1)) { value, text in
      text.add(
        value[value.startIndex + component] * factor + offset, decimals: max(track.decimals + 1, decimals),
        leadingZero: false)
    }
  }

  private func ellipse(size: Track, center: Track?) -> Element {
    let element: Element = Element(size.isUniform ? "circle" : "ellipse")
    if let center: Track {
      if center.still[0] != 0 { set("cx", of: element, component: 0, of: center) }
      if center.still[1] != 0 { set("cy", of: element, component: 1, of: center) }
    }
    set(size.isUniform ? "r" : "rx", of: element, component: 0, of: size, times: 0.5)
    if !size.isUniform { set("ry", of: element, component: 1, of: size, times: 0.5) }
    return element
  }

  private func rect(size: Track, radius: Track?, center: Track?) -> Element {
    let element: Element = Element("rect")
    for component in 0..<2 {
      let name: StaticString = component == 0 ? "x" : "y"
      let middle: Double = center?.still[component] ?? 0
      guard size.isAnimated || middle != size.still[component] / 2 else { continue }
      set(name, of: element, component: component, of: size, times: -0.5, plus: middle, decimals: center?.decimals ?? 0)
    }
    set("width", of: element, component: 0, of: size)
    set("height", of: element, component: 1, of: size)
    if let radius: Track { set("rx", of: element, to: radius) }
    return element
  }

  private func path(_ indices: Track) -> Element {
    let first: Int = Int(indices.still[0])
    let isShared: Bool = pathUses[first] > 1 && keyed.paths[first].path.contours.reduce(0) { $0 + $1.points.count } > 16
    guard indices.keys?.isDiscrete ?? isShared else {
      let element: Element = Element("path")
      set("d", of: element, to: indices) {
        $1.add(svgPath: keyed.paths[Int($0[$0.startIndex])], isUniform: indices.isAnimated)
      }
      return element
    }
    let element: Element = Element("use")
    document.hasLinks = true
    set("xlink:href", of: element, to: indices) { value, text in
      let index: Int = Int(value[value.startIndex])
      let id: String = pathIDs[index] ?? document.define(outline(index))
      pathIDs[index] = id
      text.add(byte: 0x23)
      text.add(id)
    }
    return element
  }

  func outline(_ index: Int) -> Element {
    let element: Element = Element("path")
    element.add("d") { $0.add(svgPath: keyed.paths[index]) }
    return element
  }

  private func addPen(of shape: KeyedShape, to element: Element) {
    if let width: Track = shape.lineWidth { set("stroke-width", of: element, to: width) }
    if shape.cap != .butt { element.add("stroke-linecap", shape.cap.rawValue) }
    if case .ellipse = shape.outline {
    } else if shape.join != .miter {
      element.add("stroke-linejoin", shape.join.rawValue)
    } else if element.name != "rect" && shape.miterLimit != 4 {
      element.add("stroke-miterlimit", shape.miterLimit, decimals: 3)
    }
    if let dashes: Track = shape.dashes { set("stroke-dasharray", of: element, to: dashes) }
    if let offset: Track = shape.dashOffset { set("stroke-dashoffset", of: element, to: offset) }
  }

  /// Opacity is kept apart from colour, since Firefox alone premultiplies between `rgba()` values.
  private func set(_ name: StaticString, of element: Element, to paint: KeyedPaint, isOnlyPaint: Bool) {
    if let gradient: KeyedPaint.Gradient = paint.gradient {
      element.add(name) { $0.add(url: self.gradient(gradient, stops: paint.color)) }
    } else {
      set(name, of: element, to: paint.color) { $1.add(svgColor: $0) }
    }
    if let dark: Color = paint.dark {
      document.style(element, when: .dark) { text in
        text.add(literal: name)
        text.add(byte: 0x3A)
        text.add(svgColor: [dark.red, dark.green, dark.blue])
      }
    }
    // With one paint, `opacity` means the same, and multiplies with an inherited `fill-opacity` instead of replacing it.
    guard let opacity: Track = paint.opacity else { return }
    set(isOnlyPaint ? "opacity" : name == "fill" ? "fill-opacity" : "stroke-opacity", of: element, to: opacity)
  }

  private func gradient(_ gradient: KeyedPaint.Gradient, stops: Track) -> String {
    let element: Element = Element(
      gradient.isRadial ? "radialGradient" : "linearGradient", ["gradientUnits": "userSpaceOnUse"])
    set(gradient.isRadial ? "cx" : "x1", of: element, component: 0, of: gradient.start)
    set(gradient.isRadial ? "cy" : "y1", of: element, component: 1, of: gradient.start)
    if let radius: Track = gradient.radius {
      set("r", of: element, to: radius)
    } else {
      set("x2", of: element, component: 0, of: gradient.end)
      set("y2", of: element, component: 1, of: gradient.end)
    }
    for (index, offset) in gradient.offsets.enumerated() {
      let stop: Element = Element("stop")
      stop.add("offset", offset, decimals: 5)
      set("stop-color", of: stop, to: stops.moving(in: index * 4..<index * 4 + 3)) {
        $1.add(svgColor: $0.dropFirst(index * 4))
      }
      if stops.still[index * 4 + 3] != 1 || stops.varies(in: index * 4 + 3..<index * 4 + 4) {
        set("stop-opacity", of: stop, component: index * 4 + 3, of: stops)
      }
      element.children.append(stop)
    }
    return document.define(element)
  }

  /// The default region would cut the blur off, and the default colour space would shift dark colours.
  private func filter(_ blur: Track, around extent: Rect) -> String {
    let margin: Double = 3 * max(blur.still[0], blur.keys?.values.max() ?? 0) + 1
    let region: Rect = extent.outset(by: Point(margin, margin))
    let effect: Element = Element("feGaussianBlur")
    // WebKit never blurs an element whose first deviation is 0.
    set("stdDeviation", of: effect, to: blur) { $1.add(svg: $0.map { max($0, 0.01) }, decimals: max(blur.decimals, 2)) }
    let filter: Element = Element("filter", ["filterUnits": "userSpaceOnUse"], children: [effect])
    filter.add("x", region.min.x, decimals: 0)
    filter.add("y", region.min.y, decimals: 0)
    filter.add("width", region.size.x, decimals: 0)
    filter.add("height", region.size.y, decimals: 0)
    filter.add("color-interpolation-filters", literal: "sRGB")
    return document.define(filter)
  }
}
