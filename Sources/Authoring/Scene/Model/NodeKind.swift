import WhorlGeometry

package enum NodeKind: String, CaseIterable, Sendable {
  case group, circle, ellipse, rect, path, text, ring, flower, hero, svg

  /// What every node has.
  package static let commonProperties: [Property] = [
    .position, .offset, .rotation, .scale, .anchor, .opacity, .blur, .blend, .align, .padding, .motionPath,
    .motionProgress, .turnsWithPath,
  ]

  private static let paintProperties: [Property] = [
    .fill, .stroke, .lineWidth, .lineCap, .lineJoin, .trimStart, .trimEnd,
  ]
  private static let roundProperties: [Property] = [.size] + paintProperties
  private static let rectProperties: [Property] = roundProperties + [.cornerRadius]
  private static let pathProperties: [Property] = roundProperties + [.d, .fillRule]

  package var ownProperties: [Property] {
    switch self {
    case .group: [.size, .stack, .spacing]
    case .circle, .ellipse: NodeKind.roundProperties
    case .rect: NodeKind.rectProperties
    case .path: NodeKind.pathProperties
    case .text: [.text, .fontSize, .weight, .fill, .font, .value, .format]
    case .ring:
      [
        .size, .lineWidth, .progress, .color, .trackColor, .lapColor, .startAngle, .clockwise, .label, .showLabel,
        .labelColor, .font,
      ]
    case .flower: [.petals, .diameter, .color, .minimized]
    case .hero: [.from, .to, .progress, .mode]
    case .svg: [.file, .source, .size, .color, .trimStart, .trimEnd, .traceWidth, .fillOpacity]
    }
  }

  package func has(_ property: Property) -> Bool {
    ownProperties.contains { $0 == property } || NodeKind.commonProperties.contains { $0 == property }
  }

  /// The value of a property that is not written; nil where that depends on more, or means "none".
  package func defaultValue(of property: Property) -> Value? {
    switch property {
    case .offset: .pair(.zero)
    case .scale: .pair(Point(1, 1))
    case .anchor: .pair(Point(0.5, 0.5))
    case .padding: .insets(.zero)
    case .rotation, .blur, .cornerRadius, .trimStart, .progress, .minimized, .motionProgress, .traceWidth: .number(0)
    case .opacity, .trimEnd, .fillOpacity: .number(1)
    case .spacing: .number(8)
    case .size where self == .ring: .pair(Point(220, 220))
    case .lineWidth: .number(self == .ring ? 12 : 1)
    case .fontSize: .number(17)
    case .startAngle: .number(-90)
    case .petals: .number(5)
    case .diameter: .number(80)
    case .color where self == .svg: .color(.primary)
    case .color: .color(self == .flower ? SceneColor(Color(hex: 0x00FFFF, alpha: 0.6)) : .cyan)
    case .trackColor: .color(SceneColor.gray.opacity(0.25))
    case .labelColor: .color(.primary)
    case .label: .text("")
    case .clockwise: .flag(true)
    case .showLabel, .turnsWithPath: .flag(false)
    default: nil
    }
  }
}
