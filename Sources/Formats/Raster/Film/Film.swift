import Synchronization
import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal
import WhorlSupport
import WhorlSystem

/// A composition as a row of frames of whole pixels, which are drawn on all cores.
///
/// A thread takes a *run* of frames in a row, so that it can draw each from the one before. The runs do not depend on the
/// number of threads, and so the file does not either.
struct Film: Sendable {
  /// What a format needs of its frames.
  struct Needs {
    let defaultFrameRate: Double
    let clock: Schedule.Clock
    /// Whether the format has no alpha, so that the picture needs a backdrop.
    var isOpaque: Bool = false
    /// Whether the format has no count of plays, so that each of them needs its own frames.
    var repeatsFrames: Bool = false
  }

  private static let frameLimit: Int = 200_000
  /// A minute of 3840 × 2160 at 60 frames a second.
  private static let totalPixelLimit: Int = 30_000_000_000
  /// A longer run would leave cores idle at the end, and a shorter one draws whole frames more often.
  private static let runLength: Int = 24
  /// Threads are left unused if together they would need more bytes than this, at about three frames each.
  private static let workingMemory: Int = 128 << 20

  let painter: Painter
  let area: PixelRect
  let schedule: Schedule
  let frameRate: Double
  /// The colour behind the picture, for a format that needs one.
  let backdrop: Color?
  let loop: Loop
  /// With every play, in a format that repeats its frames.
  let frameCount: Int
  private let composition: Composition
  private let appearance: Appearance
  private let progress: (@Sendable (Int, Int) -> Void)?

  init(_ source: Composition, settings: ExportSettings, needs: Needs) throws(Diagnostic) {
    var composition = settings.keying.frozenAt.map(source.frozen) ?? source
    // A video of one frame would be over before anyone saw it.
    if needs.repeatsFrames { composition.metadata.duration = source.metadata.duration }

    let size = composition.metadata.size
    area = PixelRect(columns: 0..<max(Int(size.x.rounded()), 1), rows: 0..<max(Int(size.y.rounded()), 1))
    if area.bounds.size != size {
      // A fraction of a pixel would leave a faint line along an edge, so the picture is stretched by that much.
      let stretch = Vector(Point(area.bounds.size.x / size.x, area.bounds.size.y / size.y))
      composition.layers = [Layer(children: composition.layers, placement: Placement(scale: stretch))]
    }

    self.composition = composition
    appearance = settings.keying.appearance ?? .light
    backdrop = needs.isOpaque ? (appearance == .dark ? .black : .white) : nil
    loop = composition.metadata.loop
    progress = settings.progress
    frameRate = settings.frameRate ?? needs.defaultFrameRate
    schedule = Schedule(of: composition.metadata, frameRate: frameRate, clock: needs.clock)
    if case .count(let plays) = loop, needs.repeatsFrames {
      frameCount = schedule.frameCount * plays
    } else {
      frameCount = schedule.frameCount
    }

    try Self.checkLimits(of: area, frameCount: frameCount)
    painter = try Painter()
  }

  private static func checkLimits(of area: PixelRect, frameCount: Int) throws(Diagnostic) {
    let size = "\(area.width) × \(area.height)"
    guard max(area.width, area.height) < Bitmap.sideLimit && area.width * area.height <= Bitmap.pixelLimit else {
      throw .error(
        "a picture of \(size) is beyond the limit of \(Bitmap.sideLimit - 1) pixels a side, or \(Bitmap.pixelLimit) in all",
        hint: "make it smaller with --width")
    }

    let hint = "lower --fps, --width, --duration or, for a video, the count of --loop"
    guard frameCount <= frameLimit else {
      throw .error("\(frameCount) frames are beyond the limit of \(frameLimit) frames", hint: hint)
    }
    guard area.width * area.height * frameCount <= totalPixelLimit else {
      throw .error(
        "\(frameCount) frames of \(size) are beyond the limit of \(totalPixelLimit / 1_000_000) million pixels in all",
        hint: hint)
    }
  }

  var bytesPerFrame: Int { area.width * area.height * MemoryLayout<Pixel>.size }

  var threadCount: Int { max(min(Workers.processorCount, Self.workingMemory / (3 * bytesPerFrame)), 1) }

  func items(inFrame frame: Int) -> [Frame.Item] {
    composition.frame(at: schedule.time(of: frame % schedule.frameCount), appearance: appearance).items
  }

  /// All the frames, in runs of at most `length`.
  func runs(ofAtMost length: Int = runLength) -> [Range<Int>] {
    let length = min(max(length, 1), Self.runLength)
    return stride(from: 0, to: frameCount, by: length).map { $0..<min($0 + length, frameCount) }
  }

  /// What `work` makes of each run, in order. Progress is reported as if all earlier frames were done.
  func map<Product: Sendable>(
    _ runs: [Range<Int>], reportsProgress: Bool = true, _ work: @Sendable (Range<Int>) throws(Diagnostic) -> Product
  ) throws(Diagnostic) -> [Product] {
    let nextRun = Atomic(0)
    let framesDone = Atomic(runs[0].lowerBound)
    let results = Mutex([Result<Product, Diagnostic>?](repeating: nil, count: runs.count))

    Workers.run(count: min(threadCount, runs.count)) { _ in
      while case let index = nextRun.add(1, ordering: .relaxed).oldValue, index < runs.count {
        let result = Result { () throws(Diagnostic) in try work(runs[index]) }
        results.withLock { $0[index] = result }
        if case .failure = result { nextRun.store(runs.count, ordering: .relaxed) }
        if reportsProgress { progress?(framesDone.add(runs[index].count, ordering: .relaxed).newValue, frameCount) }
      }
    }
    return try results.withLock { $0 }.compactMap { $0 }.map { result throws(Diagnostic) in try result.get() }
  }

  /// Visits each frame of the run that differs from the one before. The first frame of all differs everywhere.
  /// - Parameter visit: Is given the frame's number, the area that differs, and the pixels now and before.
  func forEachChange(
    in run: Range<Int>, _ visit: (_ frame: Int, PixelRect, _ now: Pixels, _ before: Pixels) throws(Diagnostic) -> Void
  ) throws(Diagnostic) {
    let screen = Screen(of: self)
    if run.lowerBound > 0 { try screen.show(run.lowerBound - 1) }
    let before = Pixels(copying: screen.pixels)

    for frame in run {
      let drawn = try screen.show(frame)
      let changed = frame == 0 ? area : screen.pixels.difference(from: before, within: drawn)
      guard !changed.isEmpty else { continue }

      try visit(frame, changed, screen.pixels, before)
      before.copy(changed, from: screen.pixels)
    }
  }
}

/// The coded pixels that replace a part of the picture from one frame on.
struct Patch: Sendable {
  let frame: Int
  let area: PixelRect
  let bytes: [UInt8]
  /// In a GIF, the index of the pixels that stay as they are.
  var transparentIndex: UInt8 = 0
}

extension [Patch] {
  /// Each patch with the ticks that it shows for. One that would show for more than `most` is there several times.
  func timed(by schedule: Schedule, most: Int) -> [(patch: Patch, ticks: Int)] {
    zip(self, schedule.durations(ofFrames: map(\.frame))).flatMap { patch, ticks in
      let parts = (ticks + most - 1) / most
      return (0..<parts).map { (patch, ticks * ($0 + 1) / parts - ticks * $0 / parts) }
    }
  }
}
