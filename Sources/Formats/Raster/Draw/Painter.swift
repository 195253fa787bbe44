import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// Draws the items of a frame. This file walks them and applies their effects, and the one beside it draws shapes.
struct Painter: Sendable {
  /// What lies further than this many pixels outside the area that is drawn does not blur into it.
  private static let widestMargin: Double = 1000

  let cairo: Cairo
  let images: ImageCache

  init() throws(Diagnostic) {
    cairo = try Cairo.installed.get()
    images = ImageCache(cairo: cairo)
  }

  /// Leaves out the items that do not touch `area`. It is for the caller to clip the others to that.
  func draw(_ items: [Frame.Item], on canvas: Canvas, within area: PixelRect) throws(Diagnostic) {
    for item in items {
      let touched = area.part(touchedBy: item.extent)
      if !touched.isEmpty { try draw(item, on: canvas, within: touched) }
    }
  }

  private func draw(_ item: Frame.Item, on canvas: Canvas, within area: PixelRect) throws(Diagnostic) {
    switch item {
    case .shape(let shape):
      if let effect = shape.asEffect { return try draw(effect, on: canvas, within: area) }
      try draw(shape, on: canvas, within: area)

    case .faded(let items, let opacity):
      canvas.paint(try picture(of: items, within: area), opacity: opacity)

    case .blended(let items, let mode):
      canvas.paint(try picture(of: items, within: area), by: mode.cairoOperator)

    case .clipped(let items, let clip):
      try Self.checkReach(of: clip.path.controlBounds)
      try canvas.keepingSettings { () throws(Diagnostic) in
        canvas.add(clip.path, rule: clip.rule)
        cairo.clip(canvas.context)
        try draw(items, on: canvas, within: area)
      }

    case .masked(let items, let maskItems, let mode):
      let content = try picture(of: items, within: area)
      let mask = try picture(of: maskItems, within: area)
      if mode.channel == .luminance { mask.editPixels { $0.turnLuminanceIntoAlpha() } }
      content.paint(mask, by: (mode.isInverted ? Cairo.Operator.keepOutside : .keepInside).rawValue)
      canvas.paint(content)

    case .blurred(let items, let deviation, let transform):
      if let blurred = try picture(of: items, blurredBy: transform.deviations(of: deviation), seenIn: area) {
        canvas.paint(blurred)
      }

    case .shadowed(let items, let shadow):
      let both = try picture(of: items, within: area)
      if let cast = try picture(of: items, blurredBy: shadow.deviations, seenIn: area, shiftedBy: shadow.shift) {
        cast.paint(shadow.color, by: .sourceIn)
        both.paint(cast, by: Cairo.Operator.under.rawValue, shiftedBy: shadow.shift)
      }
      canvas.paint(both)
    }
  }

  /// The items on a clear canvas of their own.
  private func picture(of items: [Frame.Item], within area: PixelRect) throws(Diagnostic) -> Canvas {
    let canvas = Canvas(Pixels(area), cairo: cairo)
    try draw(items, on: canvas, within: area)
    try canvas.checkStatus()
    return canvas
  }

  /// As much of the blurred items as `area` shows once they are shifted. Nil if that is nothing.
  private func picture(
    of items: [Frame.Item], blurredBy deviations: Point, seenIn area: PixelRect, shiftedBy shift: Point = .zero
  ) throws(Diagnostic) -> Canvas? {
    let reach = min(max(deviations.x, deviations.y) * Effect.blurReach, Self.widestMargin)
    let painted = items.extent.blurred(by: deviations)
    guard area.bounds.overlaps(painted.transformed(by: .translation(shift))) else { return nil }
    try Self.checkReach(of: Rect(center: shift, size: .zero))

    // The extra pixel is for the fraction of the shift.
    let needed = area.outset(by: Int(reach) + 2).shifted(x: -Int(shift.x), y: -Int(shift.y)).part(touchedBy: painted)
    guard !needed.isEmpty else { return nil }

    let canvas = try picture(of: items, within: needed)
    canvas.editPixels { $0.blur(by: deviations) }
    return canvas
  }
}

extension PaintedShape {
  /// The shape without its blur and its blend mode, under effects that do the same. Nil if it has neither.
  fileprivate var asEffect: Frame.Item? {
    guard blur > 0 || blend != .normal else { return nil }
    var plain = self
    plain.blur = 0
    plain.blend = .normal

    let item: Frame.Item = blur > 0 ? .blurred([.shape(plain)], deviation: blur, transform: transform) : .shape(plain)
    return blend == .normal ? item : .blended([item], blend)
  }
}
