import Foundation
import WhorlGeometry

/// A transform has one grammar as an attribute and another in CSS. Browsers ignore each in the other's place.
extension Transform {
  /// Reads the attribute, whose numbers have no units.
  init?(attribute text: XMLText) {
    guard TransformStep.isAttributeList(text) else { return nil }
    self.init(svg: text)
  }

  /// Reads the property, as far as it is flat and has no percentages for lengths.
  init?(css text: XMLText, fonts: FontSizes) {
    guard let functions = CSSTransformReader(fonts: fonts, boxSize: nil).functions(in: text) else { return nil }
    self = functions.product
  }
}

/// Reads CSS's transform functions, in any letter case. Commas part the arguments, and lengths and angles need units.
struct CSSTransformReader {
  /// The keywords that mean no transform. `inherit` does so too, unless the parent has one.
  private static let resets: [StaticString] = ["initial", "unset", "revert", "inherit"]

  let fonts: FontSizes
  /// The size of the element's `transform-box`. Without it, percentages for lengths, 3D functions and
  /// keywords other than `none` are refused.
  let boxSize: Point?

  func functions(in text: XMLText) -> [TransformOperation]? {
    var functions: [TransformOperation] = []
    var rest = text.lowercased
    guard rest != "none" && (boxSize == nil || !rest.isOne(of: Self.resets)) else { return [] }

    while !rest.isEmpty {
      guard let (name, afterName) = rest.cut(at: "("), let (inside, after) = afterName.cut(at: ")"),
        let function = function(name, arguments: inside.splitOutsideBrackets(at: ","))
      else { return nil }
      functions.append(function)
      rest = after.trimmed
    }

    // Turns about two axes in the picture do not come to one flat transform after the other.
    let axes = Set(functions.filter { $0.numbers[0] != 0 }.map(\.kind))
    return axes.isSuperset(of: [.rotateX, .rotateY]) ? nil : functions
  }

  func function(_ name: XMLText, arguments: [XMLText]) -> TransformOperation? {
    /// The arguments as `read` reads them, if there are as many as `counts` allows and all can be read.
    func values(_ counts: ClosedRange<Int>, _ read: (XMLText) -> Double?) -> [Double]? {
      guard counts.contains(arguments.count) else { return nil }
      let values = arguments.compactMap(read)
      return values.count == arguments.count ? values : nil
    }
    func make(_ kind: TransformOperation.Kind, _ numbers: [Double]?) -> TransformOperation? {
      numbers.map { TransformOperation(kind, $0) }
    }

    return switch name {
    case "matrix": make(.matrix, values(6...6, \.number))
    case "translate" where (1...2).contains(arguments.count): translation(arguments)
    case "translatex" where arguments.count == 1: translation(arguments)
    case "translatey" where arguments.count == 1: translation([XMLText("0")] + arguments)
    case "scale": make(.scale, values(1...2, \.numberOrPercentage))
    case "scalex": make(.scale, values(1...1, \.numberOrPercentage).map { $0 + [1] })
    case "scaley": make(.scale, values(1...1, \.numberOrPercentage).map { [1] + $0 })
    case "rotate", "rotatez": make(.rotate, values(1...1, \.degrees))
    case "skew": values(1...2, \.degrees).map { Self.skew(x: $0[0], y: $0.count == 2 ? $0[1] : 0) }
    case "skewx": make(.skewX, values(1...1, \.degrees))
    case "skewy": make(.skewY, values(1...1, \.degrees))
    default: boxSize == nil ? nil : flattened(name, arguments: arguments)
    }
  }

  /// A 3D function as it looks from the front.
  private func flattened(_ name: XMLText, arguments: [XMLText]) -> TransformOperation? {
    switch (name, arguments.count) {
    case ("translate3d", 3): return translation(arguments.dropLast())
    case ("translatez", 1): return TransformOperation(.translate)
    case ("scale3d", 3): return function(XMLText("scale"), arguments: arguments.dropLast())
    case ("scalez", 1): return TransformOperation(.scale)
    case ("rotatex", 1): return arguments[0].degrees.map { TransformOperation(.rotateX, [$0]) }
    case ("rotatey", 1): return arguments[0].degrees.map { TransformOperation(.rotateY, [$0]) }
    case ("rotate3d", 4):
      let axis = arguments.dropLast().compactMap(\.number)
      let kinds: [TransformOperation.Kind] = [.rotateX, .rotateY, .rotate]
      let turns = zip(kinds, axis).filter { $1 != 0 }
      guard axis.count == 3, turns.count == 1, let degrees = arguments[3].degrees else { return nil }
      return TransformOperation(turns[0].0, [turns[0].1 > 0 ? degrees : -degrees])
    default: return nil
    }
  }

  private func translation(_ lengths: [XMLText]) -> TransformOperation? {
    let numbers = zip(lengths, [boxSize?.x, boxSize?.y]).compactMap { text, whole -> Double? in
      // Only 0 may lack a unit.
      if let number = text.number { return number == 0 ? 0 : nil }
      switch SVGLength(text, fonts: fonts) {
      case .absolute(let pixels): return pixels
      case .fraction(let fraction): return whole.map { $0 * fraction }
      case nil: return nil
      }
    }
    return numbers.count == lengths.count ? TransformOperation(.translate, numbers) : nil
  }

  /// The angles are in degrees.
  private static func skew(x: Double, y: Double) -> TransformOperation {
    guard y != 0 else { return TransformOperation(.skewX, [x]) }
    guard x != 0 else { return TransformOperation(.skewY, [y]) }
    return TransformOperation(.matrix, [1, tan(y * .pi / 180), tan(x * .pi / 180), 1, 0, 0])
  }
}

extension XMLText {
  /// The text as an angle with a unit, which only 0 may lack.
  var degrees: Double? {
    var scanner = NumberScanner(self)
    guard let amount = scanner.strictNumber() else { return nil }
    let unit = scanner.takeAngleUnit()
    guard scanner.isAtEnd && (unit != nil || amount == 0) else { return nil }
    return amount * (unit ?? 1)
  }
}
