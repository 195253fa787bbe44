import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// An outline, and an opacity that is 1 while it is the node's outline and 0 otherwise.
struct ShownOutline {
  var outline: Outline
  var opacity: Signal = 1
}

extension KeyframesReader {
  func pathIndex(_ json: JSON) -> Int? {
    guard let index = values.wholeNumber(json, in: ValueReader.notNegative) else { return nil }
    if index < paths.count { return index }
    values.report("there is no path \(index)", at: json.place, hint: "'paths' has \(paths.count), counted from 0")
    return nil
  }

  /// The outlines that take turns to draw a node's `path`. Usually there is one.
  func pathOutlines(_ json: JSON) -> [ShownOutline]? {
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

    guard makesSignals && indices.count > 1 else { return [ShownOutline(outline: .path(path(indices[0])))] }
    guard !blendingKeys.isEmpty else {
      return [ShownOutline(outline: choice(among: indices, timedBy: track, at: json.place))]
    }
    return PathMorph.morphs(of: track.keys, path: path).map { outline(of: $0, period: track.period, at: json.place) }
  }

  /// A path that is known to have no problem.
  private func path(_ index: Int) -> Path { paths[index] ?? Path() }

  private func choice(among indices: [Int], timedBy track: WrittenTrack, at place: SourceLocation?) -> Outline {
    let used = Set(indices).sorted()
    var renumbered = track
    renumbered.keys.values = indices.map { index in Double(used.partitionPoint { $0 >= index }) }
    return .choice(used.map(path), index: signals(of: renumbered, at: place)[0])
  }

  private func outline(of morph: PathMorph, period: Double?, at place: SourceLocation?) -> ShownOutline {
    let weights = signals(of: WrittenTrack(keys: morph.weights, period: period), at: place)
    let opacity = signals(of: WrittenTrack(keys: morph.visibility, period: period), at: place)[0]
    return ShownOutline(outline: .morph(morph.pathIndices.map(path), weights: weights), opacity: opacity)
  }
}
