import WhorlGeometry
import WhorlRecording

typealias Figure = _Figure

/// What is known of a shape beyond its paths. Whatever is said here is recorded exactly, and needs no samples.
public struct _Figure {
  enum Outline {
    case circle, ellipse, rectangle
    /// Without a radius it is a capsule.
    case rounded(radius: CGFloat?, RoundedCornerStyle)
    case paths(any Shape)
  }

  var outline: Outline
  var inset: CGFloat?
  var trim: (from: CGFloat, to: CGFloat)?
  var stroke: StrokeStyle?
}

extension Shape {
  nonisolated var figure: Figure { _figure ?? Figure(outline: .paths(self)) }

  /// The shape without its paint.
  func recorded(in frame: CGRect, style: FillStyle, at site: Site) -> RecordedShape {
    var figure = figure
    // Only a line can be trimmed exactly.
    if figure.trim != nil && figure.stroke == nil { figure = Figure(outline: .paths(self)) }

    var shape = RecordedShape(.rectangle, frame: site.track(frame: frame))
    switch figure.outline {
    case .circle:
      shape.outline = .circle
    case .ellipse:
      shape.outline = .ellipse
    case .rectangle:
      shape.outline = .rectangle
    case .rounded(let radius, let style):
      shape.outline = .rounded(radius: radius.map { site.track("radius", [$0]) }, isContinuous: style == .continuous)
    case .paths(let source):
      let (index, path) = source.pathTrack(in: frame.size, at: site)
      shape.outline = .pathTrack(index)
      figure.stroke = figure.stroke ?? path.strokeStyle
    }

    shape.inset = figure.inset.map { site.track("inset", [$0]) }
    shape.stroke = figure.stroke?.recorded(trim: figure.trim.map { site.track("trim", [$0.from, $0.to]) }, at: site)
    shape.fillRule = style.isEOFilled ? .evenodd : .nonzero
    return shape
  }

  /// Asks the shape for its path at the size and with the data of this moment.
  fileprivate func pathTrack(in size: CGSize, at site: Site) -> (index: Int, path: Path) {
    typealias Inputs = AnimatablePair<CGSize.AnimatableData, AnimatableData>
    let interpolator = site.node.memory(Interpolator<Inputs>())
    interpolator.aim(at: Inputs(size.animatableData, animatableData), with: site.transaction)
    let inputs = interpolator.value

    let (path, isNew) = site.node.memory(Memo<Path>()).value(
      hasNewInputs: site.notice(inputs) || site.isFresh, at: site
    ) {
      var shape = self
      if inputs.second != animatableData { shape.animatableData = inputs.second }
      return shape.path(in: CGRect(x: 0, y: 0, width: inputs.first.first, height: inputs.first.second))
    }

    // This number rises by one with each change of the inputs, and so follows the same curve.
    let progress = site.track("changes", [Double(interpolator.changeCount)])
    let journal = Stage.current.journal
    let index = site.node.memory(Remembered(journal.addPathTrack(path.outline, inputs: [progress]))).value
    if isNew { journal.send(pathTrack: index, to: path.outline) }
    return (index, path)
  }
}

extension StrokeStyle {
  fileprivate func recorded(trim: Track.ID?, at site: Site) -> RecordedShape.Stroke {
    var style = WhorlGeometry.StrokeStyle(
      cap: lineCap == .round ? .round : lineCap == .square ? .square : .butt,
      join: lineJoin == .round ? .round : lineJoin == .bevel ? .bevel : .miter)
    style.miterLimit = miterLimit.isFinite ? max(miterLimit, 1) : style.miterLimit

    let measures = [lineWidth, dashPhase] + dash
    return RecordedShape.Stroke(
      style: style, measures: site.track("line with \(dash.count) dashes", measures.map(Double.init)), trim: trim)
  }
}
