import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal
import WhorlSupport

/// Plays a scene one marker at a time. Each step has a transparent target over the canvas, and one target shows at a time.
struct ClickSteps {
  struct Step {
    /// The id of the step's target.
    let id: String
    let start: Double
    let end: Double

    func holdsKey(of keys: Keys) -> Bool {
      let last = keys[keys.index(at: end + timeTolerance)]
      return last.time > start - timeTolerance && last.time < end + timeTolerance
    }
  }

  /// Rounded keys lie within this many seconds of the start of their step.
  static let timeTolerance: Double = 1e-6
  /// Markers that start closer together than this many seconds make one step.
  private static let shortestStep: Double = 0.001
  /// The next target waits at least this long, so that it is shown after the click has hidden the last one.
  private static let shortestWait: Double = 0.01
  private static let waitDecimals: Int = 2
  /// A step has settled once at most this part of each travel is left.
  private static let settledPart: Double = 0.01
  private static let samplesPerStep: Int = 200
  /// Values that differ by less are the same but for rounding errors.
  private static let roundingError: Double = 1e-9

  let steps: [Step]
  let targets: [Element]

  /// The distinct times at which markers start.
  static func startTimes(of metadata: Metadata) throws(Diagnostic) -> [Double] {
    var starts: [Double] = []
    for time in metadata.markers.map(\.time).sorted() where time < metadata.duration - shortestStep {
      if time > (starts.last ?? -.infinity) + shortestStep { starts.append(time) }
    }
    guard !starts.isEmpty else {
      throw .error(
        "an interactive SVG needs a named step for a click to play", hint: "give a step of the timeline a \"name\"")
    }
    return starts
  }

  init(startTimes: [Double], of keyed: KeyedComposition, in document: SVGDocument) {
    document.needs.clicks = true
    let endTimes = startTimes.dropFirst() + [keyed.metadata.duration]
    let steps = zip(startTimes, endTimes).map { Step(id: document.newName(), start: $0, end: $1) }
    let motions = keyed.nodes.flatMap(\.allKeys)

    self.steps = steps
    targets = steps.indices.map { index in
      let previous = steps[(index + steps.count - 1) % steps.count]
      let wait = max(ClickSteps.shortestWait, ClickSteps.settlingTime(of: motions, in: previous))
      let target = ClickSteps.target(for: steps[index], size: keyed.metadata.size, shownAfter: previous, by: wait)
      if index > 0 { target.add("display", "none") }
      return target
    }
  }

  private static func target(for step: Step, size: Point, shownAfter previous: Step, by wait: Double) -> Element {
    // Of these two, the one begun last holds.
    let hide = Element("set", ["attributeName": "display", "to": "none", "begin": step.id + ".click"])
    let showTime = previous.id + ".click+" + .clock(wait, decimals: waitDecimals)
    let show = Element("set", ["attributeName": "display", "to": "inline", "begin": showTime])

    let target = Element("rect", ["id": step.id], children: [hide, show])
    target.add("width", size.x, decimals: SVGDocument.sizeDecimals)
    target.add("height", size.y, decimals: SVGDocument.sizeDecimals)
    target.add("opacity", "0")
    target.add("pointer-events", "all")
    target.add("cursor", "pointer")
    return target
  }

  /// How long the step takes to settle. SMIL cannot take over from mid-flight, so the next click must wait that long.
  private static func settlingTime(of motions: [Keys], in step: Step) -> Double {
    // The last sample stops short of a jump that starts the next step.
    let length = step.end - step.start - 2 * timeTolerance
    let times = (0...samplesPerStep).map { step.start + length * Double($0) / Double(samplesPerStep) }

    var firstSettled = 0
    for keys in motions where step.holdsKey(of: keys) {
      for component in 0..<keys.dimension {
        let values = times.map { keys.value(at: $0, component: component) }
        let travel = (values.max() ?? 0) - (values.min() ?? 0)
        let tolerance = travel * settledPart + roundingError
        if let lastMoving = values.lastIndex(where: { abs($0 - values[samplesPerStep]) > tolerance }) {
          firstSettled = max(firstSettled, lastMoving + 1)
        }
      }
    }
    return times[firstSettled] - step.start
  }
}

extension KeyedNode {
  fileprivate var allKeys: [Keys] {
    tracks.compactMap(\.track.keys) + children.flatMap(\.allKeys) + (mask?.allKeys ?? [])
  }
}
