extension Sequence {
  /// The first element of the least cost, or nil if no cost is finite.
  func cheapest(by cost: (Element) -> Double) -> Element? {
    var best: Element?
    var leastCost = Double.infinity
    for element in self {
      let elementCost = cost(element)
      guard elementCost < leastCost else { continue }
      best = element
      leastCost = elementCost
    }
    return best
  }
}
