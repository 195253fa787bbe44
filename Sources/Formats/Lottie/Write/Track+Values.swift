import WhorlComposition
import WhorlKeying
import WhorlSignal

extension Track {
  /// Whether the constant, or every key's value, passes the test.
  func allValues(_ test: (ArraySlice<Double>) -> Bool) -> Bool {
    guard let keys: Keys else { return test(still[...]) }
    return keys.keys.indices.allSatisfy { test(keys.value(ofKey: $0)) }
  }

  func value(at time: Double) -> [Double] { still.indices.map { keys?.value(at: time, component: $0) ?? still[$0] } }

  /// Each number replaced, given all the numbers of its list and its index there.
  func mapped(_ number: ([Double], Int) -> Double) -> Track {
    var result: Track = self
    result.still = still.indices.map { number(still, $0) }
    if let values: [Double] = keys?.values { result.keys?.values = values.indices.map { number(values, $0) } }
    return result
  }

  /// A track of paths with each one changed. The new ones join `paths`, since other shapes may use the old.
  func redrawn(among paths: inout [RoundedPath], _ change: (RoundedPath) -> RoundedPath) -> Track {
    var numbers: [Double: Double] = [:]
    for number in still + (keys?.values ?? []) where numbers[number] == nil {
      numbers[number] = Double(paths.count)
      paths.append(change(paths[Int(number)]))
    }
    return mapped { values, index in numbers[values[index]] ?? values[index] }
  }
}
