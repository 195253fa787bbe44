import Foundation

extension SMIL {
  /// Draws an SVG at any time as a host that strips `<style>` shows it: in the light colours, with the whole motion.
  final class Player {
    /// What an element hands down to its children.
    private struct Context {
      var matrix = Matrix()
      /// The product of `opacity`, which is exact wherever a group's paints do not overlap.
      var opacity = 1.0
      var inherited: [String: Value] = ["fill": .numbers([0, 0, 0])]
    }

    private static let inheritedProperties = [
      "fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dasharray", "stroke-dashoffset",
      "visibility",
    ]
    private static let unsupportedAttributes = ["clip-path", "mask", "filter", "pathLength", "transform-origin"]

    private let root: Element
    private var elementsByReference: [String: Element] = [:]
    private var landmarksByPathData: [String: [Point]] = [:]

    init(_ document: String) throws {
      root = try Element(document: document)
      for element in root.descendants {
        if let id = element.attributes["id"]?.word { elementsByReference["#" + id] = element }
        if let name = Self.unsupportedAttributes.first(where: element.attributes.keys.contains) {
          throw Unplayable(reason: "the attribute \(name)")
        }
      }

      let size = ["width", "height"].flatMap { root.attributes[$0]?.numbers ?? [] }
      guard root.attributes["viewBox"]?.numbers == [0, 0] + size else { throw Unplayable(reason: "a scaled viewBox") }
    }

    func picture(at time: Double) throws -> [Painting] {
      try paintings(of: root, at: time, in: Context())
    }

    private func paintings(of element: Element, at time: Double, in outer: Context) throws -> [Painting] {
      let (attributes, transform) = try animated(element, at: time)
      guard attributes["display"]?.word != "none" else { return [] }

      var context = outer
      context.matrix = outer.matrix * transform
      context.opacity *= Self.clamped(attributes["opacity"])
      for name in Self.inheritedProperties {
        if let value = attributes[name] { context.inherited[name] = value }
      }

      switch element.name {
      case "title", "desc", "style", "defs":
        return []
      case "svg", "g":
        return try element.children.flatMap { try paintings(of: $0, at: time, in: context) }
      case "use":
        guard let target = elementsByReference[attributes["xlink:href"]?.word ?? ""] else {
          throw Unplayable(reason: "a use without a target")
        }
        context.matrix = context.matrix * Matrix(e: Self.number(attributes["x"]), f: Self.number(attributes["y"]))
        return try paintings(of: target, at: time, in: context)
      default:
        guard context.inherited["visibility"]?.word != "hidden" else { return [] }
        return try paint(outline(of: element.name, attributes, in: context), in: context)
      }
    }

    /// An element's attributes and transform once its animations have replaced them or added to them, in order.
    private func animated(_ element: Element, at time: Double) throws -> ([String: Value], Matrix) {
      var attributes = element.attributes
      var transform = element.transform

      for animation in element.animations {
        guard let value = try animation.value(at: time) else { continue }
        if let function = animation.transformType {
          let matrix = try Matrix(function: function, arguments: value.numbers ?? [])
          transform = animation.isAdditive ? transform * matrix : matrix
        } else if animation.isAdditive, let base = attributes[animation.attribute]?.numbers, let added = value.numbers {
          attributes[animation.attribute] = .numbers(zip(base, added).map(+))
        } else {
          attributes[animation.attribute] = value
        }
      }
      return (attributes, transform)
    }

    private func outline(of name: String, _ attributes: [String: Value], in context: Context) throws -> Painting.Outline
    {
      func point(_ x: String, _ y: String) -> Point {
        Point(x: Self.number(attributes[x]), y: Self.number(attributes[y]))
      }
      let pattern = context.inherited["stroke-dasharray"]?.numbers

      switch name {
      case "circle", "ellipse":
        let ellipse = Ellipse(center: point("cx", "cy"), radii: name == "circle" ? point("r", "r") : point("rx", "ry"))
        let offset = Self.number(context.inherited["stroke-dashoffset"])
        return .ellipse(ellipse) { SMIL.dashes(pattern ?? [], offset: offset, along: $0) }
      case "rect" where pattern == nil && attributes["rx"] == nil:
        let origin = point("x", "y")
        let size = point("width", "height")
        return .landmarks([0, size.y].flatMap { y in [0, size.x].map { Point(x: origin.x + $0, y: origin.y + y) } })
      case "path" where pattern == nil:
        let data = attributes["d"]?.word ?? ""
        let landmarks = try landmarksByPathData[data] ?? SMIL.landmarks(ofPath: data)
        landmarksByPathData[data] = landmarks
        return .landmarks(landmarks)
      default:
        throw Unplayable(reason: "the element \(name) with \(attributes)")
      }
    }

    private func paint(_ outline: Painting.Outline, in context: Context) throws -> [Painting] {
      try ["fill", "stroke"].compactMap { name in
        guard let paint = context.inherited[name], paint.word != "none" else { return nil }
        guard let channels = paint.numbers else { throw Unplayable(reason: "the paint \(paint)") }

        let alpha = context.opacity * Self.clamped(context.inherited[name + "-opacity"])
        let lineWidth = name == "stroke" ? Self.number(context.inherited["stroke-width"], default: 1) : nil
        return Painting(outline, lineWidth: lineWidth, color: channels + [alpha], matrix: context.matrix)
      }
    }

    private static func number(_ value: Value?, default fallback: Double = 0) -> Double {
      value?.numbers?.first ?? fallback
    }

    private static func clamped(_ opacity: Value?) -> Double {
      min(max(number(opacity, default: 1), 0), 1)
    }
  }
}
