import WhorlGeometry
import WhorlSignal

extension WrittenAnimation {
  /// The name under which an element's `animateMotion`s are listed. No attribute can have it.
  static let motionProperty: XMLText = .init("motion along a path")
  /// The properties whose values are words or addresses. SMIL jumps between those, whatever its `calcMode` says.
  static let keywordProperties: [StaticString] = [
    "display", "visibility", "fill-rule", "clip-rule", "stroke-linecap", "stroke-linejoin", "paint-order", "clip-path",
    "mask", "marker-start", "marker-mid", "marker-end", "mix-blend-mode", "overflow", "transform-box", "font-family",
    "font-style", "text-anchor", "href",
  ]

  /// Nil for an element that browsers do not play. `pathData` is what an `animateMotion` follows, if anything.
  init?(_ element: AnimationElement, playback: Playback, pathData: XMLText?) {
    guard let property = element.isMotion ? Self.motionProperty : element.target?.trimmedValue else { return nil }
    let isSet = element.tag.name == "set"
    guard var values = isSet ? element.to.map({ [[$0.trimmedValue]] }) : element.keyValues(hasPath: pathData != nil)
    else { return nil }

    let startsFromOwnValue = values[0] == nil
    let isOnlyBy = values[0]?.isEmpty == true
    self.init(tag: element.tag, property: property.cut(at: "xlink:")?.after ?? property, playback: playback, keys: [])
    isAdditive = !isSet && !startsFromOwnValue && (element.isAdditive || isOnlyBy)
    accumulates = !isSet && !startsFromOwnValue && element.tag["accumulate"]?.trimmed.string == "sum"
    isPaced = element.isPaced && element.keyPoints == nil

    if element.isMotion {
      guard let journey = element.route(through: values, pathData: pathData) else { return nil }
      route = journey.path
      values = journey.shares.map { [$0] }
    }
    let jumps = element.isDiscrete || self.property.isOne(of: Self.keywordProperties)
    if let keys = element.keys(with: values, jumps: jumps, ignoresTimes: isSet || isPaced) {
      self.keys = keys
      return
    }

    // Chromium plays an animation that lists no values, whether or not its times fit.
    guard element.values == nil && element.keyPoints == nil && !jumps else { return nil }
    let timing = element.isSpline ? element.easings.first.map(TimingFunction.init) : .linear
    guard let timing else { return nil }
    keys = [Key(time: 0, values: values[0], timing: timing), Key(time: 1, values: values[1], timing: .hold)]
    hasUnfitTimes = true
  }
}

extension AnimationElement {
  /// The values of the keys, as `WrittenAnimation.Key` holds them.
  fileprivate func keyValues(hasPath: Bool) -> [[XMLText]?]? {
    if hasPath { return [[XMLText("0")], [XMLText("1")]] }
    if let values {
      let entries = values.value.entries.map { [$0] }
      return entries.isEmpty ? nil : entries
    }

    let start = from.map { [$0.trimmedValue] }
    if let to { return [start, [to.trimmedValue]] }
    return by.map { [start ?? [], (start ?? []) + [$0.trimmedValue]] }
  }

  /// The path of a motion, and for each key the fraction of its length that lies before that key.
  fileprivate func route(through values: [[XMLText]?], pathData: XMLText?) -> (path: Path, shares: [XMLText])? {
    let keyShares = keyPoints.map { Array($0.value.entries) }
    if let pathData {
      // Data that only moves the pen has no contour, until a line of no length follows.
      let path = (try? Path(data: pathData.string)).flatMap { $0.isEmpty ? try? Path(data: "\(pathData)h0") : $0 }
      return path.map { ($0, keyShares ?? values.compactMap(\.?.first)) }
    }

    var points: [Point] = []
    for terms in values {
      let pairs = (terms ?? []).compactMap { SVGLength.list(in: $0, fonts: FontSizes()) }.filter { $0.count == 2 }
      guard pairs.count == terms?.count ?? 0 else { return nil }
      points.append(pairs.reduce(.zero) { $0 + Point($1[0].number, $1[1].number) })
    }

    var line = Contour(points: [points[0]])
    var distances = [0.0]
    for point in points.dropFirst() {
      distances.append(distances[distances.count - 1] + (point - line.end).length)
      line.addLine(to: point)
    }
    let length = max(distances[distances.count - 1], ImportLimits.smallestLength)
    return (Path(contours: [line]), keyShares ?? distances.map { XMLText(String($0 / length)) })
  }

  /// Nil if `keyTimes` or `keySplines` does not fit the values.
  fileprivate func keys(with values: [[XMLText]?], jumps: Bool, ignoresTimes: Bool) -> [WrittenAnimation.Key]? {
    guard values.count > 1 else { return [0, 1].map { .init(time: $0, values: values[0], timing: .hold) } }

    let stepCount = Double(jumps ? values.count : values.count - 1)
    let evenTimes = values.indices.map { Double($0) / stepCount }
    guard let times = keyTimes == nil || ignoresTimes ? evenTimes : statedTimes, times.count == values.count,
      let timings = jumps ? values.dropFirst().map({ _ in .hold }) : timings(count: values.count - 1)
    else { return nil }

    let keys = zip(zip(times, values), timings + [.hold]).map {
      WrittenAnimation.Key(time: $0.0, values: $0.1, timing: $1)
    }
    return jumps ? keys + [.init(time: 1, values: values[values.count - 1], timing: .hold)] : keys
  }

  private var statedTimes: [Double]? {
    guard let list = keyTimes?.value, (isDiscrete ? FractionRule.rising : .risingToOne).firstFault(in: list) == nil
    else { return nil }
    return list.entries.compactMap(\.number)
  }

  private func timings(count: Int) -> [TimingFunction]? {
    guard isSpline else { return Array(repeating: .linear, count: count) }
    guard keySplines?.value.entryCount == count && easings.count == count else { return nil }
    // Between `from` and `to`, Chromium eases only if there are `keyTimes`.
    return values == nil && keyTimes == nil ? [.linear] : easings.map(TimingFunction.init)
  }

  /// The entries of `keySplines` that are valid.
  fileprivate var easings: [Easing] {
    let lists = keySplines?.value.entries.compactMap(\.numbers) ?? []
    return lists.filter { $0.count == 4 }.map { Easing($0[0], $0[1], $0[2], $0[3]) }.filter(\.staysInUnitSquare)
  }
}
