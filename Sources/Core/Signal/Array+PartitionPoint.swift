extension Array {
  /// The first index that passes a test which every later element passes too, or `count`. The search is binary.
  @inlinable package func partitionPoint(where passes: (Element) -> Bool) -> Int {
    var low = 0
    var high = count
    while low < high {
      let middle = (low + high) / 2
      if passes(self[middle]) {
        high = middle
      } else {
        low = middle + 1
      }
    }
    return low
  }
}
