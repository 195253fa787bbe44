import WhorlComposition
import WhorlGeometry
import WhorlText

/// Everything that a node can be told, by its name in scene files.
package enum Property: String, CaseIterable, Sendable {
  case position, offset, rotation, scale, anchor, opacity, blur, blend, align, padding
  case size, stack, spacing, cornerRadius, d, fill, fillRule, stroke, lineWidth, lineCap, lineJoin, trimStart, trimEnd
  case text, fontSize, weight, font, value, format
  case progress, color, trackColor, lapColor, startAngle, clockwise, label, showLabel, labelColor
  case petals, diameter, minimized, from, to, mode
  case motionPath, motionProgress, turnsWithPath, file, source, traceWidth, fillOpacity

  package enum ValueType {
    case number(ClosedRange<Double>)
    /// A number from 0 to 1, or false or true.
    case amount
    case point
    /// A pair, or one number for both.
    case extent(ClosedRange<Double>)
    /// A pair, or a name such as `topLeading`.
    case unitPoint
    case insets
    case color
    case text
    case flag
    case word([String])
    case id
    case path
    case font
    /// The name of an SVG file.
    case artworkFile
    case artworkText
  }

  /// No coordinate or length is beyond this many pixels.
  package static let farthest: Double = 1_000_000
  package static let mostPetals: Double = 1000

  package var type: ValueType {
    switch self {
    case .position, .offset: .point
    case .size: .extent(0...Property.farthest)
    case .scale: .extent(-10_000...10_000)
    case .anchor, .align: .unitPoint
    case .padding: .insets
    case .rotation, .startAngle, .spacing: .number(-Property.farthest...Property.farthest)
    case .opacity, .trimStart, .trimEnd, .fillOpacity: .number(0...1)
    case .blur: .number(0...1000)
    case .cornerRadius, .lineWidth, .fontSize, .diameter, .traceWidth: .number(0...Property.farthest)
    case .value: .number(-1e12...1e12)
    case .progress: .number(-100...100)
    case .motionProgress: .number(-1000...1000)
    case .petals: .number(1...Property.mostPetals)
    case .minimized: .amount
    case .fill, .stroke, .color, .trackColor, .lapColor, .labelColor: .color
    case .text, .label: .text
    case .clockwise, .showLabel, .turnsWithPath: .flag
    case .from, .to: .id
    case .d, .motionPath: .path
    case .file: .artworkFile
    case .source: .artworkText
    case .font: .font
    case .blend: .word(Blend.allCases.map(\.rawValue))
    case .stack: .word(["horizontal", "vertical"])
    case .fillRule: .word(FillRule.allCases.map(\.rawValue))
    case .lineCap: .word(LineCap.allCases.map(\.rawValue))
    case .lineJoin: .word(LineJoin.allCases.map(\.rawValue))
    case .weight: .word(FontWeight.allCases.map(\.rawValue))
    case .format: .word(CounterFormat.allCases.map(\.rawValue))
    case .mode: .word(HeroMode.allCases.map(\.rawValue))
    }
  }

  package var isAnimatable: Bool {
    switch type {
    case .flag, .word, .id, .font: false
    default: self != .motionPath
    }
  }

  /// SwiftUI's named unit points.
  package static let unitPoints: KeyValuePairs<String, Point> = [
    "center": Point(0.5, 0.5), "leading": Point(0, 0.5), "trailing": Point(1, 0.5), "top": Point(0.5, 0),
    "bottom": Point(0.5, 1), "topLeading": Point(0, 0), "topTrailing": Point(1, 0), "bottomLeading": Point(0, 1),
    "bottomTrailing": Point(1, 1),
  ]
}
