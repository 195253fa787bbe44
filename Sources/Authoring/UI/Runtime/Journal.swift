import WhorlGeometry
import WhorlRecording
import WhorlSupport

/// The recording as it is being written.
final class Journal {
  /// The most numbers that may change in one recording. A path counts two for each of its points.
  private static let numberLimit: Int = 2_000_000
  static let layerLimit: Int = 50_000
  /// Layout leaves rounding errors, which are no change.
  private static let leastChange: Double = 1e-9
  /// Beyond this many pixels or degrees, a number is as useless as an infinite one.
  private static let largestNumber: Double = 1e9
  private static let floodHint: String = "draw fewer views, change them less often, or shorten --duration"

  let root: DrawnLayer = .init(.group)
  private(set) var hasFailed: Bool = false

  private var recording: Recording = .init()
  private var numberCount: Int = 0
  private var layerCount: Int = 0
  private var knownRemarks: Set<Remark> = []
  private var missingAssets: Set<Asset> = []

  func finished(isCutShort: Bool) -> Recording {
    var finished = recording
    finished.isCutShort = isCutShort
    finished.animations = Stage.current.animations.spellings
    if !hasFailed { root.append(to: &finished.layers) }
    return finished
  }

  func setCanvas(_ size: Point, sizing: Recording.Sizing) {
    recording.size = size
    recording.sizing = sizing
  }

  func setBackdrop(_ paint: RecordedPaint) {
    recording.backdrop = paint
  }

  // MARK: Remarks

  func report(_ diagnostic: Diagnostic, at source: SourceLine? = nil) {
    let remark = Remark(diagnostic, at: source)
    guard !hasFailed && knownRemarks.insert(remark).inserted else { return }
    recording.remarks.append(remark)
    hasFailed = diagnostic.severity == .error
  }

  /// Nil if `work` fails, which fails the recording.
  func attempt<Result>(_ work: () throws(Diagnostic) -> Result) -> Result? {
    do {
      return try work()
    } catch {
      report(error)
      return nil
    }
  }

  func report(missing asset: Asset, at source: SourceLine?) {
    guard missingAssets.insert(asset).inserted else { return }
    recording.missingAssets.append(MissingAsset(asset, at: source))
  }

  func noteDependenceOnAppearance() {
    recording.dependsOnAppearance = true
  }

  // MARK: Tracks

  func addTrack(_ initial: [Double]) -> Track.ID {
    charge(numbers: initial.count)
    recording.tracks.append(Track(initial.map(usable)))
    return Track.ID(recording.tracks.count - 1)
  }

  func target(of id: Track.ID) -> [Double] {
    recording.tracks[id.index].changes.last?.target ?? recording.tracks[id.index].initial
  }

  /// A value that did not change starts nothing.
  func send(_ id: Track.ID, to numbers: [Double], with transaction: Transaction) {
    let current = target(of: id)
    guard numbers != current else { return }
    let target = numbers.map(usable)
    guard zip(target, current).contains(where: { abs($0 - $1) > Self.leastChange }) else { return }

    charge(numbers: target.count)
    let stage = Stage.current
    let cause: Cause =
      if let animation = stage.animations.start(transaction) {
        .animation(animation.index)
      } else if let since = stage.timeBeforeFrame, recording.tracks[id.index].changes.last?.time != stage.now {
        .sample(since: since)
      } else {
        .jump
      }
    recording.tracks[id.index].changes.append(Track.Change(at: stage.now, to: target, by: cause))
  }

  func addPathTrack(_ initial: WhorlGeometry.Path, inputs: [Track.ID]) -> Int {
    charge(numbers: 2 * initial.pointCount)
    recording.pathTracks.append(PathTrack(usable(initial), inputs: inputs))
    return recording.pathTracks.count - 1
  }

  func send(pathTrack index: Int, to drawn: WhorlGeometry.Path) {
    let path = usable(drawn)
    guard path != recording.pathTracks[index].changes.last?.path ?? recording.pathTracks[index].initial else { return }

    charge(numbers: 2 * path.pointCount + 1)
    let stage = Stage.current
    recording.pathTracks[index].changes.append(.init(at: stage.now, to: path, since: stage.timeBeforeFrame))
  }

  // MARK: Limits

  func chargeLayer() {
    layerCount += 1
    if layerCount > Self.layerLimit { reportTooManyLayers() }
  }

  func reportTooManyLayers() {
    report(.error("the view draws more than the limit of \(Self.layerLimit) layers", hint: Self.floodHint))
  }

  func charge(numbers count: Int) {
    numberCount += count
    guard numberCount > Self.numberLimit else { return }
    report(.error("the view changes more than the limit of \(Self.numberLimit) numbers", hint: Self.floodHint))
  }

  private func usable(_ path: WhorlGeometry.Path) -> WhorlGeometry.Path {
    path.mapPoints { Point(usable($0.x), usable($0.y)) }
  }

  private func usable(_ number: Double) -> Double {
    if abs(number) <= Self.largestNumber { return number }
    report(
      .warning(
        "a size, a position or another value is infinite or not a number, and is drawn as 0",
        hint: "look for a division by zero"))
    return 0
  }
}
