import WhorlSVG
import WhorlSupport

/// The measures and the manner of drawing that all parts of a motion plot share. Lengths are pixels, chosen by eye.
struct PlotLayout {
  /// Which end of a label lies at its position.
  enum Alignment: String { case middle, end }

  static let width: Double = 720.0
  /// Where the time axis starts.
  static let left: Double = 60.0
  /// Where the time axis ends.
  static let right: Double = 696.0
  /// Above this height are only the title and the caption.
  static let headingHeight: Double = 36.0
  /// The colour of text and rules. Like the colours of the curves, it has a contrast of at least 3 to 1 on white and
  /// on near-black, so a plot needs no background.
  static let textColor: String = "#717a85"

  /// Keeps a still picture's time axis from dividing by zero.
  private static let shortestDuration: Double = 1e-9
  /// The finest step between ticks.
  private static let finestTickStep: Double = 1e-5
  /// A tick that rounding puts this fraction of a step outside its range is still drawn.
  private static let tickTolerance: Double = 1e-6

  /// The seconds that the time axis spans.
  let duration: Double

  func x(at time: Double) -> Double {
    Self.left + (Self.right - Self.left) * min(1, time / max(duration, Self.shortestDuration))
  }

  /// The multiples of 1, 2 or 5 times a power of ten that divide a range into at most `steps` steps.
  static func ticks(from low: Double, to high: Double, steps: Double) -> [Double] {
    let smallestStep = (high - low) / steps
    var powerOfTen = finestTickStep
    while powerOfTen * 5 < smallestStep { powerOfTen *= 10 }
    let step = [powerOfTen, powerOfTen * 2].first { $0 >= smallestStep } ?? powerOfTen * 5

    let first = (low / step - tickTolerance).rounded(.up)
    return stride(from: first, through: high / step + tickTolerance, by: 1).map { $0 * step }
  }

  static func label(_ text: String, x: Double, y: Double, alignment: Alignment) -> Element {
    Element("text", ["x": x.plotted, "y": y.plotted, "text-anchor": alignment.rawValue], text: text.printable)
  }

  /// A line across the whole time axis, followed by the path data `more`.
  static func rule(y: Double, opacity: String, more: String = "") -> Element {
    let data = "M\(left.plain) \(y.plotted)H\(right.plain)\(more)"
    return Element("path", ["d": data, "fill": "none", "stroke": textColor, "stroke-opacity": opacity])
  }
}

extension Double {
  /// The number as a coordinate of a plot, to a tenth of a pixel.
  var plotted: String { rounded(decimals: 1).plain }
}
