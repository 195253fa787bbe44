import WhorlComposition
import WhorlGeometry
import WhorlText

/// A property's value. `Property.type` says which case each property takes.
package enum Value {
  case number(Double)
  case pair(Point)
  /// Top, leading, bottom and trailing.
  case insets(SIMD4<Double>)
  case lengths([Double])
  case color(SceneColor)
  /// Text, a word from a fixed list, or an id.
  case text(String)
  case flag(Bool)
  case path(Path)
  case font(Font)
  case spans([TextSpan])
  case drawing(Drawing)
  case image(Bitmap)
  case footage(Footage)
  case loop(Loop)

  package var number: Double? { if case .number(let value) = self { value } else { nil } }
  package var pair: Point? { if case .pair(let value) = self { value } else { nil } }
  package var color: SceneColor? { if case .color(let value) = self { value } else { nil } }
  package var text: String? { if case .text(let value) = self { value } else { nil } }
  package var flag: Bool? { if case .flag(let value) = self { value } else { nil } }
  package var path: Path? { if case .path(let value) = self { value } else { nil } }
  package var font: Font? { if case .font(let value) = self { value } else { nil } }
  package var spans: [TextSpan]? { if case .spans(let value) = self { value } else { nil } }
  package var drawing: Drawing? { if case .drawing(let value) = self { value } else { nil } }
  package var image: Bitmap? { if case .image(let value) = self { value } else { nil } }
  package var footage: Footage? { if case .footage(let value) = self { value } else { nil } }
  package var loop: Loop? { if case .loop(let value) = self { value } else { nil } }

  /// The width and the height of a drawing, an image or footage.
  package var pictureSize: Point? { drawing?.artwork.size ?? image?.size ?? footage?.composition.metadata.size }

  /// The components of a number, a pair, insets or lengths.
  package var numbers: [Double]? {
    switch self {
    case .number(let value): [value]
    case .pair(let point): [point.x, point.y]
    case .insets(let sides): [sides[0], sides[1], sides[2], sides[3]]
    case .lengths(let lengths): lengths
    case .color, .text, .flag, .path, .font, .spans, .drawing, .image, .footage, .loop: nil
    }
  }
}
