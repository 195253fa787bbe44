import WhorlComposition
import WhorlSignal
import WhorlSyntax

/// Prints a track as SMIL animation elements.
struct SVGAnimator {
  /// Prints one value.
  typealias Printer = (ArraySlice<Double>, inout TextBuffer) -> Void

  /// One entry of `values`: which key, when, and how it leaves.
  private struct Entry {
    let key: Int
    let time: Double
    var departure: Departure
  }

  let header: Header
  let clicks: SVGClicks?

  /// `type` makes it a transform. None is made for a constant.
  func animations(of attribute: String, type: String? = nil, track: Track, printer: Printer) -> [Element] {
    guard let keys: Keys = track.keys else { return [] }
    func element(from start: Double, to end: Double, decimals: Int) -> Element {
      let element: Element = Element(type == nil ? "animate" : "animateTransform", ["attributeName": attribute])
      if let type: String { element.add("type", type) }
      addLists(of: keys, from: start, to: end, decimals: decimals, printer: printer, to: element)
      element.add("dur", String(clock: end - start, decimals: track.period == nil ? 6 : 9))
      return element
    }
    if let clicks: SVGClicks {
      return clicks.steps.enumerated().compactMap { index, step in
        // The first step also brings back what later ones have changed.
        guard keys.changes(from: step.start, to: step.end) || (index == 0 && keys.distance(0, keys.keys.count - 1) > 0)
        else { return nil }
        let element: Element = element(from: step.start, to: step.end, decimals: 7)
        element.add("begin", step.id + ".click")
        element.add("fill", "freeze")
        return element
      }
    }
    let element: Element = element(from: 0, to: track.period ?? header.duration, decimals: track.timeDecimals)
    var plays: Int = 1
    if case .count(let count) = header.loop { plays = count }
    if header.loop == .forever {
      element.add("repeatCount", "indefinite")
      return [element]
    }
    if track.period != nil {
      // Stopping on a jump freezes the value before it, so a discrete track runs on for a moment.
      element.add("repeatDur", String(clock: header.duration * Double(plays) + (keys.isDiscrete ? 0.002 : 0)))
    } else if plays > 1 {
      element.add("repeatCount", String(plays))
    }
    element.add("fill", "freeze")
    return [element]
  }

  private func addLists(
    of keys: Keys, from start: Double, to end: Double, decimals: Int, printer: Printer, to element: Element
  ) {
    let isDiscrete: Bool = keys.isDiscrete
    let entries: [Entry] = entries(of: keys, from: start, to: end, isDiscrete: isDiscrete)
    func list(_ entries: ArraySlice<Entry>, _ print: (Entry, inout TextBuffer) -> Void) -> String {
      var text: TextBuffer = TextBuffer(capacity: entries.count * 24)
      for index in entries.indices {
        if index > 0 { text.add(byte: 0x3B) }
        print(entries[index], &text)
      }
      return text.string
    }
    element.add("values", list(entries[...]) { printer(keys.value(ofKey: $0.key), &$1) })
    let intervals: Double = Double(isDiscrete ? entries.count : entries.count - 1)
    if entries.enumerated().contains(where: { abs($1.time - Double($0) / intervals) > 1e-9 }) {
      element.add("keyTimes", list(entries[...]) { $1.add($0.time, decimals: decimals, leadingZero: false) })
    }
    if isDiscrete { return element.add("calcMode", "discrete") }
    guard entries.contains(where: { if case .eased = $0.departure { true } else { false } }) else { return }
    element.add("calcMode", "spline")
    element.add(
      "keySplines",
      list(entries.dropLast()) { entry, text in
        guard case .eased(let easing) = entry.departure else { return text.add("0 0 1 1") }
        text.add(svg: [easing.x1, easing.y1, easing.x2, easing.y2], decimals: 9)
      })
  }

  /// SMIL's lists run from 0 to 1, and have no hold but a repeated value.
  private func entries(of keys: Keys, from start: Double, to end: Double, isDiscrete: Bool) -> [Entry] {
    let slack: Double = clicks == nil ? 1e-9 : SVGClicks.slack
    let first: Int = max(0, keys.keys.partitionPoint { $0.time > start + slack } - 1)
    // A jump at the very end of a click's step belongs to the next step.
    let stopsShort: Bool = clicks != nil && end < header.duration
    var entries: [Entry] = []
    entries.reserveCapacity(keys.keys.count + 3)
    if keys.keys[first].time > start + slack && !isDiscrete {
      entries.append(Entry(key: first, time: 0, departure: .linear))
    }
    for index in first..<keys.keys.count where index == first || keys.keys[index].time <= end + slack {
      let key: Key = keys.keys[index]
      let isAtEnd: Bool = key.time > end - slack
      let time: Double = entries.isEmpty ? 0 : isAtEnd ? 1 : (key.time - start) / (end - start)
      let isJump: Bool =
        index > first && (keys.keys[index - 1].departure == .hold || keys.keys[index - 1].time == key.time)
      if isJump && isAtEnd && stopsShort { break }
      if let last: Entry = entries.last, last.departure == .hold, !isDiscrete {
        entries.append(Entry(key: last.key, time: time, departure: .linear))
      }
      entries.append(Entry(key: index, time: time, departure: key.departure))
    }
    entries[entries.count - 1].departure = .linear
    if let last: Entry = entries.last, last.time < 1, !isDiscrete {
      entries.append(Entry(key: last.key, time: 1, departure: .linear))
    }
    return entries
  }
}

extension Keys {
  fileprivate func changes(from start: Double, to end: Double) -> Bool {
    keys.contains { $0.time > start - SVGClicks.slack && $0.time < end + SVGClicks.slack }
  }
}
