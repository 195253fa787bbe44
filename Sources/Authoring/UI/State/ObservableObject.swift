/// Each `@Published` property is a cell, so a view follows just those that it reads. `objectWillChange` is only needed
/// for changes that an object announces itself.
public protocol ObservableObject: AnyObject {
  associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher

  var objectWillChange: ObjectWillChangePublisher { get }
}

public typealias ObservableObjectPublisher = PassthroughSubject<Void, Never>

/// Announcements are rare, so all objects without a publisher of their own share this one.
private let sharedPublisher: ObservableObjectPublisher = .init()

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
  public var objectWillChange: ObservableObjectPublisher { sharedPublisher }
}

extension ObservableObject {
  /// The object, for a view that is to follow it.
  fileprivate var observed: Self {
    _ = objectWillChange._signals.sendCount.value
    return self
  }
}

@propertyWrapper public struct Published<Value> {
  public typealias Publisher = AnyPublisher<Value, Never>

  private let cell: Cell<Value>
  public let projectedValue: Publisher = .init(_signals: _Broadcast())

  public init(wrappedValue: Value) {
    cell = Cell(wrappedValue, ignoresEqualValues: false)
    projectedValue._signals.currentValue = { [cell] in cell.value }
  }

  public init(initialValue: Value) { self.init(wrappedValue: initialValue) }

  public var wrappedValue: Value {
    get { cell.value }
    nonmutating set {
      projectedValue._signals.send(newValue)
      cell.value = newValue
    }
  }
}

@propertyWrapper public struct ObservedObject<Object: ObservableObject>: DynamicProperty {
  private var object: Object

  public init(wrappedValue: Object) {
    object = wrappedValue
  }

  public init(initialValue: Object) { self.init(wrappedValue: initialValue) }

  public var wrappedValue: Object {
    get { object.observed }
    set { object = newValue }
  }

  public var projectedValue: Bindable<Object> { Bindable(wrappedValue) }
}

@propertyWrapper @MainActor @preconcurrency public struct StateObject<Object: ObservableObject> {
  private let make: () -> Object
  private var object: Object?

  public init(wrappedValue make: @autoclosure @escaping () -> Object) {
    self.make = make
  }

  public var wrappedValue: Object { (object ?? make()).observed }
  public var projectedValue: Bindable<Object> { Bindable(wrappedValue) }
}

extension StateObject: LinkedProperty {
  mutating func link(to properties: PropertyStore, environment: EnvironmentValues) {
    object = properties.next(make)
  }
}

@propertyWrapper public struct EnvironmentObject<Object: ObservableObject>: DynamicProperty {
  @Environment private var object: Object

  public init() {
    _object = Environment(Object.self)
  }

  public var wrappedValue: Object { object.observed }
  public var projectedValue: Bindable<Object> { Bindable(wrappedValue) }
}
