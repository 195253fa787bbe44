import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal
import WhorlSupport

/// Writes animated SVG: SMIL, with no script and no outside resource.
///
/// Attributes hold the poster in the light appearance, so the file is right where nothing animates or styles are
/// stripped. The style sheet only adds the dark appearance and reduced motion.
package struct SVGWriter {
  /// What SVG cannot hold.
  package static let lossKinds: [Loss.Kind] = [.interactiveReducedMotion]

  private static let plan: KeyingPlan = .init(
    opacity: .inheritedByPaints,
    shapePasses: [
      .flatRectsToPaths, .splitAppearances, .trimmedChoicesToSwitchedGroups, .morphsToSwitchedGroups,
      .angularGradientsToWedges, .splitPaintsUnderInheritedOpacity, .splitTrimmedPaints, .trimmedRectsToPaths,
      .splitWrappedTrims, .splitTrimmedContours, .maskDashesUnderTrims, .liftDashOffsets, .trimsToDashes,
    ],
    placementPasses: [.foldIdleAnchors, .splitIndependentMotions, .simplifyUprightMatrices],
    encoding: TrackEncoding(timeUnit: .fraction, colors: .bytes, hasPeriods: true))

  /// An interactive picture waits this many seconds before its first step, so that a jump there has not happened yet.
  private static let leadBeforeFirstClick: Double = 1e-8

  private var composition: Composition
  private var options: KeyingOptions
  private let isInteractive: Bool
  /// A second picture, which replaces the first for viewers who ask for less motion.
  private var replacement: Composition?
  /// Whether such viewers get the poster.
  private var reducesToPoster: Bool = false
  private var losses: [Loss] = []

  package static func write(
    _ composition: Composition, reducedMotion: ReducedMotion, settings: ExportSettings
  ) throws(Diagnostic) -> WrittenFile {
    var writer = try SVGWriter(composition, settings: settings)
    writer.prepare(reducedMotion)
    return try writer.write(idPrefix: settings.idPrefix, isPretty: settings.isPretty)
  }

  private init(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) {
    self.composition = composition
    options = settings.keying
    isInteractive = settings.isInteractive && options.frozenAt == nil
    guard isInteractive else { return }

    options.cuts = try ClickSteps.startTimes(of: composition.metadata)
    self.composition.metadata.poster = max(0, options.cuts[0] - SVGWriter.leadBeforeFirstClick)
    self.composition.metadata.loop = .once
  }

  private mutating func prepare(_ reducedMotion: ReducedMotion) {
    switch reducedMotion {
    case .keep:
      break
    case .poster:
      // Motion that a viewer starts by a click is asked for.
      reducesToPoster = !isInteractive
    case .timeline(var reduced):
      guard options.frozenAt == nil else { return }
      if isInteractive { reduced.metadata.loop = .once }

      // Where the other timeline only holds things still, a few style rules say so. Otherwise it is drawn as well.
      if let poses = ReducedMotionPoses.turning(composition, into: reduced) {
        options.reducedMotionPoses = poses
      } else if isInteractive {
        let message = "an interactive SVG cannot hold this scene's reduced motion, so all viewers get the full one"
        losses.append(Loss(.interactiveReducedMotion, message: message))
      } else {
        replacement = reduced
      }
    }
  }

  private mutating func write(idPrefix: String?, isPretty: Bool) throws(Diagnostic) -> WrittenFile {
    let fitter = Fitter()
    let keyed = try composition.keyed(for: SVGWriter.plan, options: options, fitter: fitter)
    let document = try SVGDocument(idPrefix: idPrefix)
    let clicks = isInteractive ? ClickSteps(startTimes: options.cuts, of: keyed, in: document) : nil

    let freezesByStyle = reducesToPoster && keyed.nodes.allSatisfy(\.canFreezeByStyle)

    var body = SVGBuilder(keyed, in: document, clicks: clicks, freezesByStyle: freezesByStyle).elements()
    var reduced = try replacement?.keyed(for: SVGWriter.plan, options: options, fitter: fitter)
    if reducesToPoster && !freezesByStyle { reduced = keyed.poster }
    if let reduced {
      body = document.switching(from: body, underReducedMotionTo: SVGBuilder(reduced, in: document).elements())
    }
    body = RepeatSharing.sharingRepeats(in: body, of: document, sharesMotion: !isInteractive)
    if keyed.metadata.reachesBeyondCanvas { body = [document.cutting(body, to: keyed.metadata.size)] }
    body += clicks?.targets ?? []

    let bytes = try document.serialized(metadata: keyed.metadata, body: body, isPretty: isPretty)
    return WrittenFile(bytes: bytes, losses: losses)
  }
}

extension Loss.Kind {
  fileprivate static let interactiveReducedMotion: Loss.Kind = .init(
    "A second timeline for reduced motion, with `--interactive`", .dropped,
    hint: "export a second file with --reduce-motion")
}

extension SVGDocument {
  /// A viewer whose box has other proportions than the canvas would show what lies beyond it.
  fileprivate func cutting(_ body: [Element], to size: Point) -> Element {
    let canvas = Element("rect")
    canvas.add("width", size.x, decimals: SVGDocument.sizeDecimals)
    canvas.add("height", size.y, decimals: SVGDocument.sizeDecimals)
    return Element("g", ["clip-path": .url(define(Element("clipPath", children: [canvas])))], children: body)
  }

  fileprivate func switching(from full: [Element], underReducedMotionTo reduced: [Element]) -> [Element] {
    let fullGroup = Element("g", children: full)
    let reducedGroup = Element("g", ["display": "none"], children: reduced)
    style(fullGroup, when: .reducedMotion, "display:none")
    style(reducedGroup, when: .reducedMotion, "display:inline")
    return [fullGroup, reducedGroup]
  }
}

extension KeyedNode {
  /// Whether all that is animated in here is a CSS property in every browser, which `!important` can then hold still.
  /// Geometry, gradients and filters are not.
  fileprivate var canFreezeByStyle: Bool {
    switch effect {
    case nil, .clip, .blend: break
    case .mask(let mask): if !mask.content.canFreezeByStyle { return false }
    case .blur(let deviation, _): if deviation.isAnimated { return false }
    case .shadow(let shadow): if shadow.isAnimated { return false }
    }
    return switch content {
    case .image: true
    case .group(let children): children.allSatisfy(\.canFreezeByStyle)
    case .shape(let shape): shape.canFreezeByStyle
    }
  }
}

extension KeyedShape {
  fileprivate var canFreezeByStyle: Bool {
    let isOutlineAnimated =
      switch outline {
      case .ellipse(let size): size.isAnimated
      case .rect(let size, let radius): size.isAnimated || radius?.isAnimated == true
      case .path(let paths): paths.track.isAnimated
      }
    let isGradientAnimated =
      fill?.paint.gradient?.isAnimated == true || stroke?.paint.gradient?.isAnimated == true
    return !(isOutlineAnimated || isGradientAnimated || blur?.isAnimated == true)
  }
}

extension KeyedShadow {
  fileprivate var isAnimated: Bool {
    let tracks = [blur, offset, paint.colors, paint.opacity, darkPaint?.colors, darkPaint?.opacity]
    return tracks.contains { $0?.isAnimated == true }
  }
}

extension KeyedGradient {
  fileprivate var isAnimated: Bool { colors.isAnimated || start.isAnimated || end.isAnimated }
}
