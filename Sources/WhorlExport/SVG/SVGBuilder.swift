import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSyntax

/// Turns keyed nodes into as few SVG elements as will hold them.
final class SVGBuilder {
  let keyed: KeyedComposition
  let document: SVGDocument
  /// Under reduced motion, style rules hold every animated attribute at its base value.
  var freezesByStyle: Bool = false
  /// How many shapes show each path.
  private(set) var pathUses: [Int]
  var pathIDs: [Int: String] = [:]
  private let animator: SVGAnimator
  private var shared: (node: KeyedNode, original: Element)?

  private static let inheritable: [String] = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"]

  init(_ keyed: KeyedComposition, in document: SVGDocument, clicks: SVGClicks?) {
    (self.keyed, self.document) = (keyed, document)
    animator = SVGAnimator(header: keyed.header, clicks: clicks)
    pathUses = Array(repeating: 0, count: keyed.paths.count)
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
  func set(_ name: String, of element: Element, to track: Track, printer: SVGAnimator.Printer) {
    let base: String = String.built { printer(track.still[...], &$0) }
    element.add(name, base)
    guard track.isAnimated else { return }
    element.children += animator.animations(of: name, track: track, printer: printer)
    if freezesByStyle { document.style(element, name + ":" + base + "!important", when: .reducedMotion) }
  }

  func set(_ name: String, of element: Element, to track: Track) {
    set(name, of: element, to: track) { $1.add(svg: $0, decimals: track.decimals) }
  }

  private func add(_ node: KeyedNode, to siblings: inout [Element]) {
    if let shape: KeyedShape = node.shape {
      if let (known, original): (KeyedNode, Element) = shared, known === node {
        if original["id"] == nil { original.add("id", document.newName()) }
        return siblings.append(document.use(original["id"] ?? ""))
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
    var children: [Element] = []
    for child in node.children { add(child, to: &children) }
    guard node.hasAttributes else {
      siblings += children
      return
    }
    // In Firefox, nothing inside a transformed group blends with what is behind that group. So a child that blends
    // gets a copy of the group to itself, unless the group is meant to be one picture.
    let isOnePicture: Bool = node.opacity != nil && node.opacityRole != .multiplied
    var start: Int = 0
    for end in children.indices
    where end == children.count - 1 || (!isOnePicture && (children[end].blends || children[end + 1].blends)) {
      let content: Element = start == end ? children[end] : group(Array(children[start...end]))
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
      wrap(if: element.name != "g" || element["transform"] != nil || element["clip-path"] != nil)
      let outline: Element = Element("path", ["d": String.built { $0.add(svgPath: keyed.paths[clip.path]) }])
      if clip.rule == .evenodd { outline.add("clip-rule", "evenodd") }
      element.add("clip-path", "url(#" + document.define(Element("clipPath", children: [outline])) + ")")
    }
    if let opacity: Track = node.opacity {
      // A shape inherits the opacity of its fill and of its stroke, each applied by itself as in SwiftUI.
      let names: [String] =
        handsOpacityDown
        ? (node.paints(\.fill) ? ["fill-opacity"] : []) + (node.paints(\.stroke) ? ["stroke-opacity"] : [])
        : ["opacity"]
      wrap(if: names.contains { element[$0] != nil })
      for name in names { set(name, of: element, to: opacity) }
    }
    if !isPlaced { element = transformed(element, by: node) }
    if let appearance: Appearance = node.appearance {
      wrap(if: element["display"] != nil)
      if appearance == .dark { element.add("display", "none") }
      document.style(element, appearance == .dark ? "display:inline" : "display:none", when: .dark)
    }
    if content.blends && content !== element { (element["style"], content["style"]) = (content["style"], nil) }
    return element
  }

  /// What all the children say alike is said once, on the group.
  private func group(_ children: [Element]) -> Element {
    let group: Element = Element("g", children: children)
    for attribute in children[0].attributes where SVGBuilder.inheritable.contains(attribute.name) {
      guard children.allSatisfy({ $0.attributes.contains(attribute) }) else { continue }
      group.add(attribute.name, attribute.value)
      for child in children { child[attribute.name] = nil }
    }
    return group
  }

  /// Constant transforms join into one attribute, and each animated one gets an element of its own.
  private func transformed(_ content: Element, by node: KeyedNode) -> Element {
    var element: Element = content
    // An element is taken once an animation or a style rule may replace its whole transform.
    var isTaken: Bool = element["transform"] != nil && (node.calmPose != nil || element.hasOwnedTransform)
    var carriers: [Element] = []
    func apply(_ type: String, _ track: Track?, sign: Double = 1) {
      guard let track: Track else { return }
      let isUniform: Bool = type == "scale" && track.isUniform
      let isFlat: Bool = type == "translate" && track.isConstantZero(component: 1)
      func printer(_ value: ArraySlice<Double>, _ text: inout TextBuffer) {
        text.add(svg: value.prefix(isUniform || isFlat ? 1 : 6).lazy.map { $0 * sign }, decimals: track.decimals)
      }
      let inner: String? = element["transform"]
      if isTaken || (track.isAnimated && inner != nil) { element = Element("g", children: [element]) }
      element["transform"] = String.built { text in
        text.add(type)
        text.add(byte: 0x28)
        printer(track.still[...], &text)
        text.add(byte: 0x29)
        if let inner: String = element["transform"] { text.add(inner) }
      }
      if carriers.last !== element { carriers.append(element) }
      isTaken = track.isAnimated
      guard track.isAnimated else { return }
      element.children.insert(
        contentsOf: animator.animations(of: "transform", type: type, track: track, printer: printer), at: 0)
      guard freezesByStyle else { return }
      let value: [Double] = track.still.map { $0 * sign }
      document.style(element, SVGBuilder.frozenTransform(type, value, decimals: track.decimals), when: .reducedMotion)
    }
    apply("matrix", node.matrix)
    apply("translate", node.anchor, sign: -1)
    apply("scale", node.scale)
    apply("rotate", node.rotation)
    apply("translate", node.position)
    guard let pose: Transform = node.calmPose, pose != .identity || !carriers.isEmpty else { return element }
    if carriers.isEmpty {
      if isTaken { element = Element("g", children: [element]) }
      element.add("transform", "scale(1)")
      carriers = [element]
    }
    for carrier in carriers {
      let own: Transform = carrier === element ? pose : .identity
      let isShift: Bool = own == .translation(Point(own.e, own.f))
      let value: [Double] = isShift ? [own.e, own.f] : [own.a, own.b, own.c, own.d, own.e, own.f]
      document.style(
        carrier, SVGBuilder.frozenTransform(isShift ? "translate" : "matrix", value, decimals: 6), when: .reducedMotion)
    }
    return element
  }

  /// `!important` is the one thing in CSS that overrules SMIL.
  private static func frozenTransform(_ type: String, _ value: [Double], decimals: Int) -> String {
    guard !value.allSatisfy({ $0 == (type == "scale" ? 1 : 0) }) || type == "matrix" else {
      return "transform:scale(1)!important"
    }
    return .built { text in
      text.add("transform:")
      text.add(type)
      for index in value.indices {
        text.add(byte: index == 0 ? 0x28 : 0x2C)
        text.add(value[index], decimals: decimals, leadingZero: false)
        text.add(type == "translate" ? "px" : type == "rotate" ? "deg" : "")
      }
      text.add(")!important")
    }
  }
}

extension Element {
  /// Whether it has a blend mode, which is the only inline style below the root.
  var blends: Bool { self["style"] != nil }

  /// Whether its transform is animated or may be set by a style rule.
  fileprivate var hasOwnedTransform: Bool { self["class"] != nil || children.first?.name == "animateTransform" }
}

extension KeyedNode {
  fileprivate var hasAttributes: Bool {
    position != nil || rotation != nil || scale != nil || anchor != nil || matrix != nil || opacity != nil
      || clip != nil
      || appearance != nil || calmPose != nil
  }

  fileprivate var isAnimated: Bool { [position, rotation, scale, anchor].contains { $0?.isAnimated == true } }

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
    return values.indices.contains { components.contains($0 % still.count) && values[$0] != still[$0 % still.count] }
  }

  /// The track, or only its still value if these components never change.
  func moving(in components: Range<Int>) -> Track {
    varies(in: components) ? self : Track(still: still, decimals: decimals)
  }
}
