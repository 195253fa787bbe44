import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// The keys of one property, old or new, as the steps from each to the next.
struct KeyList {
  struct Step {
    /// The key that the step leaves, which has both handles of its easing.
    let key: JSONView
    let frames: Range<Double>
    let from: JSONView
    let to: JSONView
    /// Whether the end is the key's own `e`, as it is for the last step of a file from before version 5.5.
    let hasOwnEnd: Bool

    var isHold: Bool { key.isSet("h") }
  }

  /// An easing whose first handle is lower than this runs backwards for long enough to be seen.
  private static let deepestStart: Double = -0.05

  /// Those that last any time.
  private(set) var steps: [Step] = []
  /// Of each key. They never fall.
  private(set) var frames: [Double] = []
  /// What holds before the first key, and from the last on.
  let first: JSONView
  private(set) var last: JSONView

  /// Nil unless `value`, which is a property's `k`, is a list of keys. The property's `a` is often wrong.
  init?(_ value: JSONView) {
    guard let first = value.firstItem?["s"] else { return nil }
    self.first = first
    last = first

    let keys = Array(value.items)
    for key in keys {
      frames.append(max(key["t"]?.looseNumber ?? 0, frames.last ?? -.infinity))
    }
    for (index, key) in keys.dropLast().enumerated() {
      let from = key["s"] ?? last
      let next = keys[index + 1]["s"]
      last = next ?? (key.isSet("h") ? from : key["e"] ?? from)
      guard frames[index + 1] - frames[index] > Signal.instant else { continue }
      steps.append(
        Step(key: key, frames: frames[index]..<frames[index + 1], from: from, to: last, hasOwnEnd: next == nil))
    }
  }

  /// Whether a point backs away from its key along a route, before it sets off.
  var backsOffRoute: Bool {
    steps.contains { !$0.isHold && $0.easing().y1 < Self.deepestStart && Route(of: $0) != nil }
  }

  var lastFrame: Double { frames[frames.count - 1] }

  /// One course for each of the value's first components. `fallback` has a number for each, in case a key lacks it.
  func courses(or fallback: [Double], curves: CurveTable) -> [Course] {
    func numbers(_ value: JSONView) -> [Double] { value.looseNumbers.completed(by: fallback) }

    var courses = numbers(first).map(Course.init)
    for step in steps {
      let from = numbers(step.from)
      let to = step.isHold ? from : numbers(step.to)
      let route = step.isHold ? nil : Route(of: step)

      for component in courses.indices {
        if let route, component < Route.dimensions {
          route.follow(component, in: &courses[component], over: step.frames, by: curves.curve(for: step.easing()))
        } else {
          let curve = from[component] == to[component] ? .linear : curves.curve(for: step.easing(of: component))
          courses[component].move(from: from[component], to: to[component], over: step.frames, along: curve)
        }
      }
    }

    for (component, value) in numbers(last).enumerated() {
      courses[component].hold(value, from: lastFrame)
    }
    return courses.map(\.withBakedKeysJoined)
  }
}

extension KeyList.Step {
  /// In steps. Exporters write handles this far out where a value barely changes but has a speed.
  private static let furthestOvershoot: Double = 100_000

  /// A handle has one number for all components, or a list, in which the first stands in for any that are missing.
  func easing(of component: Int = 0) -> Easing {
    func number(_ value: JSONView?, or fallback: Double) -> Double {
      (value?.items.dropFirst(component).first ?? value)?.looseNumber ?? fallback
    }
    func time(_ value: JSONView?, or fallback: Double) -> Double { min(max(number(value, or: fallback), 0), 1) }

    func progress(_ value: JSONView?, or fallback: Double) -> Double {
      min(max(number(value, or: fallback), -Self.furthestOvershoot), Self.furthestOvershoot)
    }

    let leaving = key["o"]
    let arriving = key["i"]
    return Easing(
      time(leaving?["x"], or: 0), progress(leaving?["y"], or: 0),
      time(arriving?["x"], or: 1), progress(arriving?["y"], or: 1))
  }
}

extension Array {
  /// As many items as `fallback` has, which supplies those that are missing.
  func completed(by fallback: [Element]) -> [Element] {
    count == fallback.count ? self : Array(prefix(fallback.count)) + fallback.dropFirst(count)
  }
}
