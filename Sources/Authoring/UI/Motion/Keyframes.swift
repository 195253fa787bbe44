import WhorlMotion

public protocol KeyframeTrackContent<Value> {
  associatedtype Value: Animatable

  var _keyframes: _KeyframeList<Value> { get }
}

public struct _KeyframeList<Value: Animatable>: KeyframeTrackContent {
  var keyframes: [Keyframe] = []

  public var _keyframes: Self { self }
}

extension _KeyframeList {
  /// The kind is nil after an error.
  fileprivate init(_ kind: Keyframe.Kind?, to target: Value) {
    keyframes = [Keyframe(kind ?? .move, to: target.numbers)]
  }
}

public struct LinearKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: _KeyframeList<Value>

  public init(_ target: Value, duration: Double, timingCurve: UnitCurve = .linear) {
    _keyframes = _KeyframeList(timingCurve.engine.map { .linear($0, duration: duration) }, to: target)
  }
}

public struct CubicKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: _KeyframeList<Value>

  public init(_ target: Value, duration: Double, startVelocity: Value? = nil, endVelocity: Value? = nil) {
    let kind = Keyframe.Kind.cubic(
      duration: duration, startVelocity: startVelocity?.numbers, endVelocity: endVelocity?.numbers)
    _keyframes = _KeyframeList(kind, to: target)
  }
}

public struct SpringKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: _KeyframeList<Value>

  public init(_ target: Value, duration: Double? = nil, spring: Spring = Spring(), startVelocity: Value? = nil) {
    let kind = spring.engine.map { Keyframe.Kind.spring($0, duration: duration, startVelocity: startVelocity?.numbers) }
    _keyframes = _KeyframeList(kind, to: target)
  }
}

public struct MoveKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: _KeyframeList<Value>

  public init(_ target: Value) {
    _keyframes = _KeyframeList(.move, to: target)
  }
}

@resultBuilder public enum KeyframeTrackContentBuilder<Value: Animatable> {
  public typealias List = _KeyframeList<Value>

  public static func buildExpression<Content: KeyframeTrackContent<Value>>(_ content: Content) -> List {
    content._keyframes
  }
  public static func buildBlock(_ lists: List...) -> List { buildArray(lists) }
  public static func buildArray(_ lists: [List]) -> List { List(keyframes: lists.flatMap(\.keyframes)) }
  public static func buildOptional(_ list: List?) -> List { list ?? List() }
  public static func buildEither(first list: List) -> List { list }
  public static func buildEither(second list: List) -> List { list }
}

public protocol Keyframes<Value> {
  associatedtype Value

  var _tracks: _KeyframeTracks<Value> { get }
}

/// The keyframes of some properties of a value.
public struct _KeyframeTracks<Value>: Keyframes {
  struct Track {
    let keyframes: [Keyframe]
    let read: (Value) -> [Double]
    let write: (inout Value, [Double]) -> Void
  }

  var tracks: [Track] = []

  public var _tracks: Self { self }
}

public struct KeyframeTrack<Root, Value: Animatable, Content: KeyframeTrackContent<Value>>: Keyframes {
  public let _tracks: _KeyframeTracks<Root>

  public init(_ keyPath: WritableKeyPath<Root, Value>, @KeyframeTrackContentBuilder<Value> content: () -> Content) {
    let track = _KeyframeTracks<Root>.Track(
      keyframes: content()._keyframes.keyframes, read: { $0[keyPath: keyPath].numbers },
      write: { $0[keyPath: keyPath].numbers = $1 })
    _tracks = _KeyframeTracks(tracks: [track])
  }

  public init(@KeyframeTrackContentBuilder<Root> content: () -> Content) where Root == Value {
    self.init(\.self, content: content)
  }
}

@resultBuilder public enum KeyframesBuilder<Value> {
  public typealias Tracks = _KeyframeTracks<Value>

  public static func buildExpression<Content: Keyframes<Value>>(_ content: Content) -> Tracks { content._tracks }
  public static func buildBlock(_ parts: Tracks...) -> Tracks { Tracks(tracks: parts.flatMap(\.tracks)) }
}

// A value that is animatable itself needs no `KeyframeTrack` around its keyframes.
extension KeyframesBuilder where Value: Animatable {
  public typealias List = _KeyframeList<Value>

  public static func buildExpression<Content: KeyframeTrackContent<Value>>(_ content: Content) -> List {
    content._keyframes
  }

  public static func buildBlock(_ first: List, _ others: List...) -> Tracks {
    KeyframeTrack<Value, Value, List> { List(keyframes: ([first] + others).flatMap(\.keyframes)) }._tracks
  }
}
