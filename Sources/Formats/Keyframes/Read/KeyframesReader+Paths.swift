import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension KeyframesReader {
  func pathIndex(_ json: JSON) -> Int? {
    guard let index = values.wholeNumber(json, in: ValueReader.notNegative) else { return nil }
    if index < paths.count { return index }
    values.report("there is no path \(index)", at: json.place, hint: "'paths' has \(paths.count), counted from 0")
    return nil
  }

  /// The outline that a node's `path` stands for.
  func pathOutline(_ json: JSON) -> Outline? {
    guard let track = track(json, value: { value, _ in pathIndex(value).map { [Double($0)] } }) else { return nil }
    let indices = track.keys.values.map { Int($0) }
    guard indices.allSatisfy({ paths[$0] != nil }) else { return nil }

    let blendingKeys = indices.indices.filter(track.keys.moves)
    for key in blendingKeys where !path(indices[key]).hasStructure(of: path(indices[key + 1])) {
      values.report(
        "paths \(indices[key]) and \(indices[key + 1]) differ in structure, so they cannot blend",
        at: json[TrackKey.keys.rawValue]?.array?[key].place,
        hint: "give the key \"ease\": \"hold\", or match their contours and cubics")
    }

    countPoints(ofPaths: Set(indices), at: json.place)
    guard makesSignals && indices.count > 1 else { return .path(path(indices[0])) }
    guard !blendingKeys.isEmpty else { return choice(among: indices, timedBy: track, at: json.place) }
    return .morph(morph(through: indices, timedBy: track, at: json.place))
  }

  /// Counts one more use of each path. A check only looks at the file, so it has no such limit.
  func countPoints(ofPaths indices: Set<Int>, at place: SourceLocation?) {
    guard makesSignals else { return }
    pointCount += indices.reduce(0) { $0 + path($1).pointCount }
    guard pointCount > Composition.pointLimit * Path.pointsPerSegment else { return }
    values.report(
      "counting each use, the paths have more than the limit of \(Composition.pointLimit) points", at: place,
      hint: "simplify the paths, or use them less often")
  }

  /// A path that is known to have no problem.
  private func path(_ index: Int) -> Path { paths[index] ?? Path() }

  private func choice(among indices: [Int], timedBy track: WrittenTrack, at place: SourceLocation?) -> Outline {
    let used = Set(indices).sorted()
    var renumbered = track
    renumbered.keys.values = indices.map { index in Double(used.partitionPoint { $0 >= index }) }
    return .choice(used.map(path), index: signals(of: renumbered, at: place)[0])
  }

  /// A blend for each pair of paths that a key moves between, and for each path that a key holds.
  private func morph(through indices: [Int], timedBy track: WrittenTrack, at place: SourceLocation?) -> Morph {
    var blends: [PathBlend] = []
    var numbers: [[Int]: Int] = [:]
    // Each value is the weight and the number of the blend.
    var keys = Keys(dimension: 2)

    for (position, key) in track.keys.enumerated() {
      let moves = track.keys.moves(after: position)
      let members = Array(indices[position...position + (moves ? 1 : 0)])
      let number = numbers[members] ?? blends.count
      if number == blends.count { blends.append(PathBlend(among: members.map(path))) }
      numbers[members] = number

      keys.append(Key(time: key.time, departure: moves ? key.departure : .hold), value: [0, Double(number)])
      if moves { keys.append(Key(time: track.keys[position + 1].time, departure: .hold), value: [1, Double(number)]) }
    }

    let signals = signals(of: WrittenTrack(keys: keys, period: track.period), at: place)
    return Morph(blends: blends, index: signals[1], weights: [signals[0]])
  }
}
