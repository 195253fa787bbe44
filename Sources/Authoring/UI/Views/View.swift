@MainActor @preconcurrency public protocol View {
  associatedtype Body: View

  @ViewBuilder var body: Body { get }

  /// What the view adds to the container around it. That may be any number of elements.
  func _elements(at site: _Site) -> [_Element]
  /// Tells apart the built-in modifiers, which share a type.
  var _modifierName: String? { get }
}

extension View {
  public func _elements(at site: _Site) -> [_Element] {
    // A shape's data is interpolated where the shape is drawn.
    site.elements(ofUsers: self, interpolates: !(self is any Shape)) { $0.body }
  }

  public var _modifierName: String? { nil }

  var kind: ViewKind { ViewKind(type: ObjectIdentifier(Self.self), name: _modifierName) }
}

extension Site {
  /// The elements of a view or a modifier with a `body`, which runs if its inputs, its state or its animatable data have
  /// changed.
  func elements<Subject>(ofUsers subject: Subject, interpolates: Bool, body: (Subject) -> any View) -> [Element] {
    let properties = node.memory(PropertyStore())
    let last = node.memory(Remembered<(subject: Subject, isAnimatable: Bool)?>(nil))

    var hasNewInputs = properties.readsEnvironment && isEnvironmentFresh
    if last.value == nil || (isFresh && !isSameInput(last.value?.subject ?? subject, subject)) {
      last.value = (subject, interpolates && subject is any Animatable)
      hasNewInputs = true
    }

    var shown = last.value?.subject ?? subject
    if last.value?.isAnimatable == true, let animatable = shown as? any Animatable {
      let (interpolated, hasMoved) = animatable.interpolated(at: self)
      shown = interpolated as? Subject ?? shown
      hasNewInputs = hasNewInputs || hasMoved
    }

    return elements(hasNewInputs: hasNewInputs) {
      body(properties.linked(shown, environment: environment))
    }
  }
}

/// A view that makes its elements itself.
public protocol _PrimitiveView: View where Body == Never {}

extension _PrimitiveView {
  public var body: Never { fatalError("\(Self.self) has no body") }
}

extension Never: View {
  public var body: Never { fatalError("Never has no body") }
}

public struct EmptyView: _PrimitiveView {
  public nonisolated init() {}

  public func _elements(at site: _Site) -> [_Element] { [] }
}

public struct AnyView: _PrimitiveView {
  private let view: any View

  public init(_ view: some View) {
    self.view = view
  }

  public init(erasing view: some View) { self.init(view) }

  public func _elements(at site: _Site) -> [_Element] {
    site.elements(ofChanging: [(view.kind.type, view)])
  }
}

/// A view that is defined by a closure. `Content` keeps views of different content apart in an `AnyView`.
struct BuiltInView<Content>: _PrimitiveView {
  let _modifierName: String?
  let makeElements: (Site) -> [Element]

  init(_ name: String = #function, makeElements: @escaping (Site) -> [Element]) {
    _modifierName = name
    self.makeElements = makeElements
  }

  func _elements(at site: Site) -> [Element] { makeElements(site) }
}
