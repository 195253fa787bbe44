import WhorlComposition

extension KeyedComposition {
  /// Calls `body` with each stroked shape that ever has a size, its node, and the most pixels that its unit covers.
  func forEachStroke(_ body: (KeyedNode, KeyedShape, _ magnification: Double) -> Void) {
    func visit(_ node: KeyedNode, outer: Double) {
      var magnification: Double = outer
      if let scale: Track = node.scale {
        magnification *= (scale.keys?.values ?? scale.still).reduce(0) { max($0, abs($1)) }
      }
      if let shape: KeyedShape = node.shape, shape.stroke != nil, magnification > 1e-9 {
        body(node, shape, magnification)
      }
      for child in node.children { visit(child, outer: magnification) }
    }
    for node in nodes { visit(node, outer: 1) }
  }
}

extension Track {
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

/// The least of 1, 10, 100 and so on that is not below `number`.
func powerOfTen(reaching number: Double) -> (power: Double, exponent: Int) {
  var (power, exponent): (Double, Int) = (1, 0)
  while power < number { (power, exponent) = (power * 10, exponent + 1) }
  return (power, exponent)
}
