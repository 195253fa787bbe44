import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension ShapePass {
  /// Draws the trim of a single contour as one long dash, for a format that has dashes and no trims.
  ///
  /// The dash is given in real lengths, since SVG viewers disagree about `pathLength`.
  package static let trimsToDashes: ShapePass = .init { lowered, _ in
    guard lowered.shape.isTrimmed else { return nil }
    return [TrimDash(of: lowered.shape, length: lowered.length ?? lowered.shape.outline.length).layer]
  }

  /// Draws a trimmed and dashed stroke of one contour whole, under a mask that is trimmed, since a trim will need the
  /// dashes. The mask is a little wider, so that it leaves the stroke's edges alone. So a cap at either end of the trim
  /// can be off by a part of the line's width.
  package static let maskDashesUnderTrims: ShapePass = .init { lowered, _ in
    guard lowered.shape.isTrimmed, let dashes = lowered.shape.dashes else { return nil }
    let length = lowered.length ?? lowered.shape.outline.length

    let layer = lowered.shape.drawnAsOnePicture { shape in
      var window = shape
      window.dashes = nil
      window.stroke = Paint(.white)
      window.lineWidth = shape.lineWidth.scaled(by: shape.style.cap == .butt ? maskWidths.butt : maskWidths.capped)

      var whole = shape
      whole.trimStart = 0
      whole.trimEnd = 1
      whole.dashes?.offset = dashes.offset - shape.trimStart * length
      let mask = LoweredLayer(.shape(LoweredShape(window, length: length)))
      return LoweredLayer([LoweredLayer(whole)], effect: .mask(mask, Mask.Mode(.luminance)))
    }
    return [layer]
  }

  /// Adds whole rounds of a constant pattern to an offset that falls below 0, which WebKit is reported to mishandle.
  package static let liftDashOffsets: ShapePass = .init { lowered, _ in
    guard let dashes = lowered.shape.dashes, case let lowest = dashes.offset.range.lowerBound, lowest < 0,
      let period = dashes.lengths.reduce(0, +).constant, period > Vector.leastSize
    else { return nil }

    var lifted = lowered
    lifted.shape.dashes?.offset = dashes.offset.scaled(by: 1, plus: (-lowest / period).rounded(.up) * period)
    return [LoweredLayer(.shape(lifted))]
  }

  /// In line widths. A mask with caps reaches further along the line as it widens, and one without does not.
  private static let maskWidths: (butt: Double, capped: Double) = (butt: 2, capped: 1.3)
}

/// Works out the dash that draws one trim.
private struct TrimDash {
  /// A contour this many times shorter than its stroke is wide is nearly all caps, so it counts as a dot.
  private static let dotWidthPerLength: Double = 100
  /// A dot shows once the trim covers this much of it.
  private static let dotThreshold: Double = 1e-3
  /// A trim this near to empty or to whole is so but for rounding errors.
  private static let roundingError: Double = 1e-7
  /// The gap is this much longer than the contour, plus one unit, since players measure lengths roughly.
  private static let gapMargin: Double = 1.01

  private let shape: Shape
  private let length: Signal
  /// The part of the contour that the trim covers, from 0 to 1.
  private let covered: Signal
  /// The length of that part.
  private let dash: Signal

  init(of shape: Shape, length: Signal) {
    self.shape = shape
    self.length = length
    covered = shape.trimEnd - shape.trimStart
    dash = covered * length
  }

  var layer: LoweredLayer {
    var untrimmed = LoweredShape(shape)
    untrimmed.shape.trimStart = 0
    untrimmed.shape.trimEnd = 1
    untrimmed.shape.trimOffset = 0

    // A dot's dash would be lost in rounding, so the dot is switched on whole.
    let hasCaps = shape.style.cap != .butt
    if hasCaps && length.peak <= shape.lineWidth.peak / TrimDash.dotWidthPerLength {
      return switched(untrimmed, by: covered.rises(above: TrimDash.dotThreshold))
    }

    untrimmed.trimDashes = pattern
    // A dash of no length in the middle of a contour would still show its caps.
    let needsSwitch = hasCaps && (shape.trimStart.constant != 0 || shape.wraps)
    return switched(untrimmed, by: needsSwitch ? dash.rises(above: TrimDash.roundingError) : 1)
  }

  private var pattern: Dashes {
    // The gap outlasts the contour, or Chromium would draw the next dash's cap at its end.
    let gap = Signal((length.peak * TrimDash.gapMargin + 1).rounded(.up))

    var pattern: Dashes
    if shape.wraps {
      // The pattern is as long as the closed contour, so what leaves at its end comes in at its start.
      pattern = .init(
        lengths: [dash, (length - dash).clamped(to: 0)], offset: shape.wrappedTrimStart.complement * length)
    } else if shape.trimStart.constant != 0 {
      // The pattern keeps one total length, so that the offset alone places the dash's start.
      let total = gap.scaled(by: 2)
      pattern = .init(lengths: [dash, total - dash], offset: total - shape.trimStart * length)
    } else if dash.isAnimated {
      // A constant dash slides in, which needs only one track.
      pattern = .init(lengths: [gap], offset: gap - dash)
    } else {
      pattern = .init(lengths: [dash, gap], offset: 0)
    }

    // No dash is long enough to join a contour's end to its start, but lengths that are all 0 mean a solid line.
    let whole = 1 - TrimDash.roundingError
    if covered.peak > whole && shape.showsOpenSeam {
      let isOpen = covered.exceeds(whole).complement
      pattern.lengths = pattern.lengths.map { $0 * isOpen }
    }
    return pattern
  }

  private func switched(_ shape: LoweredShape, by isShown: Signal) -> LoweredLayer {
    let layer = LoweredLayer(.shape(shape))
    return isShown.constant == 1 ? layer : LoweredLayer([layer], fadedBy: isShown)
  }
}

extension Shape {
  /// The cosine of a bend of under one degree, which looks straight.
  private static let straightCosine: Double = 0.9999

  /// Whether the one contour is closed, and looks different with two caps at its start than with a join.
  fileprivate var showsOpenSeam: Bool {
    if style.cap == .round && style.join == .round { return false }
    if case .morph(let morph) = outline { return morph.blends[0].base.contours.first?.isClosed == true }
    guard case .path(let path) = outline else { return false }

    let contour = path.contours[0]
    guard contour.isClosed,
      let next = contour.points.first(where: { $0 != contour.start }),
      let last = contour.points.last(where: { $0 != contour.start })
    else { return false }

    let leaving = next - contour.start
    let arriving = contour.start - last
    let isCorner = leaving.dot(arriving) < Shape.straightCosine * leaving.length * arriving.length
    return isCorner || style.cap == .square
  }
}
