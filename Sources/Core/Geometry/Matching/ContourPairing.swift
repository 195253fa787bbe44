/// Decides which earlier contour each contour of a path continues, and which way it runs.
/// The time is quadratic in the number of contours, with a small factor, and linear in their segments.
struct ContourPairing {
  private(set) var contours: [PlacedContour]
  /// For each contour, the index of the earlier contour that it continues.
  private(set) var partners: [Int?]
  private let earlier: [PlacedContour]

  init(_ path: Path, bounds: Rect, following earlier: [PlacedContour]) {
    self.earlier = earlier
    contours = PlacedContour.all(in: path, bounds: bounds)

    // The side with fewer contours chooses, so that each of them gets the best partner that is left.
    if contours.count <= earlier.count {
      partners = Self.choices(of: contours, among: earlier)
    } else {
      partners = contours.map { _ in nil }
      for (index, choice) in Self.choices(of: earlier, among: contours).enumerated() {
        if let choice { partners[choice] = index }
      }
    }
  }

  /// Reverses the contours that run against their partners. With `keepingWinding`, contours that may overlap are
  /// reversed all together or not at all, since that leaves a nonzero fill as it was.
  mutating func orient(keepingWinding: Bool) {
    let agreements = zip(contours, partners).map { contour, partner in
      partner.map { contour.agreement(with: earlier[$0]) } ?? 0
    }

    let groups = keepingWinding ? overlappingGroups : contours.indices.map { [$0] }
    for group in groups where group.reduce(0, { $0 + agreements[$1] }) < 0 {
      for index in group { contours[index].reverse() }
    }

    // A loop that still runs against its partner would turn inside out, so one shrinks and the other grows instead.
    for index in contours.indices {
      if let partner = partners[index], contours[index].windsAgainst(earlier[partner]) { partners[index] = nil }
    }
  }

  /// The indices of the contours, in groups whose bounds touch, directly or through others.
  private var overlappingGroups: [[Int]] {
    let bounds = contours.map { contour in
      // A straight line winds around nothing.
      let isLine = contour.area == 0 && contour.measured.polygon.count <= 2
      return isLine ? Rect.empty : contour.measured.bounds
    }

    var waiting = Array(contours.indices)
    var groups: [[Int]] = []
    while let first = waiting.popLast() {
      var group = [first]
      var visited = 0
      while visited < group.count {
        let current = bounds[group[visited]]
        let firstTouching = waiting.partition { current.touches(bounds[$0]) }
        group += waiting[firstTouching...]
        waiting.removeSubrange(firstTouching...)
        visited += 1
      }
      groups.append(group)
    }
    return groups
  }

  /// For each chooser, the index of its partner among the offers. The largest chooses first, as its motion is seen most.
  private static func choices(of choosers: [PlacedContour], among offers: [PlacedContour]) -> [Int?] {
    var choices = [Int?](repeating: nil, count: choosers.count)
    var free = Array(offers.indices)

    for index in choosers.indices.sorted(by: { choosers[$0].relativeSize > choosers[$1].relativeSize }) {
      let chooser = choosers[index]
      guard let best = free.indices.cheapest(by: { chooser.cost(ofBecoming: offers[free[$0]]) }) else { continue }
      choices[index] = free.remove(at: best)
    }
    return choices
  }
}
