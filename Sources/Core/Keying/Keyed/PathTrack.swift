import WhorlSignal

/// An outline over time, as indices into a keyed composition's paths. Keys hold, or blend two paths of one structure.
package struct PathTrack: Sendable {
  /// The timing. Each value is one number, which `index(in:)` reads.
  package private(set) var track: Track

  package init(constant index: Int) {
    track = Track(still: [Double(index)])
  }

  /// Takes the timing of `source`, with the path that `index` finds for each of its values.
  init(following source: Track, index: ([Double]) -> Int) {
    track = source
    if let sourceKeys = source.keys {
      var keys = Keys(dimension: 1)
      for (number, key) in sourceKeys.enumerated() {
        let path = Double(index(Array(sourceKeys.value(ofKey: number))))
        // Where one blend of a morph hands over to the next, the values jump but the path may not.
        if keys.last?.time == key.time && keys.values.last == path && sourceKeys.count > 2 {
          keys[keys.count - 1] = key
          continue
        }
        if keys.last?.departure == .hold && keys.values.last == path { keys[keys.count - 1].departure = .linear }
        keys.append(key, value: [path])
      }
      track.motion = Track.Motion(keys: keys, period: source.period, timeDecimals: source.timeDecimals)
    }
    track.still = [Double(index(source.still))]
    track.decimals = 0
  }

  /// The path that one of `track`'s values stands for.
  package static func index(in value: ArraySlice<Double>) -> Int { Int(value[value.startIndex]) }

  /// The path of a still picture.
  package var stillIndex: Int { Int(track.still[0]) }

  /// The path of each key, or the constant one.
  package var indices: [Int] { track.numbers.map { Int($0) } }

  /// A track of changed paths. They are added to `paths`, since other shapes may use the old ones.
  package func mapPaths(among paths: inout [RoundedPath], _ transform: (RoundedPath) -> RoundedPath) -> PathTrack {
    var newIndices: [Int: Int] = [:]
    for index in [stillIndex] + indices where newIndices[index] == nil {
      newIndices[index] = paths.count
      paths.append(transform(paths[index]))
    }

    var result = self
    result.track = track.mapNumbers { numbers, position in
      let old = Int(numbers[position])
      return Double(newIndices[old, default: old])
    }
    return result
  }
}
