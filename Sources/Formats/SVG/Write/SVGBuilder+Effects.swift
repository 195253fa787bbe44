import WhorlComposition
import WhorlGeometry
import WhorlKeying

extension SVGBuilder {
  /// WebKit never blurs an element whose first deviation is 0, so none is written smaller than this.
  private static let leastBlur: Double = 0.01
  private static let leastBlurDecimals: Int = 2

  /// A group without a transform that holds the content under the effect.
  func applying(_ effect: KeyedEffect, to content: Element) -> Element {
    if case .mask = effect, content.mayOverlapItself {
      // WebKit masks each shape by itself, unless they are drawn apart first.
      return applying(effect, toOnePicture: applying(.blend(.normal), toOnePicture: content))
    }
    return applying(effect, toOnePicture: content)
  }

  private func applying(_ effect: KeyedEffect, toOnePicture content: Element) -> Element {
    let isTaken = content.name != "g" || content.has("transform")
    let element = content.wrapped(if: isTaken || (effect.isolates ? !content.onlyPaints : content.has("clip-path")))

    switch effect {
    case .clip(let clip):
      let outline = pathElement(clip.path)
      if clip.rule == .evenodd { outline.add("clip-rule", "evenodd") }
      element.add("clip-path", .url(document.define(Element("clipPath", children: [outline]))))
    case .mask(let mask):
      element.add("mask", reference(to: mask))
    case .blur(let deviation, let bounds):
      element.add("filter", filter([gaussian(deviation)], over: bounds))
    case .shadow(let shadow):
      element.add("filter", filter(for: shadow, paint: shadow.paint))
      if let dark = shadow.darkPaint {
        document.style(element, when: .dark, "filter:" + filter(for: shadow, paint: dark))
      }
    case .blend(.normal):
      element.add("style", "isolation:isolate")
    case .blend(let mode):
      blend(element, by: mode)
    }
    return element
  }

  func blend(_ element: Element, by mode: Blend) {
    element.add("style", "mix-blend-mode:" + mode.rawValue)
    element.blends = true
    document.needs.blending = true
  }

  // MARK: Masks

  /// SVG cannot invert a mask. So the mask lets black show over white, and that picture is the mask in turn.
  private func reference(to keyed: KeyedMask) -> String {
    func upright() -> String {
      mask(keyed.mode.channel, over: keyed.bounds) { elementsApart(for: keyed.content) }
    }
    guard keyed.mode.isInverted else { return upright() }

    return mask(.luminance, over: keyed.bounds) {
      let sheets = [Element("rect", ["fill": "#fff"]), Element("rect", ["fill": "#000", "mask": upright()])]
      for sheet in sheets { sheet.cover(keyed.bounds) }
      return sheets
    }
  }

  private func mask(_ channel: Mask.Channel, over region: Rect, content: () -> [Element]) -> String {
    let movingBefore = document.movingDefinitionUses
    let mask = Element("mask", ["maskUnits": "userSpaceOnUse"], children: content())
    mask.cover(region)

    // Chromium does not draw a mask again when only a mask within it changes. So an edge of its region keeps moving.
    if document.movingDefinitionUses > movingBefore {
      let height = Track(
        driftingFrom: region.size.y, at: animator.clicks?.steps.map(\.start) ?? [0], until: animator.duration)
      mask.children += animator.animations(of: .attribute("height"), track: height) { value, text in
        text.add(svg: value, decimals: 0)
      }
    }
    if channel == .alpha { mask.add("style", "mask-type:alpha") }
    return .url(document.define(mask))
  }

  // MARK: Filters

  /// A reference to a filter. The default region would cut a blur off, and the default colour space would shift colours.
  func filter(_ steps: [Element], over region: Rect) -> String {
    let filter = Element("filter", ["filterUnits": "userSpaceOnUse"], children: steps)
    filter.cover(region)
    filter.add("color-interpolation-filters", "sRGB")
    return .url(document.define(filter))
  }

  func gaussian(_ blur: Track) -> Element {
    let gaussian = Element("feGaussianBlur")
    set("stdDeviation", of: gaussian, to: blur) { value, text in
      let deviation = max(value[value.startIndex], SVGBuilder.leastBlur)
      text.add(svg: deviation, decimals: max(blur.decimals, SVGBuilder.leastBlurDecimals))
    }
    return gaussian
  }

  /// `feDropShadow` would be shorter, but it is not in SVG 1.1, and WebKit does not animate it.
  private func filter(for shadow: KeyedShadow, paint: KeyedPaint) -> String {
    let shift = Element("feOffset", ["result": "s"])
    set("dx", of: shift, component: 0, of: shadow.offset)
    set("dy", of: shift, component: 1, of: shadow.offset)

    let flood = Element("feFlood")
    set("flood-color", of: flood, to: paint.colors) { value, text in text.add(svgColor: value) }
    if let opacity = paint.opacity { set("flood-opacity", of: flood, to: opacity) }

    let tinted = Element("feComposite", ["in2": "s", "operator": "in", "result": "t"])
    let covered = Element("feComposite", ["in": "SourceGraphic", "in2": "t"])
    return filter([gaussian(shadow.blur), shift, flood, tinted, covered], over: shadow.bounds)
  }
}

extension Element {
  fileprivate var mayOverlapItself: Bool { name == "g" || name == "use" || (has("stroke") && self["fill"] != "none") }

  /// Whether the element says nothing but what its children inherit.
  fileprivate var onlyPaints: Bool { attributes.allSatisfy { SVGBuilder.inheritedAttributes.contains($0.name) } }

  fileprivate func cover(_ region: Rect) {
    add("x", region.min.x, decimals: 0)
    add("y", region.min.y, decimals: 0)
    add("width", region.size.x, decimals: 0)
    add("height", region.size.y, decimals: 0)
  }
}
