/// The types of node, by their names in scene files.
package enum NodeKind: String, CaseIterable, Sendable {
  case group, circle, ellipse, rect, path, text, ring, flower, hero, svg, capsule, image, animation

  /// What the compiler does with a node.
  enum Role {
    /// The node lays out its children.
    case group
    /// The node flies from one other node to another, and draws both of them on the way.
    case hero
    /// The node draws something of its own.
    case figure(any Figure.Type)
  }

  var role: Role {
    switch self {
    case .group: .group
    case .hero: .hero
    case .circle: .figure(CircleFigure.self)
    case .ellipse: .figure(EllipseFigure.self)
    case .rect: .figure(RectFigure.self)
    case .capsule: .figure(CapsuleFigure.self)
    case .image: .figure(ImageFigure.self)
    case .animation: .figure(AnimationFigure.self)
    case .path: .figure(PathFigure.self)
    case .text: .figure(TextFigure.self)
    case .ring: .figure(RingFigure.self)
    case .flower: .figure(FlowerFigure.self)
    case .svg: .figure(ArtworkFigure.self)
    }
  }

  /// The properties that every node has.
  package static let commonProperties: [Property] = [
    .position, .offset, .rotation, .scale, .anchor, .opacity, .blur, .blend, .align, .padding, .motionPath,
    .motionProgress, .turnsWithPath, .origin, .compositingGroup, .shadowColor, .shadowRadius, .shadowOffset, .mask,
    .maskChannel, .maskInverted, .follows,
  ]

  /// The properties that this type of node has besides the common ones.
  package var ownProperties: [Property] {
    switch role {
    case .group: [.size, .stack, .spacing, .background, .cornerRadius, .cornerStyle]
    case .hero: [.from, .to, .progress, .mode]
    case .figure(let figure): figure.properties
    }
  }

  package func has(_ property: Property) -> Bool {
    // Written out, `==` compares the cases. The generic `contains(_:)` may compare their names as strings.
    ownProperties.contains { $0 == property } || Self.commonProperties.contains { $0 == property }
  }

  /// The value of a property that is not written, unless that depends on the node's other properties.
  func defaultValue(of property: Property) -> Value? {
    guard case .figure(let figure) = role else { return property.defaultValue }
    return figure.defaultValue(of: property) ?? property.defaultValue
  }
}
