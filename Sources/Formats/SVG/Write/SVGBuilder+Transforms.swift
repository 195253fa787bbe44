import WhorlGeometry
import WhorlKeying
import WhorlSupport

/// The functions that a written `transform` attribute is made of.
enum TransformFunction: String {
  case matrix, translate, scale, rotate
}

extension SVGBuilder {
  /// A pose is not fitted or rounded, so it is written to a millionth.
  private static let poseDecimals: Int = 6

  /// The content under the node's placement.
  ///
  /// Constant parts join into one attribute. An animation or a style rule replaces an element's whole transform, so
  /// each animated part gets an element of its own.
  func placing(_ content: Element, by node: KeyedNode) -> Element {
    let pose = node.reducedMotionPose
    var element = content
    var isTaken = element.has("transform") && (pose != nil || element.mayHaveTransformReplaced)
    // The elements that hold parts of the placement, which a pose has to overrule.
    var holders: [Element] = []

    for (function, track) in node.placement.functions {
      element = element.wrapped(if: isTaken || (track.isAnimated && element.has("transform")))
      prepend(function, track, to: element)
      isTaken = track.isAnimated
      if pose != nil && holders.last !== element { holders.append(element) }
    }

    guard let pose, pose != .identity || !holders.isEmpty else { return element }
    if holders.isEmpty {
      element = element.wrapped(if: isTaken)
      element.add("transform", "scale(1)")
      holders = [element]
    }
    for holder in holders {
      freeze(holder, at: holder === element ? pose : .identity)
    }
    return element
  }

  /// Makes the function the outermost of the element's transform, and animates it if the track moves.
  private func prepend(_ function: TransformFunction, _ track: Track, to element: Element) {
    // The second number can be left out where it has its default.
    let isShort =
      switch function {
      case .scale: track.isUniform
      case .translate: track.isAlways(0, in: 1)
      case .matrix, .rotate: false
      }
    func print(_ value: ArraySlice<Double>, to text: inout TextBuffer) {
      text.add(svg: isShort ? value.prefix(1) : value, decimals: track.decimals)
    }

    element["transform"] = .built { text in
      text.add(function.rawValue)
      text.add(literal: "(")
      print(track.still[...], to: &text)
      text.add(literal: ")")
      if let inner = element["transform"] { text.add(inner) }
    }
    guard track.isAnimated else { return }

    let animations = animator.animations(of: .transform(function), track: track, printer: print)
    element.children.insert(contentsOf: animations, at: 0)
    if freezesByStyle { freeze(element, by: function.cssDeclaration(track.still, decimals: track.decimals)) }
  }

  private func freeze(_ element: Element, at pose: Transform) {
    let isShift = pose == .translation(Point(pose.e, pose.f))
    let function: TransformFunction = isShift ? .translate : .matrix
    let numbers = isShift ? [pose.e, pose.f] : [pose.a, pose.b, pose.c, pose.d, pose.e, pose.f]
    freeze(element, by: function.cssDeclaration(numbers, decimals: SVGBuilder.poseDecimals))
  }
}

extension TransformFunction {
  /// Unlike the attribute, CSS needs commas and units.
  fileprivate func cssDeclaration(_ numbers: [Double], decimals: Int) -> String {
    let doesNothing = self != .matrix && numbers.allSatisfy { $0 == (self == .scale ? 1 : 0) }
    guard !doesNothing else { return "transform:scale(1)" }

    let unit =
      switch self {
      case .translate: "px"
      case .rotate: "deg"
      case .matrix, .scale: ""
      }
    return .built { text in
      text.add(literal: "transform:")
      text.add(rawValue)
      for (index, number) in numbers.enumerated() {
        text.add(index == 0 ? "(" : ",")
        text.add(svg: number, decimals: decimals)
        text.add(unit)
      }
      text.add(literal: ")")
    }
  }
}

extension KeyedPlacement {
  /// Innermost first.
  fileprivate var functions: [(function: TransformFunction, track: Track)] {
    var functions: [(function: TransformFunction, track: Track)] = []
    if let matrix { functions.append((.matrix, matrix)) }
    if let anchor { functions.append((.translate, anchor.negated)) }
    if let scale { functions.append((.scale, scale)) }
    if let rotation { functions.append((.rotate, rotation)) }
    if let position { functions.append((.translate, position)) }
    return functions
  }
}

extension Element {
  /// Whether the element's transform is animated, or it has a class whose rule might set one.
  fileprivate var mayHaveTransformReplaced: Bool { has("class") || children.first?.name == "animateTransform" }
}
