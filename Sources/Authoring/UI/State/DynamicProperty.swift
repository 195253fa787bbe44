public protocol DynamicProperty {
  mutating func update()
}

extension DynamicProperty {
  public mutating func update() {}
}

/// A property whose value is not in the view, but in its node or its environment.
///
/// Reflection can read a view's properties but not set them, so each holds a reference that `link` points at the value.
protocol LinkedProperty: DynamicProperty {
  func link(to properties: PropertyStore, environment: EnvironmentValues)
}

/// The state of one view or modifier, in the order of its properties.
final class PropertyStore {
  /// Whether the view must run again when the environment changes.
  var readsEnvironment: Bool = false

  private var values: [AnyObject] = []
  private var nextIndex: Int = 0

  func link(propertiesOf subject: Any, environment: EnvironmentValues) {
    nextIndex = 0
    linkChildren(of: subject, environment: environment)
  }

  /// The value of the property that is being linked.
  func next<Value: AnyObject>(_ make: () -> Value) -> Value {
    if nextIndex == values.count { values.append(make()) }
    defer { nextIndex += 1 }
    return values[nextIndex] as? Value ?? make()
  }

  private func linkChildren(of subject: Any, environment: EnvironmentValues) {
    for child in Mirror(reflecting: subject).children {
      if let property = child.value as? any LinkedProperty {
        property.link(to: self, environment: environment)
      } else if var property = child.value as? any DynamicProperty {
        linkChildren(of: property, environment: environment)
        property.update()
      }
    }
  }
}

/// Whether a view that was made anew is the same as before, so that its `body` need not run. Closures never are.
func isSameInput(_ old: Any, _ new: Any) -> Bool {
  if old is any LinkedProperty { return true }
  if let old = old as? any Equatable { return old.equals(new) }

  let oldMirror = Mirror(reflecting: old)
  switch oldMirror.displayStyle {
  case .class:
    return old as AnyObject === new as AnyObject
  case .struct, .tuple, .optional, .collection:
    let newChildren = Mirror(reflecting: new).children
    return type(of: old) == type(of: new)
      && oldMirror.children.elementsEqual(newChildren) { isSameInput($0.value, $1.value) }
  default:
    return false
  }
}
