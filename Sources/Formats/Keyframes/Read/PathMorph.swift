import WhorlGeometry
import WhorlSignal

/// Paths of one structure, and the keys during which a node shows a blend of them.
struct PathMorph {
  /// Each path costs a signal as long as all the keys, so a long series of paths is cut into several morphs.
  private static let pathLimit: Int = 16

  /// Indices into the file's paths.
  private(set) var pathIndices: [Int] = []
  /// Each key's path, as a position in `pathIndices`. It is nil where another morph takes over.
  private var keys: [(key: Key, position: Int?)] = []

  /// Sorts the keys of a track of path indices into morphs that take turns.
  static func morphs(of keys: Keys, path: (Int) -> Path) -> [PathMorph] {
    var morphs: [PathMorph] = []
    var current: Int?
    for (index, key) in keys.enumerated() {
      let moves = keys.moves(after: index)
      let from = Int(keys.values[index])
      let to = moves ? Int(keys.values[index + 1]) : from

      // Looking only at the latest few keeps a file of many structures from taking quadratic time.
      let fitting = morphs.indices.suffix(pathLimit).last { morphs[$0].canTake(from, to, path: path) }
      let chosen = fitting ?? morphs.count
      if fitting == nil {
        morphs.append(PathMorph())
        if index > 0 { morphs[chosen].hide(from: 0) }
      }
      if let current, current != chosen { morphs[current].hide(from: key.time) }

      morphs[chosen].show(from, at: Key(time: key.time, departure: moves ? key.departure : .hold))
      if moves { morphs[chosen].show(to, at: Key(time: keys[index + 1].time, departure: .hold)) }
      current = chosen
    }
    return morphs
  }

  /// One component for each path. The morph keeps its last outline while it is hidden.
  var weights: Keys {
    var weights = Keys(dimension: pathIndices.count)
    for case (let key, let position?) in keys {
      weights.append(key, value: pathIndices.indices.map { $0 == position ? 1 : 0 })
    }
    return weights
  }

  /// 1 while the morph is shown, and 0 otherwise.
  var visibility: Keys {
    var visibility = Keys(dimension: 1)
    for (key, position) in keys {
      let value = position == nil ? 0.0 : 1.0
      if value != visibility.values.last { visibility.append(Key(time: key.time, departure: .hold), value: [value]) }
    }
    return visibility
  }

  private func canTake(_ from: Int, _ to: Int, path: (Int) -> Path) -> Bool {
    path(pathIndices[0]).hasStructure(of: path(from)) && Set(pathIndices + [from, to]).count <= PathMorph.pathLimit
  }

  private mutating func show(_ pathIndex: Int, at key: Key) {
    if !pathIndices.contains(pathIndex) { pathIndices.append(pathIndex) }
    keys.append((key, pathIndices.firstIndex(of: pathIndex)))
  }

  private mutating func hide(from time: Double) {
    keys.append((Key(time: time, departure: .hold), nil))
  }
}
