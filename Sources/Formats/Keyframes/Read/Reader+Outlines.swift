import WhorlComposition
import WhorlSignal
import WhorlSupport

/// An outline, and an opacity that is 1 while it is the node's and 0 otherwise.
struct ShownOutline {
  var outline: Outline
  var opacity: Signal = 1
}

/// Paths of one structure, and the keys during which a node shows a blend of them.
private struct Morph {
  /// Each path costs a signal as long as all the keys, so a long series of paths is cut into several morphs.
  static let pathLimit: Int = 16

  var paths: [Int] = []
  /// Each key's path, as an index into `paths`; nil while another morph is shown.
  var keys: [(key: Key, path: Int?)] = []

  mutating func add(_ key: Key, path: Int) {
    if !paths.contains(path) { paths.append(path) }
    keys.append((key, paths.firstIndex(of: path)))
  }

  /// Each path's weight. It keeps its last outline while it is hidden.
  var weights: Keys {
    var result: Keys = Keys(dimension: paths.count)
    for case (let key, let path?) in keys { result.append(key, value: paths.indices.map { $0 == path ? 1 : 0 }) }
    return result
  }

  var visibility: Keys {
    var result: Keys = Keys(dimension: 1)
    for (key, path) in keys where result.values.last != (path == nil ? 0 : 1) {
      result.append(Key(time: key.time, departure: .hold), value: [path == nil ? 0 : 1])
    }
    return result
  }
}

extension Reader {
  func pathIndex(_ json: JSON) -> Int? {
    guard let index: Int = wholeNumber(json, in: Reader.notNegative) else { return nil }
    if index < paths.count { return index }
    report("there is no path \(index)", at: json.place, hint: "'paths' has \(paths.count), counted from 0")
    return nil
  }

  /// The outlines that take turns to draw a node's `path`; usually one.
  func outlines(_ json: JSON) -> [ShownOutline]? {
    guard var track: Property = property(json, value: { json, _ in pathIndex(json).map { [Double($0)] } }) else {
      return nil
    }
    let indices: [Int] = track.keys.values.map { Int($0) }
    guard brokenPaths.isDisjoint(with: indices) else { return nil }
    let blends: [Int] = indices.indices.filter(track.keys.travels)
    for key in blends where !paths[indices[key]].hasStructure(of: paths[indices[key + 1]]) {
      report(
        "paths \(indices[key]) and \(indices[key + 1]) differ in structure, so they cannot blend",
        at: json["keys"]?.array?[key].place, hint: "give the key \"ease\": \"hold\", or match their contours and cubics"
      )
    }
    guard makesSignals && indices.count > 1 else { return [ShownOutline(outline: .path(paths[indices[0]]))] }
    guard blends.isEmpty else { return morphs(of: track.keys).map { outline(of: $0, period: track.period, json) } }
    let used: [Int] = Set(indices).sorted()
    track.keys.values = indices.map { index in Double(used.partitionPoint { $0 >= index }) }
    return [ShownOutline(outline: .choice(used.map { paths[$0] }, index: signals(of: track, at: json.place)[0]))]
  }

  private func outline(of morph: Morph, period: Double?, _ json: JSON) -> ShownOutline {
    ShownOutline(
      outline: .morph(
        morph.paths.map { paths[$0] },
        weights: signals(of: Property(keys: morph.weights, period: period), at: json.place)),
      opacity: signals(of: Property(keys: morph.visibility, period: period), at: json.place)[0])
  }

  private func morphs(of keys: Keys) -> [Morph] {
    var morphs: [Morph] = []
    var current: Int?
    for (index, key) in keys.keys.enumerated() {
      let travels: Bool = keys.travels(after: index)
      let (from, to): (Int, Int) = (Int(keys.values[index]), Int(keys.values[travels ? index + 1 : index]))
      // Looking only at the latest few keeps a file of many structures from taking quadratic time.
      let chosen: Int =
        morphs.indices.suffix(Morph.pathLimit).last {
          paths[morphs[$0].paths[0]].hasStructure(of: paths[from])
            && Set(morphs[$0].paths + [from, to]).count <= Morph.pathLimit
        } ?? morphs.count
      if chosen == morphs.count {
        morphs.append(Morph(keys: index == 0 ? [] : [(Key(time: 0, departure: .hold), nil)]))
      }
      if let current: Int, current != chosen { morphs[current].keys.append((key, nil)) }
      morphs[chosen].add(Key(time: key.time, departure: travels ? key.departure : .hold), path: from)
      if travels { morphs[chosen].add(Key(time: keys.keys[index + 1].time, departure: .hold), path: to) }
      current = chosen
    }
    return morphs
  }
}
