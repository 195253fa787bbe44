import WhorlComposition
import WhorlMotion
import WhorlRecording
import WhorlScene
import WhorlSignal

/// Compares the pictures of a recording at different times.
///
/// Each picture is drawn by itself, from the layers that move and that are there at that time. So its cost does not
/// grow with the length of the recording.
final class PictureComparer {
  /// In pixels. A loop may jump by this much at its seam.
  private static let tolerance: Double = 0.25
  /// The most layers that may be drawn in all, which takes about a second.
  private static let mostLayers: Int = 400_000

  private let played: PlayedRecording
  private let pictures: [Asset: Picture]
  private let stillLayers: Set<Int>
  private let blending: StopBlending = .init()
  private var frames: [Double: Frame] = [:]
  private var layerCount: Int = 0

  init(_ played: PlayedRecording, pictures: [Asset: Picture]) {
    self.played = played
    self.pictures = pictures
    stillLayers = played.stillLayers
  }

  /// Once the comparer is exhausted, no two pictures are the same.
  var isExhausted: Bool { layerCount > Self.mostLayers }

  func showsSame(at time: Double, and otherTime: Double) -> Bool {
    guard let frame = frame(at: time), let other = self.frame(at: otherTime) else { return false }
    return frame.items == other.items || frame.resembles(other, within: Self.tolerance)
  }

  private func frame(at time: Double) -> Frame? {
    if let known = frames[time] { return known }
    guard !isExhausted else { return nil }

    let limits = SceneLimits(limiter: MotionCache().limiter)
    let context = DrawingContext(played, window: Window(start: time, end: time), limits: limits, blending: blending)
    let drawer = LayerDrawer(context: context, pictures: pictures, omitted: stillLayers)
    guard let layers = try? drawer.layers() else { return nil }
    layerCount += context.drawnLayerCount

    let frame = Composition(metadata: Metadata(size: played.recording.size, duration: 0), layers: layers).frame(at: 0)
    frames[time] = frame
    return frame
  }
}

extension PlayedRecording {
  /// The layers that look the same at all times, and that no other layer depends on.
  fileprivate var stillLayers: Set<Int> {
    var still: Set<Int> = []

    /// Returns whether the layer and all that it holds never change.
    func visit(_ index: Int, isNeeded: Bool) -> Bool {
      let layer = recording.layers[index]
      let changes =
        presences[index].isAnimated || layer.pathTrack.map { outlines[$0].isAnimated } == true
        || layer.trackUses.contains { self[$0.id].signals.contains(where: \.isAnimated) }
      let joinsChildren = layer.content == .mask || layer.content == .compositingGroup
      let areChildrenStill = layer.children.map { visit($0, isNeeded: isNeeded || changes || joinsChildren) }

      let isStill = !changes && areChildrenStill.allSatisfy(\.self)
      if isStill && !isNeeded { still.insert(index) }
      return isStill
    }
    _ = visit(0, isNeeded: false)
    return still
  }
}
