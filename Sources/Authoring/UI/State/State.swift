@propertyWrapper public struct State<Value>: LinkedProperty {
  private let initialValue: Value
  private var cell: Cell<Value>?

  public init(wrappedValue: Value) {
    initialValue = wrappedValue
  }

  public init(initialValue: Value) {
    self.initialValue = initialValue
  }

  /// Until the view is shown, as in its initialiser, a new value is dropped. SwiftUI does the same.
  public var wrappedValue: Value {
    get {
      guard let cell else { return initialValue }
      return cell.value
    }
    nonmutating set { cell?.value = newValue }
  }

  public var projectedValue: Binding<Value> {
    Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
  }

  mutating func link(to properties: PropertyStore, environment: EnvironmentValues) {
    cell = properties.next { Cell(initialValue) }
  }
}

extension State where Value: ExpressibleByNilLiteral {
  public init() { self.init(wrappedValue: nil) }
}

/// State that a gesture drives. A recording has no such gesture, so the value stays as it starts.
@propertyWrapper public struct GestureState<Value>: DynamicProperty {
  public let wrappedValue: Value

  public init(wrappedValue: Value) {
    self.wrappedValue = wrappedValue
  }

  public var projectedValue: Self { self }
}

@propertyWrapper public struct Namespace: LinkedProperty {
  public struct ID: Hashable, Sendable {
    fileprivate let number: Int
  }

  private static var count: Int = 0

  private var number: Int = 0

  public init() {}

  public var wrappedValue: ID { ID(number: number) }

  mutating func link(to properties: PropertyStore, environment: EnvironmentValues) {
    Self.count += 1
    number = properties.next { Remembered(Self.count) }.value
  }
}

/// A recording starts with nothing stored, so these are plain state.
public typealias SceneStorage = AppStorage

@propertyWrapper public struct AppStorage<Value>: DynamicProperty {
  @State public var wrappedValue: Value

  public init(wrappedValue: Value, _ key: String) {
    _wrappedValue = State(initialValue: wrappedValue)
  }

  public var projectedValue: Binding<Value> { $wrappedValue }
}

/// The size of text is the usual one, so nothing is scaled.
@propertyWrapper public struct ScaledMetric<Value: BinaryFloatingPoint> {
  public let wrappedValue: Value

  public init(wrappedValue: Value, relativeTo style: Font.TextStyle = .body) {
    self.wrappedValue = wrappedValue
  }
}
