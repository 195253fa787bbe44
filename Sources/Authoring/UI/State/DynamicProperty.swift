public protocol DynamicProperty {
  mutating func update()
}

extension DynamicProperty {
  public mutating func update() {}
}

/// A property whose value is not in the view, but in its node or its environment. A copy of the view is linked to those
/// before its `body` runs, so one view can be shown in several places.
protocol LinkedProperty: DynamicProperty {
  mutating func link(to properties: PropertyStore, environment: EnvironmentValues)
}

/// The state of one view or modifier, in the order of its properties.
final class PropertyStore {
  /// Whether the view must run again when the environment changes.
  var readsEnvironment: Bool = false

  private var values: [AnyObject] = []
  private var nextIndex: Int = 0

  func linked<Subject>(_ subject: Subject, environment: EnvironmentValues) -> Subject {
    nextIndex = 0
    var copy = subject
    linkProperties(of: &copy, environment: environment)
    return copy
  }

  /// The value of the property that is being linked.
  func next<Value: AnyObject>(_ make: () -> Value) -> Value {
    if nextIndex == values.count { values.append(make()) }
    defer { nextIndex += 1 }
    return values[nextIndex] as? Value ?? make()
  }

  /// A mirror can read a structure's properties but not set them, so they are found in its memory.
  fileprivate func linkProperties<Subject>(of subject: inout Subject, environment: EnvironmentValues) {
    let mirror = Mirror(reflecting: subject)
    guard mirror.displayStyle == .struct && !(subject is CustomReflectable) else { return }

    for index in 0..<mirror.children.count {
      guard let type = propertyType(in: Subject.self, at: index) as? any DynamicProperty.Type else { continue }
      withUnsafeMutablePointer(to: &subject) { start in
        let address = UnsafeMutableRawPointer(start) + propertyOffset(in: Subject.self, at: index)
        type.link(at: address, to: self, environment: environment)
      }
    }
  }
}

extension DynamicProperty {
  fileprivate static func link(
    at address: UnsafeMutableRawPointer, to properties: PropertyStore, environment: EnvironmentValues
  ) {
    let property = address.assumingMemoryBound(to: Self.self)
    if var linked = property.pointee as? any LinkedProperty {
      linked.link(to: properties, environment: environment)
      property.pointee = linked as? Self ?? property.pointee
    } else {
      properties.linkProperties(of: &property.pointee, environment: environment)
      property.pointee.update()
    }
  }
}

/// What the runtime tells of a property besides its type. `Mirror` is built on the same two functions.
private struct PropertyDetails {
  var name: UnsafePointer<CChar>?
  var release: (@convention(c) (UnsafePointer<CChar>?) -> Void)?
  var isStrong: Bool = false
  var isVariable: Bool = false
}

@_silgen_name("swift_reflectionMirror_recursiveChildOffset")
private func propertyOffset(in type: Any.Type, at index: Int) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func propertyType(in type: Any.Type, at index: Int, details: UnsafeMutablePointer<PropertyDetails>) -> Any.Type

private func propertyType(in type: Any.Type, at index: Int) -> Any.Type {
  var details = PropertyDetails()
  defer { details.release?(details.name) }
  return propertyType(in: type, at: index, details: &details)
}
