import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal
import WhorlSupport

/// Turns keyed nodes into as few SVG elements as will hold them.
final class SVGBuilder {
  let keyed: KeyedComposition
  let document: SVGDocument
  /// Under reduced motion, style rules hold every animated attribute at its base value.
  @exclusivity(unchecked) var freezesByStyle: Bool = false
  /// How many shapes show each path.
  private(set) var pathUses: [Int]
  var pathIDs: [Int: String] = [:]
  private let animator: SVGAnimator
  @exclusivity(unchecked) private var shared: (node: KeyedNode, original: Element)?

  private static let inheritable: [StaticString] = [
    "fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin",
  ]

  init(_ keyed: KeyedComposition, in document: SVGDocument, clicks: SVGClicks?) {
    (self.keyed, self.document) = (keyed, document)
    animator = SVGAnimator(duration: keyed.metadata.duration, loop: keyed.metadata.loop, clicks: clicks)
    pathUses = keyed.paths.map { _ in 0 }
    func count(_ node: KeyedNode) {
      if case .path(let track)? = node.shape?.outline { pathUses[Int(track.still[0])] += 1 }
      node.children.forEach(count)
    }
    if !pathUses.isEmpty { keyed.nodes.forEach(count) }
  }

  func elements() -> [Element] {
    var result: [Element] = []
    for node in keyed.nodes { add(node, to: &result) }
    return result
  }

  /// Gives the attribute its base value, and animates it if the track moves.
  func set(_ name: StaticString, of element: Element, to track: Track, printer: SVGAnimator.Printer) {
    element.add(name) { printer(track.still[...], &$0) }
    guard track.isAnimated else { return }
    animator.animate(name, of: element, track: track, printer: printer)
    guard freezesByStyle else { return }
    document.style(element, when: .reducedMotion) { text in
      text.add(literal: name)
      text.add(byte: 0x3A)
      printer(track.still[...], &text)
      text.add(literal: "!important")
    }
  }

  func set(_ name: StaticString, of element: Element, to track: Track) {
    set(name, of: element, to: track) { $1.add(svg: $0, decimals: track.decimals) }
  }

  private func add(_ node: KeyedNode, to siblings: inout [Element]) {
    if let shape: KeyedShape = node.shape {
      if let (known, original): (KeyedNode, Element) = shared, known === node {
        return siblings.append(document.use(original))
      }
      let (content, isPlaced): (Element, Bool) = self.element(for: shape, at: node.plainShift)
      let element: Element = applying(node, to: content, isPlaced: isPlaced)
      guard node.isShared && node.isAnimated && animator.clicks == nil && !element.blends else {
        return siblings.append(element)
      }
      // Its parent writes on the group instead, which leaves the original as its copies need it.
      shared = (node, element)
      return siblings.append(Element("g", children: [element]))
    }
    guard node.hasAttributes else {
      for child in node.children { add(child, to: &siblings) }
      return
    }
    var children: [Element] = []
    children.reserveCapacity(node.children.count)
    for child in node.children { add(child, to: &children) }
    // In Firefox, nothing inside a transformed group blends with what is behind that group. So a child that blends
    // gets a copy of the group to itself, unless the group is meant to be one picture.
    let isOnePicture: Bool = node.opacity != nil && node.opacityRole != .multiplied
    var start: Int = 0
    for end in children.indices
    where end == children.count - 1 || (!isOnePicture && (children[end].blends || children[end + 1].blends)) {
      let content: Element =
        start == end
        ? children[end] : group(start == 0 && end == children.count - 1 ? children : Array(children[start...end]))
      siblings.append(applying(node, to: content, isPlaced: false))
      start = end + 1
    }
  }

  /// The content under the node's clip, opacity and transform. Its blend mode moves to the outermost element.
  private func applying(_ node: KeyedNode, to content: Element, isPlaced: Bool) -> Element {
    let handsOpacityDown: Bool = node.opacity != nil && node.opacityRole == .multiplied
    var element: Element = content
    func wrap(if isNeeded: Bool) { if isNeeded { element = Element("g", children: [element]) } }

    if let clip: (path: Int, rule: FillRule) = node.clip {
      wrap(if: element.name != "g" || element.has("transform") || element.has("clip-path"))
      let outline: Element = outline(clip.path)
      if clip.rule == .evenodd { outline.add("clip-rule", literal: "evenodd") }
      element.add("clip-path") { $0.add(url: document.define(Element("clipPath", children: [outline]))) }
    }
    if let opacity: Track = node.opacity {
      // A shape inherits the opacity of its fill and of its stroke, each applied by itself as in SwiftUI.
      let names: [StaticString] =
        handsOpacityDown
        ? (node.paints(\.fill) ? ["fill-opacity"] : []) + (node.paints(\.stroke) ? ["stroke-opacity"] : [])
        : ["opacity"]
      wrap(if: names.contains { element.has($0) })
      for name in names { set(name, of: element, to: opacity) }
    }
    if !isPlaced { element = transformed(element, by: node) }
    if let appearance: Appearance = node.appearance {
      wrap(if: element.has("display"))
      if appearance == .dark { element.add("display", literal: "none") }
      document.style(element, when: .dark) { $0.add(literal: appearance == .dark ? "display:inline" : "display:none") }
    }
    if content !== element { content.move("style", to: element) }
    return element
  }

  /// What all the children say alike is said once, on the group.
  private func group(_ children: [Element]) -> Element {
    let (group, first): (Element, Element) = (Element("g", children: children), children[0])
    let common: [StaticString] = SVGBuilder.inheritable.filter { name in
      guard let value: UnsafeBufferPointer<UInt8> = first[name] else { return false }
      return children.allSatisfy { $0[name]?.elementsEqual(value) == true }
    }
    for name in common.count < 2 ? common : common.sorted(by: { first.offset(of: $0) ?? 0 < first.offset(of: $1) ?? 0 })
    {
      first.move(name, to: group)
      for child in children { child.remove(name) }
    }
    return group
  }

  /// Constant transforms join into one attribute, and each animated one gets an element of its own.
  private func transformed(_ content: Element, by node: KeyedNode) -> Element {
    var element: Element = content
    // An element is taken once an animation or a style rule may replace its whole transform.
    var isTaken: Bool = element.has("transform") && (node.calmPose != nil || element.hasOwnedTransform)
    // The elements that hold a part of it, where a calm pose has to overrule them.
    var carriers: [Element] = []
    func apply(_ type: StaticString, _ track: Track, sign: Double = 1) {
      let isShort: Bool = type == "scale" ? track.isUniform : type == "translate" && track.isConstantZero(component: 1)
      func printer(_ value: ArraySlice<Double>, _ text: inout TextBuffer) {
        for index in value.startIndex..<(isShort ? value.startIndex + 1 : value.endIndex) {
          if index > value.startIndex { text.add(byte: 0x20) }
          text.add(value[index] * sign, decimals: track.decimals, leadingZero: false)
        }
      }
      if isTaken || (track.isAnimated && element.has("transform")) { element = Element("g", children: [element]) }
      element.prepend(to: "transform") { text in
        text.add(literal: type)
        text.add(byte: 0x28)
        printer(track.still[...], &text)
        text.add(byte: 0x29)
      }
      if node.calmPose != nil && carriers.last !== element { carriers.append(element) }
      isTaken = track.isAnimated
      guard isTaken else { return }
      animator.animate("transform", of: element, type: type, track: track, printer: printer)
      guard freezesByStyle else { return }
      document.style(element, when: .reducedMotion) {
        $0.add(frozen: type, track.still, times: sign, decimals: track.decimals)
      }
    }
    if let track: Track = node.matrix { apply("matrix", track) }
    if let track: Track = node.anchor { apply("translate", track, sign: -1) }
    if let track: Track = node.scale { apply("scale", track) }
    if let track: Track = node.rotation { apply("rotate", track) }
    if let track: Track = node.position { apply("translate", track) }
    guard let pose: Transform = node.calmPose, pose != .identity || !carriers.isEmpty else { return element }
    if carriers.isEmpty {
      if isTaken { element = Element("g", children: [element]) }
      element.add("transform", literal: "scale(1)")
      carriers = [element]
    }
    for carrier in carriers {
      let own: Transform = carrier === element ? pose : .identity
      let isShift: Bool = own == .translation(Point(own.e, own.f))
      let value: [Double] = isShift ? [own.e, own.f] : [own.a, own.b, own.c, own.d, own.e, own.f]
      document.style(carrier, when: .reducedMotion) {
        $0.add(frozen: isShift ? "translate" : "matrix", value, times: 1, decimals: 6)
      }
    }
    return element
  }
}

extension TextBuffer {
  /// The declaration that holds a transform still. `!important` is the one thing in CSS that overrules SMIL.
  fileprivate mutating func add(frozen type: StaticString, _ value: [Double], times sign: Double, decimals: Int) {
    guard !value.allSatisfy({ $0 == (type == "scale" ? 1 : 0) }) || type == "matrix" else {
      return add(literal: "transform:scale(1)!important")
    }
    add(literal: "transform:")
    add(literal: type)
    for index in value.indices {
      add(byte: index == 0 ? 0x28 : 0x2C)
      add(value[index] * sign, decimals: decimals, leadingZero: false)
      add(literal: type == "translate" ? "px" : type == "rotate" ? "deg" : "")
    }
    add(literal: ")!important")
  }
}

extension Element {
  /// Whether it has a blend mode, which is the only inline style below the root.
  var blends: Bool { has("style") }

  /// Whether its transform is animated or may be set by a style rule.
  fileprivate var hasOwnedTransform: Bool { has("class") || (children.first?.name ?? "") == "animateTransform" }
}

extension KeyedNode {
  fileprivate var hasAttributes: Bool {
    position != nil || rotation != nil || scale != nil || anchor != nil || matrix != nil || opacity != nil
      || clip != nil || appearance != nil || calmPose != nil
  }

  fileprivate var isAnimated: Bool {
    position?.isAnimated == true || rotation?.isAnimated == true || scale?.isAnimated == true
      || anchor?.isAnimated == true
  }

  /// Its whole transform, if that is a constant shift.
  fileprivate var plainShift: Track? {
    guard rotation == nil && scale == nil && anchor == nil && matrix == nil && calmPose == nil else { return nil }
    return position?.isAnimated == false ? position : nil
  }

  fileprivate func paints(_ paint: (KeyedShape) -> KeyedPaint?) -> Bool {
    shape.flatMap(paint) != nil || children.contains { $0.paints(paint) }
  }
}

extension Track {
  /// Whether its two components are always equal.
  var isUniform: Bool {
    guard let values: [Double] = keys?.values else { return still[0] == still[1] }
    return still[0] == still[1] && stride(from: 0, to: values.count, by: 2).allSatisfy { values[$0] == values[$0 + 1] }
  }

  fileprivate func isConstantZero(component: Int) -> Bool {
    still[component] == 0 && !varies(in: component..<component + 1)
  }

  func varies(in components: Range<Int>) -> Bool {
    guard let values: [Double] = keys?.values else { return false }
    return stride(from: 0, to: values.count, by: still.count).contains { start in
      components.contains { values[start + $0] != still[$0] }
    }
  }

  /// The track, or only its still value if these components never change.
  func moving(in components: Range<Int>) -> Track {
    varies(in: components) ? self : Track(still: still, decimals: decimals)
  }
}
