import WhorlGeometry
import WhorlKeying
import WhorlSupport

extension SVGBuilder {
  /// Sets `fill` or `stroke`. Opacity is kept apart from colour, since Firefox alone premultiplies between `rgba()` values.
  func set(_ name: XMLName, of element: Element, to paint: KeyedPaint, isOnlyPaint: Bool) {
    switch paint.ink {
    case .gradient(let gradient):
      element.add(name, .url(document.define(self.element(for: gradient))))
    case .solid(let color, let dark):
      set(name, of: element, to: color) { value, text in text.add(svgColor: value) }
      if let dark {
        document.style(
          element, when: .dark, name.description + ":" + .built { $0.add(svgColor: [dark.red, dark.green, dark.blue]) })
      }
    }

    // With one paint, `opacity` means the same, and multiplies with an inherited `fill-opacity` instead of replacing it.
    if let opacity = paint.opacity {
      let paintOpacity: XMLName = name == "fill" ? "fill-opacity" : "stroke-opacity"
      set(isOnlyPaint ? "opacity" : paintOpacity, of: element, to: opacity)
    }
  }

  private func element(for gradient: KeyedGradient) -> Element {
    let element = Element(gradient.isRadial ? "radialGradient" : "linearGradient", ["gradientUnits": "userSpaceOnUse"])
    switch gradient.kind {
    case .linear:
      set("x1", of: element, component: 0, of: gradient.start)
      set("y1", of: element, component: 1, of: gradient.start)
      set("x2", of: element, component: 0, of: gradient.end)
      set("y2", of: element, component: 1, of: gradient.end)
    case .radial(let radius):
      set("cx", of: element, component: 0, of: gradient.start)
      set("cy", of: element, component: 1, of: gradient.start)
      set("r", of: element, to: radius)
      if let point = gradient.highlight?.point {
        set("fx", of: element, component: 0, of: point)
        set("fy", of: element, component: 1, of: point)
      }
    case .angular:
      preconditionFailure("SVG's plan turns an angular gradient into wedges")
    }
    element.children += gradient.offsets.indices.map { stop(at: $0, of: gradient) }
    return element
  }

  private func stop(at index: Int, of gradient: KeyedGradient) -> Element {
    let stop = Element("stop")
    stop.add("offset", gradient.offsets[index], decimals: KeyedGradient.offsetDecimals)

    let rgb = KeyedGradient.rgbComponents(ofStop: index)
    set("stop-color", of: stop, to: gradient.colors.stilled(unlessMovingIn: rgb)) { value, text in
      text.add(svgColor: value.dropFirst(rgb.lowerBound))
    }

    let alpha = KeyedGradient.alphaComponent(ofStop: index)
    if !gradient.colors.isAlways(1, in: alpha) {
      set("stop-opacity", of: stop, component: alpha, of: gradient.colors)
    }
    return stop
  }
}
