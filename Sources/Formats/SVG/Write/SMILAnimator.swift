import WhorlComposition
import WhorlKeying
import WhorlSignal
import WhorlSupport

/// Prints one value of a track as an attribute's text.
typealias ValuePrinter = (ArraySlice<Double>, inout TextBuffer) -> Void

/// Writes a track's keys as SMIL animation elements.
struct SMILAnimator {
  /// What an animation changes.
  enum Target {
    case attribute(XMLName)
    case transform(TransformFunction)
  }

  /// A duration is written to the microsecond. A period needs more, since its error adds up with each cycle.
  private static let durationDecimals: Int = 6
  private static let periodDecimals: Int = 9
  /// The key times of a click's step were not rounded for that step, so they keep this many decimals.
  private static let stepTimeDecimals: Int = 7
  /// The fitter has rounded an easing's handles already, so this is only a bound.
  private static let handleDecimals: Int = 9
  /// Stopping on a jump would freeze the value before it, so a repeating track of jumps runs on for this many seconds.
  private static let overrun: Double = 0.002

  let duration: Double
  let loop: Loop
  let clicks: ClickSteps?

  /// One element that plays the whole track or, in an interactive file, one for each step in which the track moves.
  func animations(of target: Target, track: Track, printer: ValuePrinter) -> [Element] {
    guard let keys = track.keys else { return [] }
    if let clicks { return animations(of: target, keys: keys, startedBy: clicks, printer: printer) }

    let length = track.period ?? duration
    let list = SMILKeyList(keys, from: 0, to: length)
    let element = animation(of: target, list: list, timeDecimals: track.timeDecimals, printer: printer)
    element.add("dur", .clock(length, decimals: track.period == nil ? Self.durationDecimals : Self.periodDecimals))
    addRepeats(to: element, hasPeriod: track.period != nil, isDiscrete: list.isDiscrete)
    return [element]
  }

  private func animations(of target: Target, keys: Keys, startedBy clicks: ClickSteps, printer: ValuePrinter)
    -> [Element]
  {
    // The first step also brings back what later ones have changed.
    let endsElsewhere = keys.distance(0, keys.count - 1) > 0

    var elements: [Element] = []
    for (index, step) in clicks.steps.enumerated() where step.holdsKey(of: keys) || (index == 0 && endsElsewhere) {
      let list = SMILKeyList(
        keys, from: step.start, to: step.end, timeTolerance: ClickSteps.timeTolerance,
        includesJumpAtEnd: step.end >= duration)
      let element = animation(of: target, list: list, timeDecimals: Self.stepTimeDecimals, printer: printer)
      element.add("dur", .clock(step.end - step.start, decimals: Self.durationDecimals))
      element.add("begin", step.id + ".click")
      element.add("fill", "freeze")
      elements.append(element)
    }
    return elements
  }

  private func animation(of target: Target, list: SMILKeyList, timeDecimals: Int, printer: ValuePrinter) -> Element {
    let element =
      switch target {
      case .attribute(let name): Element("animate", ["attributeName": name.description])
      case .transform(let function):
        Element("animateTransform", ["attributeName": "transform", "type": function.rawValue])
      }

    element.add("values", joined(list.entries) { entry, text in printer(list.value(of: entry), &text) })
    if !list.isEvenlySpaced {
      element.add("keyTimes", joined(list.entries) { entry, text in text.add(svg: entry.time, decimals: timeDecimals) })
    }

    if list.isDiscrete {
      element.add("calcMode", "discrete")
    } else if list.entries.contains(where: { $0.easing != nil }) {
      element.add("calcMode", "spline")
      let splines = joined(list.entries.dropLast()) { entry, text in
        guard let easing = entry.easing else { return text.add(literal: "0 0 1 1") }
        text.add(svg: [easing.x1, easing.y1, easing.x2, easing.y2], decimals: Self.handleDecimals)
      }
      element.add("keySplines", splines)
    }
    return element
  }

  private func addRepeats(to element: Element, hasPeriod: Bool, isDiscrete: Bool) {
    let plays: Double
    switch loop {
    case .forever: return element.add("repeatCount", "indefinite")
    case .count(let count): plays = Double(count)
    case .once: plays = 1
    }

    if hasPeriod {
      let seconds = duration * plays + (isDiscrete ? Self.overrun : 0)
      element.add("repeatDur", .clock(seconds, decimals: Self.durationDecimals))
    } else if plays > 1 {
      element.add("repeatCount", plays, decimals: 0)
    }
    element.add("fill", "freeze")
  }

  private func joined(
    _ entries: some Sequence<SMILKeyList.Entry>, print: (SMILKeyList.Entry, inout TextBuffer) -> Void
  ) -> String {
    .built { text in
      for (index, entry) in entries.enumerated() {
        if index > 0 { text.add(literal: ";") }
        print(entry, &text)
      }
    }
  }
}
