import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension PropertyTrack {
  /// For a track of outlines: a morph, or a choice if they only ever jump.
  var outline: Outline {
    var builder = MorphBuilder()
    for stretch in stretches { builder.add(stretch) }

    let index = course.signal(of: builder.indices)
    let placeCount = builder.blends.reduce(0) { max($0, $1.deltas.count) }
    guard placeCount > 0 else {
      return index.isAnimated ? .choice(builder.blends.map(\.base), index: index) : .path(builder.blends[0].base)
    }

    let weights = (0..<placeCount).map { place in
      let pieces = zip(builder.indices, builder.weights).map { index, weights in
        place < weights.count ? weights[place].starting(at: index.start) : Piece(at: index.start, holding: 0)
      }
      return course.signal(of: pieces)
    }
    return .morph(Morph(blends: builder.blends, index: index, weights: weights))
  }
}

/// Turns the stretches of a track into blends of paths, each of which is kept once.
private struct MorphBuilder {
  private struct BlendKey: Hashable {
    let paths: [Path]
    let addsUpToOne: Bool
  }

  /// How far a straight way between two outlines with arcs may stray, as a fraction of the outline's size.
  private static let arcTolerance: Double = 1e-3

  private(set) var blends: [PathBlend] = []
  /// Which blend shows, from each time on.
  private(set) var indices: [Piece] = []
  /// For each of the `indices`, the weights of that blend's deltas.
  private(set) var weights: [[Piece]] = []
  private var known: [BlendKey: Int] = [:]
  /// The paths of the blend that was added last, if their weights add up to 1.
  private var lastPaths: [Path] = []

  mutating func add(_ stretch: PropertyTrack.Stretch) {
    var terms: [(outline: WrittenOutline, weight: Piece)] = []
    for term in stretch.terms {
      if case .outline(let outline) = term.value { terms.append((outline, term.weight)) }
    }
    guard let last = terms.last else { return add([Path()], weights: [], at: stretch.start) }
    guard terms.allSatisfy({ $0.outline.letters == last.outline.letters }) else {
      return add([last.outline.path], weights: [], at: stretch.start)
    }

    let total = stretch.piece(adding: terms.map(\.weight))
    let addsUpToOne = total.curve == nil && abs(total.base - 1) < ImportLimits.smallestLength
    if addsUpToOne && terms.count == 2 && Self.needsSteps(from: terms[0].outline, to: last.outline) {
      addSteps(from: terms[0].outline, to: last.outline, progress: last.weight, in: stretch)
    } else if addsUpToOne && terms.count == 1 && continuesLastBlend(with: last.outline.path, at: stretch.start) {
      return
    } else {
      let weights = terms.dropFirst(addsUpToOne ? 1 : 0).map(\.weight)
      add(terms.map(\.outline.path), weights: weights, at: stretch.start)
    }
  }

  /// There is a weight for each path, or for each but the first, which then gets what the others leave of 1.
  private mutating func add(_ paths: [Path], weights: [Piece], at start: Double) {
    let key = BlendKey(paths: paths, addsUpToOne: weights.count < paths.count)
    let index = known[key] ?? blends.count
    if index == blends.count {
      let matched = Path.matched(paths)
      let nothing = matched[0].mapPoints { _ in .zero }
      blends.append(key.addsUpToOne ? PathBlend(among: matched) : PathBlend(base: nothing, deltas: matched))
      known[key] = index
    }
    indices.append(Piece(at: start, holding: Double(index)))
    self.weights.append(weights)
    lastPaths = key.addsUpToOne ? paths : []
  }

  /// A rest at one end of the last blend stays in that blend, which spares a format a jump.
  private mutating func continuesLastBlend(with path: Path, at start: Double) -> Bool {
    guard let place = lastPaths.firstIndex(of: path), let index = indices.last else { return false }
    indices.append(index.starting(at: start))
    weights.append(lastPaths.indices.dropFirst().map { Piece(at: start, holding: $0 == place ? 1 : 0) })
    return true
  }

  // MARK: Arcs

  private static func needsSteps(from first: WrittenOutline, to last: WrittenOutline) -> Bool {
    guard first.hasArcs else { return false }
    let middle = first.mixed(with: last, by: 0.5)
    guard middle.hasStructure(of: first.path) && middle.hasStructure(of: last.path) else { return true }
    let error = Path.blend([middle, first.path, last.path], weights: [1, -0.5, -0.5]).reach
    return error > arcTolerance * middle.controlBounds.size.length
  }

  private mutating func addSteps(
    from first: WrittenOutline, to last: WrittenOutline, progress: Piece, in stretch: PropertyTrack.Stretch
  ) {
    let steps = Double(WrittenOutline.arcSteps)
    let paths = (0...WrittenOutline.arcSteps).map { first.mixed(with: last, by: Double($0) / steps) }
    let closing = Piece(at: stretch.end, holding: progress.value(at: stretch.end))
    let way = Signal(pieces: [Piece(at: 0, holding: 0), progress.starting(at: stretch.start), closing])
    let levels = (1..<WrittenOutline.arcSteps).map { Double($0) / steps }

    let bands = way.map(between: levels) { band, _ in Double(band) }
    for band in bands.pieces(from: stretch.start, to: stretch.end) {
      let step = Int(band.value(at: band.start))
      guard indices.last.map({ $0.start < stretch.start }) ?? true || lastPaths.first != paths[step] else { continue }
      add([paths[step], paths[step + 1]], weights: [progress.scaled(by: steps, plus: -Double(step))], at: band.start)
    }
  }
}
