/// A document type definition: the elements that a file may hold, what may stand in each, and their attributes.
struct DTD: Sendable {
  final class Element: Sendable {
    let name: StaticString
    let content: Content
    let attributes: [Attribute]
    let attributeNames: [StaticString]
    /// How many of the attributes are required.
    let requiredCount: Int

    init(_ name: StaticString, holding content: Content, _ attributes: [Attribute] = []) {
      self.name = name
      self.content = content
      self.attributes = attributes
      attributeNames = attributes.map(\.name)
      requiredCount = attributes.count(where: \.isRequired)
    }
  }

  enum Content: Sendable {
    case nothing
    case text
    /// Any number of these elements, in any order.
    case any([StaticString])
    /// The same, but at least one.
    case some([StaticString])
  }

  struct Attribute: Sendable {
    /// The name with its prefix.
    let name: StaticString
    let value: Value
    let isRequired: Bool

    static func optional(_ name: StaticString, _ value: Value = .text) -> Attribute {
      Attribute(name: name, value: value, isRequired: false)
    }

    static func required(_ name: StaticString, _ value: Value = .text) -> Attribute {
      Attribute(name: name, value: value, isRequired: true)
    }
  }

  enum Value: Sendable {
    case text
    /// A name that no other element of the file has.
    case id
    case oneOf([StaticString])
    case fixed(StaticString)
  }

  let elements: [Element]
  let elementNames: [StaticString]

  init(elements: [Element]) {
    self.elements = elements
    elementNames = elements.map(\.name)
  }
}

// MARK: XML's notation

extension DTD: CustomStringConvertible {
  /// The definition as the text of a DTD file.
  var description: String {
    elements.map { element in
      let attributes = element.attributes.map(\.declaration).joined(separator: " ")
      return "<!ELEMENT \(element.name) \(element.content.declaration)>\n<!ATTLIST \(element.name) \(attributes)>\n"
    }.joined()
  }
}

extension DTD.Content {
  fileprivate var declaration: String {
    switch self {
    case .nothing: "EMPTY"
    case .text: "(#PCDATA)"
    case .any(let names): choice(of: names) + "*"
    case .some(let names): choice(of: names) + "+"
    }
  }
}

extension DTD.Attribute {
  fileprivate var declaration: String {
    let presence = isRequired ? "#REQUIRED" : "#IMPLIED"
    return switch value {
    case .text: "\(name) CDATA \(presence)"
    case .id: "\(name) ID \(presence)"
    case .oneOf(let words): "\(name) \(choice(of: words)) \(presence)"
    case .fixed(let text): "\(name) CDATA #FIXED '\(text)'"
    }
  }
}

private func choice(of names: [StaticString]) -> String {
  "(" + names.map(\.description).joined(separator: " | ") + ")"
}
