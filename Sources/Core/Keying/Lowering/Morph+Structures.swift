import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension Morph {
  /// A morph for each structure, which rests while another shows, and a signal that is 1 while it shows itself.
  /// Nil if there is only one structure.
  func splitByStructure() -> [(morph: Morph, isShown: Signal)]? {
    var numbers: [Structure: Int] = [:]
    var parts: [Part] = []
    let places = blends.map { blend in
      let structure = Structure(of: blend.base)
      let number = numbers[structure] ?? parts.count
      if number == parts.count { parts.append(Part(weightCount: weights.count)) }
      numbers[structure] = number
      parts[number].blends.append(blend)
      return (part: number, blend: parts[number].blends.count - 1)
    }
    guard parts.count > 1 else { return nil }

    Signal.forEachStretch(of: [index]) { pieces, start, end in
      let place = places[Int(pieces[0].base)]
      parts[place.part].show(blend: place.blend, weights: weights, from: start, to: end)
    }
    let switches = index.map { Double(places[Int($0)].part) }.switches(count: parts.count)
    return zip(parts, switches).filter { !$0.0.indices.isEmpty }.map { ($0.morph, $1) }
  }
}

/// What two paths must share to be blended.
private struct Structure: Hashable {
  let pointCounts: [Int]
  let closings: [Bool]

  init(of path: Path) {
    pointCounts = path.contours.map(\.points.count)
    closings = path.contours.map(\.isClosed)
  }
}

/// The blends of one structure, and the pieces of their signals so far.
private struct Part {
  var blends: [PathBlend] = []
  private(set) var indices: [Piece] = []
  private var weights: [[Piece]]

  init(weightCount: Int) {
    weights = Array(repeating: [], count: weightCount)
  }

  var morph: Morph { Morph(blends: blends, index: Signal(pieces: indices), weights: weights.map(Signal.init(pieces:))) }

  mutating func show(blend: Int, weights source: [Signal], from start: Double, to end: Double) {
    let isFirst = indices.isEmpty
    indices.append(Piece(at: isFirst ? 0 : start, holding: Double(blend)))

    for (place, weight) in source.enumerated() {
      let pieces = weight.pieces(from: start, to: end)
      if isFirst { weights[place].append(Piece(at: 0, holding: weight.value(at: start))) }
      weights[place] += pieces
      if end < .infinity { weights[place].append(Piece(at: end, holding: pieces[pieces.count - 1].value(at: end))) }
    }
  }
}
