import WhorlComposition
import WhorlKeying
import WhorlSignal
import WhorlSupport

/// Plays a scene one marker at a time: each has a transparent target over the canvas, and one target shows at a time.
struct SVGClicks {
  struct Step {
    /// Its target's id.
    let id: String
    let start: Double
    let end: Double
  }

  /// Rounded keys lie this close to the start of a step, in seconds.
  static let slack: Double = 1e-6

  let steps: [Step]
  let targets: [Element]

  /// The distinct times at which markers start.
  static func starts(of metadata: Metadata) throws(Diagnostic) -> [Double] {
    var starts: [Double] = []
    for time in metadata.markers.map(\.time).sorted()
    where time > (starts.last ?? -1) + 0.001 && time < metadata.duration - 0.001 {
      starts.append(time)
    }
    guard !starts.isEmpty else {
      throw .error(
        "an interactive SVG needs a named step for a click to play", hint: "give a step of the timeline a \"name\"")
    }
    return starts
  }

  init(starts: [Double], of keyed: KeyedComposition, in document: SVGDocument) {
    let steps: [Step] = zip(starts, starts.dropFirst() + [keyed.metadata.duration]).map {
      Step(id: document.newName(), start: $0, end: $1)
    }
    func allKeys(_ node: KeyedNode) -> [Keys] { node.tracks.compactMap(\.track.keys) + node.children.flatMap(allKeys) }
    let tracks: [Keys] = keyed.nodes.flatMap(allKeys)
    document.takesClicks = true
    self.steps = steps
    self.targets = steps.enumerated().map { index, step in
      let previous: Step = steps[(index + steps.count - 1) % steps.count]
      let wait: Double = max(0.01, SVGClicks.settlingTime(of: tracks, in: previous))
      let target: Element = Element("rect", ["id": step.id])
      target.add("width", keyed.metadata.size.x, decimals: 3)
      target.add("height", keyed.metadata.size.y, decimals: 3)
      target.add("opacity", "0")
      target.add("pointer-events", "all")
      target.add("cursor", "pointer")
      if index > 0 { target.add("display", "none") }
      // Of the two, the one begun last holds.
      target.children = [
        Element("set", ["attributeName": "display", "to": "none", "begin": step.id + ".click"]),
        Element(
          "set",
          [
            "attributeName": "display", "to": "inline",
            "begin": previous.id + ".click+" + String.built { $0.add(clock: wait, decimals: 2) },
          ]),
      ]
      return target
    }
  }

  /// SMIL cannot take over from mid-flight, so the next click waits until at most 1% of each travel is left.
  private static func settlingTime(of tracks: [Keys], in step: Step) -> Double {
    let times: [Double] = (0...200).map { step.start + (step.end - step.start - 2 * slack) * Double($0) / 200 }
    var last: Int = 0
    for keys in tracks {
      for component in 0..<keys.dimension {
        let values: [Double] = times.map { keys.value(at: $0, component: component) }
        let (rest, travel): (Double, Double) = (values[200], (values.max() ?? 0) - (values.min() ?? 0))
        last = max(last, (values.lastIndex { abs($0 - rest) > travel * 0.01 + 1e-9 } ?? -1) + 1)
      }
    }
    return times[last] - step.start
  }
}
