// Copying the keys of one cycle. The keys must be those of a folded signal, with a key at both ends of its cycle.

extension Keys {
  /// From the key that leaves the cycle's start to the one that reaches its end.
  func indices(ofCycleIn repetition: Repetition) -> ClosedRange<Int> {
    let first = index(at: repetition.start + 2 * Signal.instant)
    let last = storage.partitionPoint { $0.time >= repetition.cycleEnd - 2 * Signal.instant }
    return first...last
  }

  /// The keys with every cycle played out. Where a cycle ends within `smallestJump` of what follows, one key serves both.
  func unfolded(by repetition: Repetition, cycle: ClosedRange<Int>, smallestJump: Double) -> Keys {
    var result = Keys(dimension: dimension)
    result.reserveCapacity(count + cycle.count * repetition.extraCycles)

    func append(_ range: ClosedRange<Int>, delay: Double) {
      for index in range {
        var key = Key(time: self[index].time + delay, departure: self[index].departure)
        if index == range.lowerBound, let previous = result.last {
          key.time = previous.time
          if distance(cycle.upperBound, index) <= smallestJump {
            result[result.count - 1] = key
            continue
          }
        }
        result.append(key, value: value(ofKey: index))
      }
    }

    append(0...cycle.upperBound, delay: 0)
    for round in 1...repetition.extraCycles {
      append(cycle, delay: Double(round) * repetition.period)
    }
    append(index(at: self[cycle.upperBound].time)...count - 1, delay: repetition.skipped)
    return result
  }
}
