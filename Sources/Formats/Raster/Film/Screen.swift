import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// One thread's picture of a film. Going to another frame draws only what differs from the last.
final class Screen {
  private let film: Film
  private let canvas: Canvas
  private var shown: [Frame.Item]?

  var pixels: Pixels { canvas.pixels }

  init(of film: Film) {
    self.film = film
    canvas = Canvas(Pixels(film.area), cairo: film.painter.cairo)
  }

  /// Returns an area outside which no pixel has changed.
  @discardableResult
  func show(_ frame: Int) throws(Diagnostic) -> PixelRect {
    let items = film.items(inFrame: frame)
    let area = shown.map { film.area.part(touchedBy: items.change(since: $0)) } ?? film.area
    shown = items
    guard !area.isEmpty else { return .empty }

    try canvas.keepingSettings { () throws(Diagnostic) in
      canvas.clip(to: area)
      canvas.paint(.clear, by: .clear)
      try film.painter.draw(items, on: canvas, within: area)
      // The backdrop comes last, since nothing blends with the page behind an SVG either.
      if let backdrop = film.backdrop { canvas.paint(backdrop, by: .under) }
    }
    try canvas.checkStatus()
    return area
  }
}
