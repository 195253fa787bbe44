import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// How the values of one property are turned into lists of numbers of one length, since only numbers can be animated.
enum ValueEncoding {
  /// A number, a pair, insets or lengths, as they are.
  case numbers
  case colors(ColorEncoding)
  /// A text, a path or a drawing, as a weight for each of these distinct values: 1 for itself and 0 for the others.
  case choices(DistinctValues)

  /// `values` are all those that the property ever takes.
  init(of property: Property, values: [Value], colorCache: ColorCache) throws(Diagnostic) {
    switch values[0] {
    case .number, .pair, .insets: self = .numbers
    case .lengths(let first):
      guard values.allSatisfy({ $0.numbers?.count == first.count }) else {
        throw .error(
          "'\(property.rawValue)' changes to another number of lengths", hint: "give it \(first.count) each time")
      }
      self = .numbers
    case .color: self = .colors(try ColorEncoding(values.compactMap(\.color), cache: colorCache))
    case .text, .path, .drawing, .image: self = .choices(try DistinctValues(among: values, of: property))
    case .flag, .font, .spans, .footage, .loop: preconditionFailure("'\(property.rawValue)' cannot be animated")
    }
  }

  func numbers(of value: Value) -> [Double] {
    switch self {
    case .numbers: value.numbers ?? []
    case .colors(let colors): colors.numbers(of: value.color ?? .clear)
    case .choices(let choices): choices.weights(of: value)
    }
  }
}

/// The different texts, paths or drawings that one property takes.
struct DistinctValues {
  private struct Identity: Hashable {
    let text: String?
    let path: Path?
    let drawing: ObjectIdentifier?
    let image: Bitmap?

    init(of value: Value) {
      text = value.text
      path = value.path
      drawing = value.drawing.map(ObjectIdentifier.init)
      image = value.image
    }
  }

  private static let limit: Int = 1000

  private(set) var values: [Value] = []
  private var indices: [Identity: Int] = [:]

  init(among all: [Value], of property: Property) throws(Diagnostic) {
    for value in all where indices[Identity(of: value)] == nil {
      indices[Identity(of: value)] = values.count
      values.append(value)
      guard values.count <= Self.limit else {
        throw .error(
          "'\(property.rawValue)' takes more than the limit of \(Self.limit) different values",
          hint: property == .text ? #"digits that count need only "value" and "format""# : "share them among nodes")
      }
    }
  }

  fileprivate func weights(of value: Value) -> [Double] {
    let own = indices[Identity(of: value)]
    return values.indices.map { $0 == own ? 1 : 0 }
  }
}
