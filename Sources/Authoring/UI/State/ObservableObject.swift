/// Each `@Published` property is a cell, so a view follows just those that it reads. `objectWillChange` is only needed
/// for changes that an object announces itself.
public protocol ObservableObject: AnyObject {}

extension ObservableObject {
  public var objectWillChange: ObservableObjectPublisher { ObservableObjectPublisher() }

  /// The object, for a view that is to follow it.
  fileprivate var observed: Self {
    _ = ObservableObjectPublisher.announcements.value
    return self
  }
}

public struct ObservableObjectPublisher {
  /// Announcements are rare, so all objects share one count of them.
  fileprivate static let announcements: Cell<Int> = .init(0)

  public init() {}

  public func send() { Self.announcements.value += 1 }
}

@propertyWrapper public struct Published<Value> {
  public typealias Publisher = AnyPublisher<Value, Never>

  private let cell: Cell<Value>
  public let projectedValue: Publisher = .init(_signals: _Broadcast())

  public init(wrappedValue: Value) {
    cell = Cell(wrappedValue)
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
  private let object: Remembered<Object?> = .init(nil)

  public init(wrappedValue make: @autoclosure @escaping () -> Object) {
    self.make = make
  }

  public var wrappedValue: Object { (object.value ?? make()).observed }
  public var projectedValue: Bindable<Object> { Bindable(wrappedValue) }
}

extension StateObject: LinkedProperty {
  func link(to properties: PropertyStore, environment: EnvironmentValues) {
    object.value = properties.next(make)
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
