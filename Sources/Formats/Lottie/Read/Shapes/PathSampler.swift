import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Turns a moving path into a row of blends from one path to the next.
///
/// Where the points follow the curve of one input, a single blend is exact and keeps that curve. Any other stretch is
/// halved until a blend is within the tolerance, as judged by three samples.
struct PathSampler {
  private struct Sample {
    let time: Double
    let path: Path
  }

  /// In seconds. No stretch is halved below this, so a jump that no input foretells may be this far from its time.
  private static let shortestStep: Double = 0.002
  /// The fractions of a step at which it is checked. They are uneven, since all symmetric easings agree in the middle.
  private static let probes: [Double] = [0.47, 0.19, 0.83]
  /// A path that appears or vanishes is sampled this part of a step inside it, where it is still there.
  private static let inset: Double = 1e-4
  /// An input that ends this close to where it started cannot say how far a blend has come.
  private static let leastTravel: Double = 1e-9

  private let source: MovingPath
  private let tolerance: Double
  /// Is asked for each sample's points.
  private let grant: (Int) -> Bool
  private var isRefused: Bool = false

  /// The inputs' pieces in the stretch that is being sampled.
  private var pieces: [Piece] = []
  private var blends: [PathBlend] = []
  private var lastPath: Path?
  private var indices: [Piece] = []
  private var weights: [Piece] = []

  static func outline(of source: MovingPath, tolerance: Double, log: ReadingLog, culprit: JSONView) -> Outline {
    if let path = source.still {
      return .path(log.grants(path.pointCount, .points, for: culprit) ? path.withoutClosingLines : Path())
    }

    var sampler = PathSampler(source: source, tolerance: tolerance) { log.grants($0, .points, for: culprit) }
    try? Signal.forEachStretch(of: source.inputs) { pieces, start, end throws(CancellationError) in
      sampler.add(pieces, from: start, to: end)
      if sampler.isRefused { throw CancellationError() }
    }
    return sampler.isRefused ? .path(Path()) : sampler.outline
  }

  private init(source: MovingPath, tolerance: Double, grant: @escaping (Int) -> Bool) {
    self.source = source
    self.tolerance = tolerance
    self.grant = grant
  }

  private var outline: Outline {
    let morph = Morph(blends: blends, index: Signal(pieces: indices), weights: [Signal(pieces: weights)])
    return morph.isAnimated ? .morph(morph) : .path(morph.path(at: 0).withoutClosingLines)
  }

  private mutating func add(_ pieces: [Piece], from start: Double, to end: Double) {
    self.pieces = pieces
    let first = sample(at: start)
    guard pieces.contains(where: { $0.curve != nil }) else { return hold(first.path, from: start) }
    add(from: first, to: sample(at: end))
  }

  private mutating func add(from start: Sample, to end: Sample) {
    guard !isRefused else { return }
    let length = end.time - start.time
    let probes = Self.probes.map { sample(at: start.time + length * $0) }
    let middle = probes[0].path
    let first = start.path.hasStructure(of: middle) ? start.path : sample(at: start.time + length * Self.inset).path
    let last = end.path.hasStructure(of: middle) ? end.path : sample(at: end.time - length * Self.inset).path

    let isBlendable = ([first, last] + probes.map(\.path)).allSatisfy(middle.hasStructure)
    if isBlendable {
      let steady = Piece(at: start.time, base: 0, gain: 1, curve: .linear, rate: 1 / length)
      let candidates = [steady, leadingWeight(from: start.time, to: end.time)].compactMap(\.self)
      let fitting = candidates.first { weight in
        probes.allSatisfy {
          $0.path.isNear(blendFrom: first, to: last, at: weight.value(at: $0.time), within: tolerance)
        }
      }
      if fitting != nil || length <= Self.shortestStep { return blend(from: first, to: last, by: fitting ?? steady) }
    }
    guard length > Self.shortestStep else { return hold(middle, from: start.time) }

    let half = sample(at: start.time + length / 2)
    add(from: start, to: half)
    add(from: half, to: end)
  }

  /// The first moving input, scaled to run from 0 to 1.
  private func leadingWeight(from start: Double, to end: Double) -> Piece? {
    guard let leader = pieces.first(where: { abs($0.value(at: end) - $0.value(at: start)) > Self.leastTravel }) else {
      return nil
    }
    let origin = leader.value(at: start)
    let travel = leader.value(at: end) - origin
    return leader.scaled(by: 1 / travel, plus: -origin / travel).starting(at: start)
  }

  private mutating func sample(at time: Double) -> Sample {
    let path = isRefused ? Path() : source.draw(pieces.map { $0.value(at: time) })
    // Most samples are only looked at, so they count for less than a path that is kept.
    isRefused = !grant((path.pointCount + pieces.count) / Self.probes.count + 1)
    return Sample(time: time, path: path)
  }

  private mutating func blend(from first: Path, to last: Path, by weight: Piece) {
    guard first != last else { return hold(first, from: weight.start) }
    blends.append(PathBlend(among: [first, last]))
    lastPath = last
    indices.append(Piece(at: weight.start, holding: Double(blends.count - 1)))
    weights.append(weight)
  }

  private mutating func hold(_ path: Path, from time: Double) {
    if path != lastPath {
      blends.append(PathBlend(among: [path, path]))
      lastPath = path
      indices.append(Piece(at: time, holding: Double(blends.count - 1)))
    }
    weights.append(Piece(at: time, holding: 1))
  }
}

extension Path {
  /// All three paths have one structure.
  fileprivate func isNear(blendFrom first: Path, to last: Path, at weight: Double, within tolerance: Double) -> Bool {
    contours.indices.allSatisfy { number in
      let from = first.contours[number].points
      let to = last.contours[number].points
      return contours[number].points.enumerated().allSatisfy { index, point in
        (point - from[index].mixed(with: to[index], by: weight)).length <= tolerance
      }
    }
  }

  /// A closed contour returns to its start by a line anyway.
  var withoutClosingLines: Path {
    Path(
      contours: contours.map { contour in
        let kept = contour.points.dropLast(Path.pointsPerSegment)
        guard contour.isClosed, kept.count > 1, let corner = kept.last,
          contour.points.suffix(Path.pointsPerSegment) == [corner, contour.start, contour.start]
        else { return contour }
        return Contour(points: Array(kept), isClosed: true)
      })
  }
}
