import WhorlMotion
import WhorlSignal
import WhorlSupport

public struct KeyframeAnimator<Value, KeyframePath: Keyframes<Value>, Content: View>: _PrimitiveView {
  private let initialValue: Value
  private var trigger: Trigger?
  private var repeats: Bool = false
  private let content: (Value) -> Content
  private let keyframes: (Value) -> KeyframePath

  public init(
    initialValue: Value, repeating: Bool = true, @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
  ) {
    self.initialValue = initialValue
    repeats = repeating
    self.content = content
    self.keyframes = keyframes
  }

  public init(
    initialValue: Value, trigger: some Equatable, @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
  ) {
    self.init(initialValue: initialValue, repeating: false, content: content, keyframes: keyframes)
    self.trigger = Trigger(trigger)
  }

  /// A trigger starts the keyframes from the value of that moment, and each repeat starts them from the initial value.
  public func _elements(at site: _Site) -> [_Element] {
    let run = site.node.memory(Remembered(KeyframeRun(resting: initialValue)))
    if site.notice(trigger) {
      let start = run.value.current().value
      run.value = KeyframeRun(keyframes(start)._tracks, from: start, repeats: false)
    } else if trigger == nil && !repeats {
      run.value = KeyframeRun(resting: initialValue)
    } else if repeats && run.value.isOver {
      run.value = KeyframeRun(keyframes(initialValue)._tracks, from: initialValue, repeats: true)
    }

    let (value, numbers) = run.value.current()
    return site.elements(for: numbers) { content(value) }
  }
}

/// One play of some keyframes, which starts when it is made.
private struct KeyframeRun<Value> {
  private let start: Value
  private var tracks: [(track: _KeyframeTracks<Value>.Track, components: [Playback])] = []
  private var end: Double = -.infinity

  init(resting value: Value) {
    start = value
  }

  init(_ keyframes: _KeyframeTracks<Value>, from start: Value, repeats: Bool) {
    let stage = Stage.current
    self.start = start

    let pieces = keyframes.tracks.map { track in
      stage.journal.attempt { () throws(Diagnostic) in
        try Keyframe.pieces(of: track.keyframes, from: track.read(start), at: stage.now, cache: stage.animations.cache)
      } ?? []
    }
    let restTime = pieces.joined().compactMap(\.last?.start).max() ?? stage.now
    end = restTime > stage.now ? restTime : .infinity

    // A repeat may jump back to the start, which the frames must catch.
    tracks = zip(keyframes.tracks, pieces).map { track, components in
      let ends = track.read(start).map { repeats && end < .infinity ? [Piece(at: end, holding: $0)] : [] }
      return (track, zip(components, ends).map { Playback($0.filter { $0.start < end || !repeats } + $1) })
    }
  }

  var isOver: Bool { Stage.current.now >= end - Signal.instant }

  func current() -> (value: Value, numbers: [[Double]]) {
    let numbers = tracks.map { $0.components.map { $0.currentValue() } }
    var value = start
    for ((track, _), components) in zip(tracks, numbers) where !components.isEmpty { track.write(&value, components) }
    return (value, numbers)
  }
}

extension View {
  public func keyframeAnimator<Value>(
    initialValue: Value, repeating: Bool = true,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    KeyframeAnimator(
      initialValue: initialValue, repeating: repeating, content: { content(PlaceholderContentView(view: self), $0) },
      keyframes: keyframes)
  }

  public func keyframeAnimator<Value>(
    initialValue: Value, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    KeyframeAnimator(
      initialValue: initialValue, trigger: trigger, content: { content(PlaceholderContentView(view: self), $0) },
      keyframes: keyframes)
  }
}
