import WhorlGeometry
import WhorlSupport

/// How the values of one property are turned into lists of numbers of one length, since only numbers can be animated.
enum ValueEncoding {
  /// A number, a pair or insets, as they are.
  case numbers
  case colors(ColorEncoding)
  /// A text, a path or a drawing, as a weight for each of these distinct values: 1 for itself and 0 for the others.
  case choices([Value])

  /// The most different texts, paths or drawings that one property may take.
  private static let choiceLimit: Int = 1000

  /// `values` are all those that the property ever takes.
  init(of property: Property, values: [Value], colorCache: ColorCache) throws(Diagnostic) {
    switch values[0] {
    case .number, .pair, .insets: self = .numbers
    case .color: self = .colors(try ColorEncoding(values.compactMap(\.color), cache: colorCache))
    case .text, .path, .drawing: self = .choices(try Self.distinctValues(among: values, of: property))
    case .flag, .font: preconditionFailure("'\(property.rawValue)' cannot be animated")
    }
  }

  private static func distinctValues(among values: [Value], of property: Property) throws(Diagnostic) -> [Value] {
    var distinct: [Value] = []
    for value in values where !distinct.contains(where: value.isSameChoice) {
      distinct.append(value)
      guard distinct.count <= choiceLimit else {
        throw .error(
          "'\(property.rawValue)' takes more than the limit of \(choiceLimit) different values",
          hint: "digits that count need only \"value\" and \"format\"")
      }
    }
    return distinct
  }

  func numbers(of value: Value) -> [Double] {
    switch self {
    case .numbers: value.numbers ?? []
    case .colors(let colors): colors.numbers(of: value.color ?? .clear)
    case .choices(let choices): choices.map { $0.isSameChoice(as: value) ? 1 : 0 }
    }
  }
}

extension Value {
  fileprivate func isSameChoice(as other: Value) -> Bool {
    text == other.text && path == other.path && drawing === other.drawing
  }
}
