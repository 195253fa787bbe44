import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Turns keyed nodes into as few SVG elements as will hold them.
///
/// A node's transform, opacity and effect go on the element of its content wherever that is free to take them, and on a
/// new group otherwise. This file walks the tree, and those beside it write transforms, effects, shapes and
/// paints.
final class SVGBuilder {
  /// What a group can say once for all its children.
  static let inheritedAttributes: [XMLName] = [
    "fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin",
  ]

  let keyed: KeyedComposition
  let document: SVGDocument
  let animator: SMILAnimator
  /// Whether style rules hold every animated attribute at its base value for viewers who ask for less motion.
  let freezesByStyle: Bool
  /// How many shapes show each path.
  let pathUseCounts: [Int]
  /// The ids of the paths that are among the definitions, by their indices.
  var pathIDs: [Int: String] = [:]
  /// The shared node that was written last, which an instance that follows it can refer to.
  private var lastShared: (node: KeyedNode, original: Element)?

  init(_ keyed: KeyedComposition, in document: SVGDocument, clicks: ClickSteps? = nil, freezesByStyle: Bool = false) {
    self.keyed = keyed
    self.document = document
    self.freezesByStyle = freezesByStyle
    animator = SMILAnimator(duration: keyed.metadata.duration, loop: keyed.metadata.loop, clicks: clicks)
    pathUseCounts = keyed.pathUseCounts
  }

  func elements() -> [Element] { elements(for: keyed.nodes) }

  /// Gives the attribute its base value, and animates it if the track moves.
  func set(_ name: XMLName, of element: Element, to track: Track, printer: ValuePrinter) {
    let base = String.built { printer(track.still[...], &$0) }
    element.add(name, base)
    guard track.isAnimated else { return }

    element.children += animator.animations(of: .attribute(name), track: track, printer: printer)
    if freezesByStyle { freeze(element, by: name.description + ":" + base) }
  }

  func set(_ name: XMLName, of element: Element, to track: Track) {
    set(name, of: element, to: track) { value, text in text.add(svg: value, decimals: track.decimals) }
  }

  /// Applies a declaration for viewers who ask for less motion. `!important` is the one thing in CSS that overrules SMIL.
  func freeze(_ element: Element, by declaration: String) {
    document.style(element, when: .reducedMotion, declaration + "!important")
  }

  /// The elements of a definition. They share nothing with others, since a definition is dropped if its like is there.
  func elementsApart(for node: KeyedNode) -> [Element] {
    let outerShared = lastShared.take()
    defer { lastShared = outerShared }
    return elements(for: [node])
  }

  private func elements(for nodes: [KeyedNode]) -> [Element] {
    var elements: [Element] = []
    elements.reserveCapacity(nodes.count)
    for node in nodes {
      if let lastShared, lastShared.node === node {
        elements.append(document.use(lastShared.original))
        continue
      }
      switch node.content {
      case .shape(let shape):
        elements.append(element(for: shape, of: node))
      case .image(let image):
        let element = document.use(keyed.images[image.index])
        if let opacity = image.opacity { set("opacity", of: element, to: opacity) }
        elements.append(applying(node, to: element))
      case .group(let children) where node.isPlainGroup:
        elements += self.elements(for: children)
      case .group(let children):
        for run in runs(of: self.elements(for: children), in: node) {
          elements.append(applying(node, to: run.count == 1 ? run[0] : group(run)))
        }
      }
    }
    return elements
  }

  private func element(for shape: KeyedShape, of node: KeyedNode) -> Element {
    let center = shape.canHoldItsCenter ? node.constantShift : nil
    let element = applying(node, to: element(for: shape, center: center), isPlaced: center != nil)
    guard node.isShared && node.placement.isAnimated && animator.clicks == nil && !element.blends else {
      return element
    }

    // The parent then writes on this group, which leaves the original as its copies need it.
    lastShared = (node, element)
    return Element("g", children: [element])
  }

  /// The children in runs that each get a copy of their group. There is one run unless a child blends.
  ///
  /// In Firefox, nothing inside a transformed group blends with what is behind that group. So a child that blends is a
  /// run by itself, unless the group is meant to be one picture.
  private func runs(of children: [Element], in node: KeyedNode) -> [[Element]] {
    let isOnePicture = (node.opacity != nil && node.opacityRole == .composited) || node.effect?.isolates == true
    guard !isOnePicture && children.contains(where: \.blends) else { return children.isEmpty ? [] : [children] }

    var runs: [[Element]] = []
    for child in children {
      if !child.blends && runs.last?.last?.blends == false {
        runs[runs.count - 1].append(child)
      } else {
        runs.append([child])
      }
    }
    return runs
  }

  /// A group of the children. What they all say alike is said once, on the group.
  private func group(_ children: [Element]) -> Element {
    let group = Element("g", children: children)
    for attribute in children[0].attributes where SVGBuilder.inheritedAttributes.contains(attribute.name) {
      guard children.allSatisfy({ $0[attribute.name] == attribute.value }) else { continue }
      group.add(attribute.name, attribute.value)
      for child in children { child[attribute.name] = nil }
    }
    return group
  }

  /// The content under the node's effect, opacity, placement and appearance, from the inside out.
  /// `isPlaced` says that the content's geometry holds the placement already.
  private func applying(_ node: KeyedNode, to content: Element, isPlaced: Bool = false) -> Element {
    var element = content
    if let effect = node.effect { element = applying(effect, to: element) }
    let blended = node.effect?.isolates == true ? element : content
    if let opacity = node.opacity { element = applying(opacity: opacity, of: node, to: element) }
    if !isPlaced { element = placing(element, by: node) }
    if let appearance = node.appearance { element = showing(element, onlyIn: appearance) }

    // A blend mode works only on the outermost element.
    if blended.blends && blended !== element {
      element["style"] = blended["style"]
      element.blends = true
      blended["style"] = nil
      blended.blends = false
    }
    return element
  }

  private func applying(opacity: Track, of node: KeyedNode, to content: Element) -> Element {
    // Chromium draws what follows a clear element on a surface of its own, which blurs it by a part of a pixel.
    if keyed.metadata.hidesManyLayers && opacity.isSwitch {
      let element = content.wrapped(if: content.has("display"))
      set("display", of: element, to: opacity) { value, text in text.add(value.first == 0 ? "none" : "inline") }
      return element
    }

    var names: [XMLName] = []
    switch node.opacityRole {
    case .composited:
      names = ["opacity"]
    case .multiplied:
      // Shapes inherit these two, and apply each to its paint by itself, as SwiftUI does.
      if node.containsShape(where: { $0.fill != nil }) { names.append("fill-opacity") }
      if node.containsShape(where: { $0.stroke != nil }) { names.append("stroke-opacity") }
    }

    let element = content.wrapped(if: names.contains(where: content.has))
    for name in names { set(name, of: element, to: opacity) }
    return element
  }

  private func showing(_ content: Element, onlyIn appearance: Appearance) -> Element {
    let element = content.wrapped(if: content.has("display"))
    switch appearance {
    case .light:
      document.style(element, when: .dark, "display:none")
    case .dark:
      element.add("display", "none")
      document.style(element, when: .dark, "display:inline")
    }
    return element
  }
}

extension Element {
  /// A new group around the element, or the element itself.
  func wrapped(if isNeeded: Bool) -> Element { isNeeded ? Element("g", children: [self]) : self }
}

extension KeyedNode {
  /// Whether the node does nothing to its children.
  fileprivate var isPlainGroup: Bool {
    placement.isIdentity && opacity == nil && effect == nil && appearance == nil && reducedMotionPose == nil
  }

  /// The whole placement, if that is a constant shift.
  fileprivate var constantShift: Track? {
    placement.onlyMoves && !placement.isAnimated && reducedMotionPose == nil ? placement.position : nil
  }

  fileprivate func containsShape(where test: (KeyedShape) -> Bool) -> Bool {
    switch content {
    case .shape(let shape): test(shape)
    case .image: false
    case .group(let children): children.contains { $0.containsShape(where: test) }
    }
  }
}

extension KeyedComposition {
  fileprivate var pathUseCounts: [Int] {
    var counts = paths.map { _ in 0 }
    func count(in node: KeyedNode) {
      if case .path(let track) = node.shape?.outline { counts[track.stillIndex] += 1 }
      node.children.forEach(count)
      if let mask = node.mask { count(in: mask) }
    }
    if !paths.isEmpty { nodes.forEach(count) }
    return counts
  }
}
