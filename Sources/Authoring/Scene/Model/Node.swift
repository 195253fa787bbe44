import WhorlSupport

/// One element of a scene, as it is written: a group, a figure or a hero.
package struct Node {
  package var kind: NodeKind
  package var id: String?
  package var place: SourceLocation?
  /// The properties that are written, with their values before any step.
  package var settings: [Setting] = []
  package var children: [Node] = []

  package init(_ kind: NodeKind, id: String? = nil, at place: SourceLocation? = nil) {
    self.kind = kind
    self.id = id
    self.place = place
  }

  /// The value that is written for the property, without any default.
  package subscript(property: Property) -> Value? {
    index(of: property).map { settings[$0].value }
  }

  /// Where the property is written, or else where the node is.
  func place(of property: Property) -> SourceLocation? {
    index(of: property).flatMap { settings[$0].place } ?? place
  }

  /// The node as a message names it.
  var name: String { id?.quoted ?? "this \(kind.rawValue)" }

  /// One of the node's properties as a step names it, in quotes.
  func name(of property: Property) -> String { "\(id ?? kind.rawValue).\(property.rawValue)".quoted }

  private func index(of property: Property) -> Int? {
    settings.indices.first { settings[$0].property == property }
  }
}

/// A property of a node with its written value.
package struct Setting {
  package var property: Property
  package var value: Value
  package var place: SourceLocation?

  package init(_ property: Property, _ value: Value, at place: SourceLocation? = nil) {
    self.property = property
    self.value = value
    self.place = place
  }
}
