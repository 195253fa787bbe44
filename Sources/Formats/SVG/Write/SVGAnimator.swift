import WhorlComposition
import WhorlKeying
import WhorlSignal
import WhorlSupport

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

  let duration: Double
  let loop: Loop
  let clicks: SVGClicks?

  /// Puts the animations among the children of `target`: first if `type` makes them transforms, and otherwise last.
  func animate(
    _ attribute: StaticString, of target: Element, type: StaticString? = nil, track: Track, printer: Printer
  ) {
    guard let keys: Keys = track.keys else { return }
    var place: Int = type == nil ? target.children.count : 0
    func animation(from start: Double, to end: Double, decimals: Int) -> Element {
      let element: Element = Element(type == nil ? "animate" : "animateTransform")
      element.add("attributeName", literal: attribute)
      if let type: StaticString { element.add("type", literal: type) }
      addLists(of: keys, from: start, to: end, decimals: decimals, printer: printer, to: element)
      element.add("dur") { $0.add(clock: end - start, decimals: track.period == nil ? 6 : 9) }
      target.children.insert(element, at: place)
      place += 1
      return element
    }
    if let clicks: SVGClicks {
      // The first step also brings back what later ones have changed.
      for (index, step) in clicks.steps.enumerated()
      where keys.changes(from: step.start, to: step.end) || (index == 0 && keys.distance(0, keys.keys.count - 1) > 0) {
        let element: Element = animation(from: step.start, to: step.end, decimals: 7)
        element.add("begin", step.id + ".click")
        element.add("fill", literal: "freeze")
      }
      return
    }
    let element: Element = animation(from: 0, to: track.period ?? duration, decimals: track.timeDecimals)
    var plays: Int = 1
    switch loop {
    case .forever: return element.add("repeatCount", literal: "indefinite")
    case .count(let count): plays = count
    case .once: break
    }
    if track.period != nil {
      // Stopping on a jump freezes the value before it, so a discrete track runs on for a moment.
      element.add("repeatDur") { $0.add(clock: duration * Double(plays) + (keys.isDiscrete ? 0.002 : 0)) }
    } else if plays > 1 {
      element.add("repeatCount", Double(plays), decimals: 0)
    }
    element.add("fill", literal: "freeze")
  }

  private func addLists(
    of keys: Keys, from start: Double, to end: Double, decimals: Int, printer: Printer, to element: Element
  ) {
    let isDiscrete: Bool = keys.isDiscrete
    let entries: [Entry] = entries(of: keys, from: start, to: end, isDiscrete: isDiscrete)
    @inline(__always) func addList(_ name: StaticString, count: Int, _ print: (Entry, inout TextBuffer) -> Void) {
      element.add(name) { text in
        for index in 0..<count {
          if index > 0 { text.add(byte: 0x3B) }
          print(entries[index], &text)
        }
      }
    }
    addList("values", count: entries.count) { printer(keys.value(ofKey: $0.key), &$1) }
    let intervals: Double = Double(isDiscrete ? entries.count : entries.count - 1)
    if entries.indices.contains(where: { abs(entries[$0].time - Double($0) / intervals) > 1e-9 }) {
      addList("keyTimes", count: entries.count) { $1.add($0.time, decimals: decimals, leadingZero: false) }
    }
    if isDiscrete { return element.add("calcMode", literal: "discrete") }
    guard entries.contains(where: { if case .eased = $0.departure { true } else { false } }) else { return }
    element.add("calcMode", literal: "spline")
    addList("keySplines", count: entries.count - 1) { entry, text in
      guard case .eased(let easing) = entry.departure else { return text.add(literal: "0 0 1 1") }
      text.add(svg: [easing.x1, easing.y1, easing.x2, easing.y2], decimals: 9)
    }
  }

  /// SMIL's lists run from 0 to 1, and have no hold but a repeated value.
  private func entries(of keys: Keys, from start: Double, to end: Double, isDiscrete: Bool) -> [Entry] {
    let slack: Double = clicks == nil ? 1e-9 : SVGClicks.slack
    let first: Int = max(0, keys.keys.partitionPoint { $0.time > start + slack } - 1)
    // A jump at the very end of a click's step belongs to the next step.
    let stopsShort: Bool = clicks != nil && end < duration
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
