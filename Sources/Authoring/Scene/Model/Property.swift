import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlText

/// Every property that a node can have, by its name in scene files. `NodeKind` says which nodes have which.
package enum Property: String, CaseIterable, Sendable {
  // Every node.
  case position, offset, rotation, scale, anchor, opacity, blur, blend, align, padding, origin
  // Any node as one picture.
  case compositingGroup, shadowColor, shadowRadius, shadowOffset, mask, maskChannel, maskInverted
  // Groups and shapes.
  case size, stack, spacing, cornerRadius, d, fill, fillRule, stroke, lineWidth, lineCap, lineJoin, trimStart, trimEnd
  case background, cornerStyle, trimOffset, dash, dashPhase, arrowhead, arrowSize
  // Text.
  case text, fontSize, weight, font, textAlign, lineHeight, maxWidth, italic, ligatures, fontDesign
  case spans, language, reveal, caret, caretColor, caretOpacity
  // Numbers that count.
  case value, format, decimals, grouping, prefix, unit, countRate
  // Rings.
  case progress, color, trackColor, lapColor, startAngle, clockwise, label, showLabel, labelColor
  // Flowers.
  case petals, diameter, minimized
  // Heroes.
  case from, to, mode
  // Any node that moves along a path.
  case motionPath, follows, motionProgress, turnsWithPath
  // Artwork.
  case file, source, traceWidth, fillOpacity
  // Files of finished motion.
  case delay, speed, loop

  /// What may be written as a property's value.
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
    /// A list of lengths, or one.
    case lengths
    case color
    case text
    case flag
    /// One of these words.
    case word([String])
    /// The id of another node.
    case id
    case path
    /// The name of a font file, or a list of font families.
    case font
    /// A list of the parts of a text that have colours of their own.
    case spans
    /// False, true or a count.
    case loop
    /// The name of an SVG, PNG or JPEG file or, in an `animation` node, of a file of finished motion.
    case artworkFile
    /// The text of an SVG file.
    case artworkText

    fileprivate static func word<Word: CaseIterable & RawRepresentable<String>>(of _: Word.Type) -> ValueType {
      .word(Word.allCases.map(\.rawValue))
    }
  }

  /// No coordinate or length is beyond this many pixels.
  package static let farthest: Double = 1_000_000.0

  /// SwiftUI's named unit points.
  package static let unitPoints: KeyValuePairs<String, Point> = [
    "center": Point(0.5, 0.5),
    "leading": Point(0, 0.5),
    "trailing": Point(1, 0.5),
    "top": Point(0.5, 0),
    "bottom": Point(0.5, 1),
    "topLeading": Point(0, 0),
    "topTrailing": Point(1, 0),
    "bottomLeading": Point(0, 1),
    "bottomTrailing": Point(1, 1),
  ]

  package var type: ValueType {
    switch self {
    case .position, .offset: .point
    case .size: .extent(0...Self.farthest)
    case .scale: .extent(-10_000...10_000)
    case .anchor, .align, .origin: .unitPoint
    case .padding: .insets
    case .dash: .lengths
    case .dashPhase: .number(-Self.farthest...Self.farthest)
    case .trimOffset: .number(-Shape.mostTrimLaps...Shape.mostTrimLaps)
    case .arrowSize: .number(0...Self.farthest)
    case .arrowhead: .word(of: ArrowEnds.self)
    case .cornerStyle: .word(of: CornerStyle.self)
    case .compositingGroup, .maskInverted: .flag
    case .shadowColor: .color
    case .shadowOffset: .point
    case .mask: .id
    case .maskChannel: .word(of: Mask.Channel.self)
    case .rotation, .startAngle, .spacing: .number(-Self.farthest...Self.farthest)
    case .opacity, .trimStart, .trimEnd, .fillOpacity: .number(0...1)
    case .blur, .shadowRadius: .number(0...1000)
    case .cornerRadius, .lineWidth, .fontSize, .diameter, .traceWidth: .number(0...Self.farthest)
    case .maxWidth: .number(1...Self.farthest)
    case .lineHeight: .number(0...1000)
    case .decimals: .number(0...6)
    case .countRate: .number(1...500)
    case .value: .number(-1e12...1e12)
    case .progress: .number(-100...100)
    case .motionProgress: .number(-1000...1000)
    case .petals: .number(1...1000)
    case .delay: .number(-Animation.longestDuration...Animation.longestDuration)
    case .speed: .number(0.01...100)
    case .loop: .loop
    case .minimized: .amount
    case .fill, .stroke, .color, .trackColor, .lapColor, .labelColor, .background: .color
    case .text, .label, .prefix, .unit: .text
    case .clockwise, .showLabel, .turnsWithPath, .grouping: .flag
    case .from, .to, .follows: .id
    case .d, .motionPath: .path
    case .file: .artworkFile
    case .source: .artworkText
    case .font: .font
    case .italic, .ligatures: .flag
    case .fontDesign: .word(of: FontDesign.self)
    case .spans: .spans
    case .language: .word(of: Language.self)
    case .reveal, .caretOpacity: .number(0...1)
    case .caret: .word(of: Caret.self)
    case .caretColor: .color
    case .blend: .word(of: Blend.self)
    case .stack: .word(of: StackAxis.self)
    case .fillRule: .word(of: FillRule.self)
    case .lineCap: .word(of: LineCap.self)
    case .lineJoin: .word(of: LineJoin.self)
    case .weight: .word(of: FontWeight.self)
    case .textAlign: .word(of: TextAlignment.self)
    case .format: .word(of: CounterFormat.self)
    case .mode: .word(of: HeroMode.self)
    }
  }

  private static let fixedSettings: [Property] = [
    .motionPath, .lineHeight, .maxWidth, .decimals, .prefix, .unit, .countRate, .delay, .speed,
  ]

  /// Whether a step may change the property.
  package var isAnimatable: Bool {
    switch type {
    case .flag, .word, .id, .font, .spans, .loop: false
    default: !Self.fixedSettings.contains { $0 == self }
    }
  }

  /// The value of the property where it is not written. A figure may have another default of its own.
  var defaultValue: Value? {
    switch self {
    case .offset, .shadowOffset: .pair(.zero)
    case .shadowRadius, .trimOffset, .dashPhase, .delay: .number(0)
    case .shadowColor: .color(SceneColor(.black).opacity(0.33))
    case .compositingGroup, .maskInverted: .flag(false)
    case .scale: .pair(Point(1, 1))
    case .anchor, .origin: .pair(Point(0.5, 0.5))
    case .padding: .insets(.zero)
    case .rotation, .blur, .cornerRadius, .trimStart, .progress, .minimized, .motionProgress, .traceWidth, .decimals:
      .number(0)
    case .opacity, .trimEnd, .fillOpacity, .lineWidth, .speed: .number(1)
    case .spacing: .number(8)
    case .fontSize: .number(17)
    case .startAngle: .number(-90)
    case .petals: .number(5)
    case .diameter: .number(80)
    case .stroke, .background: .color(.clear)
    case .color, .labelColor: .color(.primary)
    case .trackColor: .color(.gray.opacity(0.25))
    case .label, .prefix, .unit: .text("")
    case .clockwise: .flag(true)
    case .italic: .flag(false)
    case .reveal, .caretOpacity: .number(1)
    case .showLabel, .turnsWithPath, .grouping: .flag(false)
    // These defaults depend on the node's other properties. `IndexedNode.initialValue(of:)` has them.
    case .position, .size, .fill, .lapColor, .file, .arrowSize, .caretColor: nil
    // A word's default is given where the word is read.
    case .blend, .fillRule, .lineCap, .lineJoin, .weight, .format, .mode, .textAlign: nil
    case .arrowhead, .cornerStyle, .maskChannel: nil
    // Leaving one of these out has a meaning of its own, or is an error.
    case .align, .stack, .d, .text, .font, .value, .from, .to, .motionPath, .follows, .source: nil
    case .lineHeight, .maxWidth, .countRate, .ligatures, .mask, .dash: nil
    case .fontDesign, .spans, .language, .caret, .loop: nil
    }
  }
}
