import Testing
import WhorlComposition
import WhorlGeometry

@testable import WhorlRaster

@Suite struct ScheduleTests {
  private func schedule(_ duration: Double, loop: Loop, rate: Double, clock: Schedule.Clock) -> Schedule {
    var metadata = Metadata(size: Point(1, 1), duration: duration)
    metadata.loop = loop
    return Schedule(of: metadata, frameRate: rate, clock: clock)
  }

  @Test(arguments: [0.02, 0.03, 0.05, 0.333, 1, 1.2345, 8.4, 59.99], [1, 12.5, 30, 50, 60, 240])
  func delaysAddUpAndAreNeverTooShort(duration: Double, rate: Double) {
    let gif = schedule(duration, loop: .forever, rate: rate, clock: .ticks(perSecond: 100, fewest: 2))
    let delays = gif.durations(ofFrames: Array(0..<gif.frameCount))
    #expect(delays.allSatisfy { $0 >= 2 } && abs(Double(delays.reduce(0, +)) / 100 - duration) <= 0.005)
    #expect(abs(Double(gif.frameCount) - duration * min(rate, 50)) <= 1)
    #expect(gif.time(of: 0) == 0 && gif.time(of: gif.frameCount - 1) < duration - 0.01)
  }

  @Test func aLoopStopsShortOfItsSeamAndAnythingElseEndsOnItsEnd() {
    let looping = schedule(1.01, loop: .forever, rate: 4, clock: .frames)
    #expect((0..<looping.frameCount).map(looping.time) == [0, 1, 2, 3].map { $0 * (1.01 / 4) })
    let once = schedule(1.01, loop: .once, rate: 4, clock: .frames)
    #expect((0..<once.frameCount).map(once.time) == [0, 0.25, 0.5, 1.01])
  }

  @Test func aLongRestIsSplitIntoDelaysThatFit() {
    let gif = schedule(1400, loop: .once, rate: 1, clock: .ticks(perSecond: 100, fewest: 2))
    let patches = [0, 1].map { Patch(frame: $0, area: .empty, bytes: []) }
    #expect(patches.timed(by: gif, most: 65535).map(\.ticks) == [100, 46633, 46633, 46634])
  }
}
