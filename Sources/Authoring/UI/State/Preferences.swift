public protocol PreferenceKey {
  associatedtype Value

  static var defaultValue: Value { get }
  static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
  public static var defaultValue: Value { nil }
}

/// Gathers one key's values from the views that are drawn inside an `onPreferenceChange`.
final class Preferences {
  fileprivate let key: Any.Type
  fileprivate let outer: Preferences?
  fileprivate var values: [Any] = []

  fileprivate init(of key: Any.Type, inside outer: Preferences?) {
    self.key = key
    self.outer = outer
  }
}

extension View {
  public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value) -> some View {
    drawing { drawing in
      for preferences in sequence(first: drawing.surface.preferences, next: { $0?.outer }) where preferences?.key == key
      {
        preferences?.values.append(value)
      }
      drawing.drawContent(on: drawing.surface)
    }
  }

  public func onPreferenceChange<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
  ) -> some View where Key.Value: Equatable {
    drawing { drawing in
      let preferences = Preferences(of: key, inside: drawing.surface.preferences)
      var surface = drawing.surface
      surface.preferences = preferences
      drawing.drawContent(on: surface)

      let values = preferences.values.compactMap { $0 as? Key.Value }
      let value = values.dropFirst().reduce(into: values.first ?? Key.defaultValue) { value, next in
        Key.reduce(value: &value) { next }
      }
      drawing.site.onChange(of: value, initial: true) { _, new in action(new) }
    }
  }
}
