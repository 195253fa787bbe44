public protocol TimelineSchedule {
  /// The seconds between updates, and a time at which one falls. Nil while the schedule is paused.
  var _beat: (interval: Double, start: Date)? { get }
}

public struct AnimationTimelineSchedule: TimelineSchedule {
  public let _beat: (interval: Double, start: Date)?

  public init(minimumInterval: Double? = nil, paused: Bool = false) {
    _beat = paused ? nil : (minimumInterval ?? 0, Date(timeIntervalSinceReferenceDate: 0))
  }
}

public struct PeriodicTimelineSchedule: TimelineSchedule {
  public let _beat: (interval: Double, start: Date)?

  public init(from start: Date, by interval: Double) {
    _beat = (interval, start)
  }
}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
  public static var animation: Self { Self() }

  public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
    Self(minimumInterval: minimumInterval, paused: paused)
  }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
  public static var everyMinute: Self { Self(from: Date(timeIntervalSinceReferenceDate: 0), by: 60) }

  public static func periodic(from start: Date, by interval: Double) -> Self { Self(from: start, by: interval) }
}

public struct TimelineViewDefaultContext {
  public let date: Date
}

public struct TimelineView<Schedule: TimelineSchedule, Content: View>: _PrimitiveView {
  public typealias Context = TimelineViewDefaultContext

  private let schedule: Schedule
  private let content: (Context) -> Content

  public init(_ schedule: Schedule, @ViewBuilder content: @escaping (Context) -> Content) {
    self.schedule = schedule
    self.content = content
  }

  public func _elements(at site: _Site) -> [_Element] {
    let stage = Stage.current
    let shown = site.node.memory(Remembered(Date._virtualNow))

    if let (interval, start) = schedule._beat, !site.isLeaving {
      if interval > Playback.frameDuration {
        awaitNextBeat(after: start, every: interval, moving: shown, at: site)
      } else {
        shown.value = ._virtualNow
        stage.requestFrame(by: Playback.nextFrame)
      }
    }
    return site.elements(for: shown.value) { content(Context(date: shown.value)) }
  }

  /// A slow schedule is a row of events, between which nothing is to be blended.
  private func awaitNextBeat(after start: Date, every interval: Double, moving date: Remembered<Date>, at site: Site) {
    let stage = Stage.current
    let isWaiting = site.node.memory(Remembered(false))
    guard !isWaiting.value else { return }
    isWaiting.value = true

    let beats = (Date._virtualNow.timeIntervalSince(start) + EventClock.resolution) / interval
    stage.clock.schedule(at: start.timeIntervalSinceReferenceDate + (beats.rounded(.down) + 1) * interval) {
      isWaiting.value = false
      date.value = ._virtualNow
      stage.invalidate()
    }
  }
}
