extension DTD {
  /// The part of SVG 1.1 that Whorl writes, with `role` and `aria-label` on the root.
  static let output: DTD = .init(elements: structure + shapes + paintsAndEffects + animations)

  // MARK: Elements

  private static let structure: [Element] = [
    Element("g", holding: .any(contentNames + animationNames), drawn),
    Element("use", holding: .any(animationNames), drawn + corner + [.required("xlink:href")]),
    Element("svg", holding: .any(contentNames), root + presentation),
    Element("title", holding: .text),
    Element("desc", holding: .text),
    Element("style", holding: .text, [.required("type")]),
    Element("defs", holding: .any(contentNames)),
  ]

  private static let shapes: [Element] = [
    Element("path", holding: .any(animationNames), [.required("d"), .optional("pathLength")] + drawn),
    Element("circle", holding: .any(animationNames), [.required("r")] + drawn + center),
    Element("ellipse", holding: .any(animationNames), [.required("rx"), .required("ry")] + drawn + center),
    Element(
      "rect", holding: .any(animationNames),
      [.required("width"), .required("height"), .optional("rx"), .optional("ry")] + drawn + corner),
    Element("image", holding: .nothing, core + [.required("width"), .required("height"), .required("xlink:href")]),
  ]

  private static let paintsAndEffects: [Element] = [
    Element(
      "linearGradient", holding: .any(["stop"] + animationNames),
      gradient + [.optional("x1"), .optional("y1"), .optional("x2"), .optional("y2")]),
    Element(
      "radialGradient", holding: .any(["stop"] + animationNames),
      gradient + center + [.optional("r"), .optional("fx"), .optional("fy")]),
    Element(
      "stop", holding: .any(["animate", "set"]),
      core + [.required("offset"), .optional("stop-color"), .optional("stop-opacity")]),
    Element("filter", holding: .some(["feGaussianBlur", "feOffset", "feFlood", "feComposite"]), filter + corner),
    Element("feGaussianBlur", holding: .any(["animate", "set"]), [.optional("id", .id), .optional("stdDeviation")]),
    Element("feOffset", holding: .any(["animate"]), [.optional("dx"), .optional("dy"), .optional("result")]),
    Element("feFlood", holding: .any(["animate"]), [.optional("flood-color"), .optional("flood-opacity")]),
    Element(
      "feComposite", holding: .nothing,
      [.optional("in"), .required("in2"), .optional("operator", .oneOf(["in"])), .optional("result")]),
    Element(
      "mask", holding: .any(["g", "animate"] + shapeNames),
      core + corner + [.optional("maskUnits", units), .optional("width"), .optional("height")]),
    Element("clipPath", holding: .any(shapeNames), [.required("id", .id), .optional("clip-rule", fillRule)]),
  ]

  private static let animations: [Element] = [
    Element("animate", holding: .nothing, keys + timing),
    Element(
      "animateTransform", holding: .nothing, [.required("type", .oneOf(SVGVocabulary.transformTypes))] + keys + timing),
    Element("set", holding: .nothing, timing),
  ]

  // MARK: Groups of elements

  private static let animationNames: [StaticString] = ["animate", "animateTransform", "set"]
  private static let shapeNames: [StaticString] = ["circle", "ellipse", "rect", "path", "use"]
  private static let contentNames: [StaticString] =
    ["title", "desc", "style", "defs", "g", "linearGradient", "radialGradient", "filter", "clipPath", "mask", "image"]
    + shapeNames

  // MARK: Groups of attributes

  private static let fillRule: Value = .oneOf(["nonzero", "evenodd"])
  private static let units: Value = .oneOf(["userSpaceOnUse", "objectBoundingBox"])

  private static let core: [Attribute] = [.optional("id", .id), .optional("class"), .optional("style")]
  private static let corner: [Attribute] = [.optional("x"), .optional("y")]
  private static let center: [Attribute] = [.optional("cx"), .optional("cy")]
  private static let drawn: [Attribute] = [.optional("transform")] + presentation
  private static let gradient: [Attribute] = core + [.optional("gradientUnits", units), .optional("xlink:href")]

  private static let root: [Attribute] = [
    .optional("xmlns", .fixed("http://www.w3.org/2000/svg")),
    .optional("xmlns:xlink", .fixed("http://www.w3.org/1999/xlink")),
    .required("viewBox"),
    .optional("width"),
    .optional("height"),
    .optional("role"),
    .optional("aria-label"),
  ]

  private static let presentation: [Attribute] =
    core + [
      .optional("opacity"),
      .optional("fill"),
      .optional("fill-opacity"),
      .optional("fill-rule", fillRule),
      .optional("stroke"),
      .optional("stroke-opacity"),
      .optional("stroke-width"),
      .optional("stroke-linecap", .oneOf(["butt", "round", "square"])),
      .optional("stroke-linejoin", .oneOf(["miter", "round", "bevel"])),
      .optional("stroke-miterlimit"),
      .optional("stroke-dasharray"),
      .optional("stroke-dashoffset"),
      .optional("display", .oneOf(["inline", "none"])),
      .optional("visibility", .oneOf(["visible", "hidden", "inherit"])),
      .optional("clip-path"),
      .optional("clip-rule", fillRule),
      .optional("filter"),
      .optional("mask"),
      .optional("cursor"),
      .optional("pointer-events"),
    ]

  private static let filter: [Attribute] = [
    .required("id", .id),
    .optional("filterUnits", units),
    .optional("width"),
    .optional("height"),
    .optional("color-interpolation-filters", .oneOf(["sRGB", "linearRGB"])),
  ]

  private static let timing: [Attribute] = [
    .required("attributeName"),
    .optional("id", .id),
    .optional("to"),
    .optional("begin"),
    .optional("dur"),
    .optional("end"),
    .optional("repeatCount"),
    .optional("repeatDur"),
    .optional("fill", .oneOf(["freeze", "remove"])),
    .optional("restart", .oneOf(["always", "never", "whenNotActive"])),
  ]

  private static let keys: [Attribute] = [
    .optional("values"),
    .optional("keyTimes"),
    .optional("keySplines"),
    .optional("calcMode", .oneOf(["discrete", "linear", "spline"])),
    .optional("additive", .oneOf(["replace", "sum"])),
  ]
}
