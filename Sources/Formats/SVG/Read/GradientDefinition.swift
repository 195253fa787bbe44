import WhorlGeometry
import WhorlSupport

/// A gradient element, together with those that it inherits attributes and stops from.
struct GradientDefinition {
  /// The attributes that linear and radial gradients both have.
  private static let sharedAttributes: [StaticString] = ["gradientUnits", "gradientTransform", "spreadMethod"]

  /// The element itself comes first.
  let chain: [XMLTag]
  let stops: [ArtworkGradient.Stop]
  /// The element of each stop.
  let stopTags: [XMLTag]
  let fonts: FontSizes

  var tag: XMLTag { chain[0] }
  var isRadial: Bool { tag.name == "radialGradient" }
  /// Whether the coordinates are fractions of the painted shape's box.
  var usesBoundingBox: Bool { self["gradientUnits"]?.isOne(of: ["userSpaceOnUse"]) != true }

  /// The value that the first element with that attribute gives. Coordinates come only from gradients of this kind.
  subscript(name: StaticString) -> XMLText? {
    let isShared = XMLText(name.description).isOne(of: Self.sharedAttributes)
    let holders = chain.lazy.filter { isShared || $0.name == tag.name }
    return holders.compactMap { $0[name] }.first?.trimmed
  }

  /// A box without area has no fractions to measure in.
  func canPaint(_ box: Rect) -> Bool { !usesBoundingBox || min(box.size.x, box.size.y) > 0 }

  /// The work of looking up all the attributes once.
  var workToRead: Int {
    chain.reduce(0) { total, tag in tag.attributes.reduce(total) { $0 + $1.value.workToReread } }
  }
}

/// Reading a gradient's definition, which is done once however many shapes it paints.
extension ArtworkImporter {
  /// About the bytes that a `stop` element takes to write.
  private static let workPerStop: Int = 20

  /// The gradient that an address names. Anything else gets a warning.
  func gradientDefinition(at address: XMLText, from user: XMLTag) throws(Diagnostic) -> GradientDefinition? {
    try limits.spend(work: address.count, at: user)
    guard let tag = target(of: address, from: user) else { return nil }
    guard tag.isGradient else {
      warnings.add(
        "painting with a \(tag.name) is not supported", at: user,
        hint: "use a colour or a gradient, or expand it into shapes")
      return nil
    }
    if let known = gradients[tag] { return known }

    let chain = try inheritanceChain(of: tag)
    var stops: [ArtworkGradient.Stop] = []
    var stopTags: [XMLTag] = []
    for holder in chain where stops.isEmpty {
      stops = try self.stops(in: holder)
      stopTags = holder.children.filter { $0.name == "stop" }
    }
    let style = try style(ofDefinition: tag)
    warnings.addLosses(of: style, at: tag)

    let definition = GradientDefinition(chain: chain, stops: stops, stopTags: stopTags, fonts: style.inherited.fonts)
    gradients[tag] = definition
    return definition
  }

  private func inheritanceChain(of tag: XMLTag) throws(Diagnostic) -> [XMLTag] {
    var chain = [tag]
    while let last = chain.last, let address = last.link, let next = target(of: address, from: last), next.isGradient {
      guard !chain.contains(next) else { throw ImportLimits.cycle(through: next) }
      guard chain.count < ImportLimits.elementDepth else {
        throw tag.error(
          "gradients inherit more than \(ImportLimits.elementDepth) deep", hint: "refer to the one with the stops")
      }
      chain.append(next)
    }
    return chain
  }

  private func stops(in gradient: XMLTag) throws(Diagnostic) -> [ArtworkGradient.Stop] {
    var stops: [ArtworkGradient.Stop] = []
    for child in gradient.children {
      try limits.spend(work: Self.workPerStop, at: child)
      guard child.name == "stop" else { continue }

      let style = try style(ofDefinition: child)
      warnings.addLosses(of: style, at: child)
      let offset = max(offset(ofStop: child), stops.last?.offset ?? 0)
      stops.append((offset, color(ofStop: child, style: style).opacity(style.stopOpacity)))
    }
    return stops
  }

  private func offset(ofStop stop: XMLTag) -> Double {
    guard let text = stop["offset"] else { return 0 }
    if let offset = text.fraction { return offset }
    warnings.addInvalid(text, of: "offset", at: stop)
    return 0
  }

  private func color(ofStop stop: XMLTag, style: ComputedStyle) -> ArtworkColor {
    switch style.stopColor {
    case .color(let color):
      return color
    case .currentColor:
      if let color = style.inherited.color { return color }
      warnings.add("currentColor in a gradient is drawn black", at: stop, hint: "set 'color' on the svg element")
      return .black
    case .none, .reference, .contextFill, .contextStroke:
      return .black
    }
  }
}

extension XMLTag {
  fileprivate var isGradient: Bool { name == "linearGradient" || name == "radialGradient" }
}
