public protocol EnvironmentKey {
  associatedtype Value

  static var defaultValue: Value { get }
}

/// What flows down to every view. It is copied at each level, so the values are in a dictionary.
public struct EnvironmentValues {
  private var values: [ObjectIdentifier: Any] = [:]

  public init() {}

  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { self[type: key] ?? Key.defaultValue }
    set { self[type: key] = newValue }
  }

  /// The value that is filed under a type.
  subscript<Value>(type type: Any.Type) -> Value? {
    get { values[ObjectIdentifier(type)].flatMap { $0 as? Value } }
    set { values[ObjectIdentifier(type)] = newValue }
  }
}

@propertyWrapper public struct Environment<Value>: LinkedProperty {
  private let read: (EnvironmentValues) -> Value
  private var environment: EnvironmentValues = .init()

  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
    read = { $0[keyPath: keyPath] }
  }

  public init(_ type: Value.Type) where Value: AnyObject {
    read = { environment in
      guard let object: Value = environment[type: type] else { fatalError("the environment has no \(type)") }
      return object
    }
  }

  public var wrappedValue: Value { read(environment) }

  mutating func link(to properties: PropertyStore, environment: EnvironmentValues) {
    properties.readsEnvironment = true
    self.environment = environment
  }
}

extension View {
  public func transformEnvironment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
  ) -> some View {
    changingEnvironment { transform(&$0[keyPath: keyPath]) }
  }

  public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
    changingEnvironment { $0[keyPath: keyPath] = value }
  }

  public func environment<Object: AnyObject>(_ object: Object?) -> some View {
    changingEnvironment { $0[type: Object.self] = object }
  }

  public func environmentObject(_ object: some ObservableObject) -> some View { environment(object) }

  func changingEnvironment(_ change: @escaping (inout EnvironmentValues) -> Void) -> some View {
    changingSite { site in
      change(&site.environment)
      if site.isFresh { site.isEnvironmentFresh = true }
    }
  }
}
