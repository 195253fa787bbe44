import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlSignal
import WhorlSupport
import WhorlText

enum CounterFormat: String, CaseIterable {
  case percent
  case minutesAndSeconds = "m:ss"
  case integer

  /// The whole number shown: the nearest, with a half going away from zero as in an expression's `round`, or for a
  /// clock the next up, so that 0:00 means over.
  fileprivate func count(_ value: Signal, isEverNegative: Bool) -> Signal? {
    let limit: Int = MotionCache.pieceLimit / 2
    guard self == .minutesAndSeconds else {
      let raised: Signal = value.scaled(by: self == .percent ? 100 : 1, plus: 0.5)
      guard isEverNegative else { return raised.floored(limit: limit) }
      // A half that the value rests on must fall short by more than the slack of `floored`.
      let pieces: [Piece] = raised.pieces.map { $0.curve == nil && $0.base < 0.5 ? $0.scaled(by: 1, plus: -2e-9) : $0 }
      return Signal(pieces: pieces).floored(limit: limit)
    }
    return value.clamped(to: 0).scaled(by: -1).floored(limit: limit)?.scaled(by: -1)
  }

  /// The ASCII characters of a count, last first.
  fileprivate func characters(of count: Int) -> [UInt8] {
    var (characters, rest): ([UInt8], Int) = (self == .percent ? [UInt8(ascii: "%")] : [], abs(count))
    if self == .minutesAndSeconds {
      characters = [0x30 + UInt8(rest % 10), 0x30 + UInt8(rest % 60 / 10), UInt8(ascii: ":")]
      rest /= 60
    }
    repeat {
      characters.append(0x30 + UInt8(rest % 10))
      rest /= 10
    } while rest > 0
    return count < 0 ? characters + [UInt8(ascii: "-")] : characters
  }
}

extension Lettering {
  /// Digits that count. Each place is one shape that jumps among shared outlines, so a long count repeats itself.
  func counter(_ value: Signal, format: CounterFormat) throws(Diagnostic) -> (layers: [Layer], size: Vector) {
    let range: ClosedRange<Double> = value.range
    guard range.lowerBound > -1e14 && range.upperBound < 1e14,
      let count: Signal = format.count(value, isEverNegative: range.lowerBound < 0)
    else {
      throw .error(
        "the digits of \(actor.node.name) need more than the limit of \(MotionCache.pieceLimit / 2) keys",
        hint: "count less far, or for less time")
    }
    // Outlines have their origin at their right edge, so a minus sign sits right in a digit's place.
    var (outlines, advances): ([Path], [Double]) = ([Path()], [0])
    var numbers: [UInt8: Int] = [:]
    var places: [(edge: Double, pieces: [Piece])] = []
    var widths: [Piece] = []
    for piece in count.pieces {
      let characters: [UInt8] = format.characters(of: Int(piece.base))
      var width: Double = 0
      for index in 0..<max(characters.count, places.count) {
        if index < characters.count && numbers[characters[index]] == nil {
          let line: TextLine = try face.shape(String(Unicode.Scalar(characters[index])))
          numbers[characters[index]] = outlines.count
          outlines.append(
            Path(
              contours: line.glyphs.flatMap { glyph in
                glyph.path.mapPoints { $0 + glyph.position - Point(line.width, 0) }.contours
              }))
          advances.append(line.width)
        }
        let number: Int = index < characters.count ? numbers[characters[index]] ?? 0 : 0
        if index == places.count { places.append((width, [Piece(at: 0, holding: 0)])) }
        if places[index].pieces.last?.base != Double(number) {
          places[index].pieces.append(Piece(at: piece.start, holding: Double(number)))
        }
        width += advances[number]
      }
      widths.append(Piece(at: piece.start, holding: width))
    }
    try stage.count(marks: places.count + widths.count / 10, for: actor)
    let width: Signal = Signal(pieces: widths)
    let size: Point = Point(width.peak, face.lineHeight)
    let origin: Vector = Vector(width.scaled(by: 0.5), Signal(face.capHeight / 2))
    var row: Layer = Layer(
      children: try places.reversed().map { place throws(Diagnostic) in
        let position: Vector = Vector(Point(-place.edge, 0))
        let outline: Outline = .choice(outlines, index: Signal(pieces: place.pieces))
        var layer: Layer = Layer(shape: try shape(outline, at: origin + position, in: size))
        layer.position = position
        return layer
      })
    let unit: Signal = unit(fitting: size)
    (row.position, row.scale) = (origin.scaled(by: unit), Vector(both: unit))
    return ([row], Vector(size).scaled(by: unit))
  }
}
