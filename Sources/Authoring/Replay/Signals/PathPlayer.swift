import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlSignal

/// Turns a row of sampled paths into an outline, with one blend for each stretch of unbroken motion.
struct PathPlayer {
  /// Paths that follow one another, and that one blend can show.
  private struct Stretch {
    var space: PathSpace
    var times: [Double]
    var paths: [Path]

    init(from path: Path, at time: Double) {
      space = PathSpace(around: path)
      times = [time]
      paths = [path]
    }

    var end: Double { times[times.count - 1] }
    var lastPath: Path { paths[paths.count - 1] }

    mutating func append(_ path: Path, at time: Double) -> Bool {
      guard space.include(path) else { return false }
      times.append(time)
      paths.append(path)
      return true
    }
  }

  /// Through fewer samples than this, any input would seem to explain a weight.
  private static let fewestSamplesToFollow: Int = 4

  private var stretches: [Stretch]
  private let inputs: [Signal]

  /// A weight that is linear in one of the `inputs` takes that input's curve.
  init(_ track: PathTrack, inputs: [Signal]) {
    self.inputs = inputs.filter(\.isAnimated)
    stretches = [Stretch(from: track.initial, at: 0)]
    for change in track.changes { add(change) }
  }

  var outline: Outline {
    let blends = stretches.map(\.space.blend)
    let indices = stretches.enumerated().map { Piece(at: $1.times[0], holding: Double($0)) }
    var weights = Array(repeating: [Piece](), count: blends.reduce(0) { max($0, $1.deltas.count) })

    for (number, stretch) in stretches.enumerated() {
      let nextStart = number + 1 < stretches.count ? stretches[number + 1].times[0] : nil
      let rows = stretch.paths.map(stretch.space.weights)
      for place in weights.indices {
        let values = rows.map { place < $0.count ? $0[place] : 0 }
        weights[place] += pieces(taking: values, at: stretch.times, until: nextStart)
      }
    }
    return .morph(Morph(blends: blends, index: Signal(pieces: indices), weights: weights.map(Signal.init(pieces:))))
  }

  private mutating func add(_ change: PathTrack.Change) {
    let last = stretches.count - 1
    let former = stretches[last].lastPath
    let formerTime = stretches[last].end
    let start = max(change.since ?? change.time, formerTime)
    guard change.time > start + Signal.instant && change.path.hasStructure(of: former) else {
      return stretches.append(Stretch(from: change.path, at: change.time))
    }

    if start - formerTime < Samples.longestPause {
      if start > formerTime + Signal.instant { _ = stretches[last].append(former, at: start) }
      if stretches[last].append(change.path, at: change.time) { return }
    }
    var next = Stretch(from: former, at: start)
    _ = next.append(change.path, at: change.time)
    stretches.append(next)
  }

  private func pieces(taking values: [Double], at times: [Double], until nextStart: Double?) -> [Piece] {
    if let following = inputs.lazy.compactMap({ multiple(of: $0, taking: values, at: times) }).first {
      let end = times[times.count - 1]
      return following.pieces(from: times[0], to: end) + [Piece(at: end, holding: following.value(at: end))]
    }

    var samples = Samples(values[0], from: times[0])
    for index in times.indices.dropFirst() {
      samples.move(to: values[index], at: times[index], since: times[index - 1])
    }
    return samples.finishedPieces(reaching: nextStart)
  }

  /// The input, scaled and shifted to take these values. Nil if it cannot.
  private func multiple(of input: Signal, taking values: [Double], at times: [Double]) -> Signal? {
    guard times.count >= Self.fewestSamplesToFollow else { return nil }
    let readings = times.map(input.value(at:))
    let travels = readings.map { abs($0 - readings[0]) }
    guard let farthest = travels.indices.max(by: { travels[$0] < travels[$1] }), travels[farthest] > Vector.leastSize
    else { return nil }

    let gain = (values[farthest] - values[0]) / (readings[farthest] - readings[0])
    let base = values[0] - gain * readings[0]
    let fits = zip(readings, values).allSatisfy { abs(base + gain * $0 - $1) <= PathSpace.tolerance }
    return fits ? input.scaled(by: gain, plus: base) : nil
  }
}

extension Outline {
  /// A morph in its simplest form: without the blends that never show, and as a choice or a path if that will do.
  var pruned: Outline {
    guard case .morph(let morph) = self else { return self }
    guard morph.isAnimated else { return .path(morph.path(at: 0)) }
    let stages = morph.index.pieces

    guard morph.weights.contains(where: \.isAnimated) else {
      var numbers: [Path: Int] = [:]
      var paths: [Path] = []
      let choices = stages.map { stage in
        let path = morph.path(at: stage.start)
        let number = numbers[path, default: paths.count]
        if number == paths.count { paths.append(path) }
        numbers[path] = number
        return Piece(at: stage.start, holding: Double(number))
      }
      return paths.count > 1 ? .choice(paths, index: Signal(pieces: choices)) : .path(paths[0])
    }

    let blends = stages.map { morph.blends[Int($0.base)] }
    let index = Signal(pieces: stages.enumerated().map { Piece(at: $1.start, holding: Double($0)) })
    let weightCount = blends.reduce(0) { max($0, $1.deltas.count) }
    return .morph(Morph(blends: blends, index: index, weights: Array(morph.weights.prefix(weightCount))))
  }
}
