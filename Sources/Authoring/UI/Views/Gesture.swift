import WhorlRecording

public protocol Gesture<Value> {
  associatedtype Value

  /// What a tap does. Nil for a gesture that a tap does not make.
  var _onTap: (() -> Void)? { get }
}

extension Gesture {
  public var _onTap: (() -> Void)? { nil }

  public func onEnded(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> {
    guard let earlier = _onTap, let value = () as? Value else { return AnyGesture(self) }
    return AnyGesture {
      earlier()
      action(value)
    }
  }

  public func onChanged(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> { AnyGesture(self) }

  public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  ) -> AnyGesture<Value> {
    AnyGesture(self)
  }
}

public struct AnyGesture<Value>: Gesture {
  public let _onTap: (() -> Void)?

  public init(_ gesture: some Gesture<Value>) {
    _onTap = gesture._onTap
  }

  fileprivate init(onTap: @escaping () -> Void) {
    _onTap = onTap
  }
}

/// One `--tap` serves for any count.
public struct TapGesture: Gesture {
  public typealias Value = Void

  public init(count: Int = 1) {}

  public var _onTap: (() -> Void)? { {} }
}

public struct LongPressGesture: Gesture {
  public typealias Value = Bool

  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {}
}

public struct DragGesture: Gesture {
  public struct Value: Equatable {
    public var time: Date
    public var location: CGPoint
    public var startLocation: CGPoint
    public var translation: CGSize
    public var velocity: CGSize
    public var predictedEndLocation: CGPoint
    public var predictedEndTranslation: CGSize
  }

  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {}
}

public struct MagnificationGesture: Gesture {
  public typealias Value = CGFloat

  public init(minimumScaleDelta: CGFloat = 0.01) {}
}

public struct RotationGesture: Gesture {
  public typealias Value = Angle

  public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

extension View {
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    onTapGesture { _ in action() }
  }

  @_disfavoredOverload
  public func onTapGesture(
    count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
  ) -> some View {
    drawing { drawing in
      var surface = drawing.surface
      if surface.takesTaps && drawing.site.environment.isEnabled {
        let target = TapTarget(frame: drawing.frame, on: surface, action: action)
        Stage.current.taps.add(target)
        surface.tapTarget = target
      }
      drawing.drawContent(on: surface)
    }
  }

  @ViewBuilder public func gesture(_ gesture: (some Gesture)?, file: String = #filePath, line: Int = #line) -> some View
  {
    if let onTap = gesture?._onTap {
      onTapGesture(perform: onTap)
    } else {
      reporting(.neverTriggered("this gesture"), at: SourceLine(file, line))
    }
  }

  public func simultaneousGesture(_ gesture: some Gesture, file: String = #filePath, line: Int = #line) -> some View {
    self.gesture(gesture, file: file, line: line)
  }

  public func highPriorityGesture(_ gesture: some Gesture, file: String = #filePath, line: Int = #line) -> some View {
    self.gesture(gesture, file: file, line: line)
  }

  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, file: String = #filePath, line: Int = #line,
    pressing: ((Bool) -> Void)? = nil, perform action: @escaping () -> Void, onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View {
    reporting(.neverTriggered("a long press"), at: SourceLine(file, line))
  }

  public func onHover(file: String = #filePath, line: Int = #line, perform action: (Bool) -> Void) -> some View {
    reporting(.neverTriggered("hovering"), at: SourceLine(file, line))
  }

  public func allowsHitTesting(_ isEnabled: Bool) -> some View {
    drawing { $0.drawContent(on: isEnabled ? $0.surface : $0.surface.ignoringTaps) }
  }

  /// The label names the view for `--tap`, whether the gesture is inside this modifier or around it.
  public func accessibilityLabel(_ label: some StringProtocol) -> some View {
    drawing { drawing in
      var surface = drawing.surface
      surface.tapTarget?.labels.append(String(label))
      surface.labels.append(String(label))
      drawing.drawContent(on: surface)
    }
  }

  public func accessibilityLabel(_ label: Text) -> some View { accessibilityLabel(label.string) }
  public func accessibility(label: Text) -> some View { accessibilityLabel(label) }
  public func accessibilityIdentifier(_ identifier: String) -> some View { accessibilityLabel(identifier) }
}
