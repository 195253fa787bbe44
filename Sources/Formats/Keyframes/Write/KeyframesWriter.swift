import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Writes keyframe JSON, version 1, as docs/keyframes.md describes it. The format loses nothing.
package enum KeyframesWriter {
  package static func write(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) -> WrittenFile {
    let keyed = try keyed(composition, settings: settings)
    let bytes = JSONWriter.file(pretty: settings.isPretty) { KeyframesPrinter(file: keyed).addRoot(to: &$0) }
    return WrittenFile(bytes: bytes)
  }

  /// The keys that the file would hold.
  package static func keyed(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) -> KeyedComposition
  {
    try composition.keyed(for: plan(isLinear: settings.isLinear), options: settings.keying.withOneAppearance)
  }

  static func plan(isLinear: Bool) -> KeyingPlan {
    KeyingPlan(
      opacity: .onLayers,
      shapePasses: [.hideFlatEllipses, .moveAlphaIntoStops, .splitTrimmedRectPaints, .trimmedRectsToPaths],
      placementPasses: [.foldIdleAnchors, .splitIndependentMotions, .simplifyUprightMatrices],
      keepsEmptyGroups: true,
      encoding: TrackEncoding(
        timeUnit: .seconds(1), colors: .fractionsWithAlpha, hasPeriods: true, hasEasing: !isLinear,
        largestValue: ValueReader.anyNumber.upperBound))
  }
}

extension KeyedProperty {
  /// The property's name in keyframe JSON. A gradient's end is named after its paint, as in `fill.start`.
  package var keyframeName: String {
    switch self {
    case .position: NodeKey.position.rawValue
    case .rotation: NodeKey.rotation.rawValue
    case .scale: NodeKey.scale.rawValue
    case .anchor: NodeKey.anchor.rawValue
    case .opacity: NodeKey.opacity.rawValue
    case .size: NodeKey.size.rawValue
    case .cornerRadius: NodeKey.cornerRadius.rawValue
    case .path: NodeKey.path.rawValue
    case .fill(let part): NodeKey.fill.rawValue + part.suffix
    case .stroke(let part): NodeKey.stroke.rawValue + part.suffix
    case .lineWidth: NodeKey.lineWidth.rawValue
    case .trimStart: NodeKey.trimStart.rawValue
    case .trimEnd: NodeKey.trimEnd.rawValue
    case .trimOffset: NodeKey.trimOffset.rawValue
    case .dashes: NodeKey.dash.rawValue
    case .dashOffset: NodeKey.dashOffset.rawValue
    case .blur: NodeKey.blur.rawValue
    case .groupBlur: NodeKey.groupBlur.rawValue
    case .shadowColor: NodeKey.shadow.rawValue + "." + ShadowKey.color.rawValue
    case .shadowBlur: NodeKey.shadow.rawValue + "." + ShadowKey.blur.rawValue
    case .shadowOffset: NodeKey.shadow.rawValue + "." + ShadowKey.offset.rawValue
    }
  }
}

extension KeyedProperty.PaintPart {
  fileprivate var suffix: String {
    switch self {
    case .colors, .opacity: ""  // Alpha is a colour's fourth number.
    case .gradientStart: "." + GradientKey.start.rawValue
    case .gradientEnd: "." + GradientKey.end.rawValue
    }
  }
}
