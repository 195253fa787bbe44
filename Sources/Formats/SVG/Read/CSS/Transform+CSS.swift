import Foundation
import WhorlGeometry

/// A transform has one grammar as an attribute and another in CSS. Browsers ignore each in the other's place.
extension Transform {
  /// Reads the attribute, whose numbers have no units.
  init?(attribute text: XMLText) {
    guard TransformStep.isAttributeList(text) else { return nil }
    self.init(svg: text)
  }

  /// Reads the property, in any letter case. Commas part the arguments, and lengths and angles need units.
  init?(css text: XMLText, fonts: FontSizes) {
    self = .identity
    var rest = text.lowercased
    guard rest != "none" else { return }

    while !rest.isEmpty {
      guard let (name, afterName) = rest.cut(at: "("), let (inside, after) = afterName.cut(at: ")"),
        let step = Self.step(name, arguments: inside.splitOutsideBrackets(at: ","), fonts: fonts)
      else { return nil }
      self = self * step
      rest = after.trimmed
    }
  }

  private static func step(_ name: XMLText, arguments: [XMLText], fonts: FontSizes) -> Transform? {
    /// The arguments as `read` reads them, if there are as many as `counts` allows and all can be read.
    func values(_ counts: ClosedRange<Int>, _ read: (XMLText) -> Double?) -> [Double]? {
      guard counts.contains(arguments.count) else { return nil }
      let values = arguments.compactMap(read)
      return values.count == arguments.count ? values : nil
    }
    func pixels(_ text: XMLText) -> Double? { text.pixels(fonts: fonts) }

    return switch name {
    case "matrix": values(6...6, \.number).map { Transform($0[0], $0[1], $0[2], $0[3], $0[4], $0[5]) }
    case "translate": values(1...2, pixels).map { .translation(Point($0[0], $0.count == 2 ? $0[1] : 0)) }
    case "translatex": values(1...1, pixels).map { .translation(Point($0[0], 0)) }
    case "translatey": values(1...1, pixels).map { .translation(Point(0, $0[0])) }
    case "scale": values(1...2, \.numberOrPercentage).map { .scale($0[0], $0[$0.count - 1]) }
    case "scalex": values(1...1, \.numberOrPercentage).map { .scale($0[0], 1) }
    case "scaley": values(1...1, \.numberOrPercentage).map { .scale(1, $0[0]) }
    case "rotate", "rotatez": values(1...1, \.degrees).map { .rotation(degrees: $0[0]) }
    case "skew": values(1...2, \.degrees).map { skew(x: $0[0], y: $0.count == 2 ? $0[1] : 0) }
    case "skewx": values(1...1, \.degrees).map { skew(x: $0[0], y: 0) }
    case "skewy": values(1...1, \.degrees).map { skew(x: 0, y: $0[0]) }
    default: nil
    }
  }

  /// The angles are in degrees.
  private static func skew(x: Double, y: Double) -> Transform {
    Transform(1, tan(y * .pi / 180), tan(x * .pi / 180), 1, 0, 0)
  }
}

extension XMLText {
  /// The text as a length with a unit, which only 0 may lack.
  fileprivate func pixels(fonts: FontSizes) -> Double? {
    if let number { return number == 0 ? 0 : nil }
    guard case .absolute(let pixels) = SVGLength(self, fonts: fonts) else { return nil }
    return pixels
  }

  /// The text as an angle with a unit, which only 0 may lack.
  var degrees: Double? {
    var scanner = NumberScanner(self)
    guard let amount = scanner.strictNumber() else { return nil }
    let unit = scanner.takeAngleUnit()
    guard scanner.isAtEnd && (unit != nil || amount == 0) else { return nil }
    return amount * (unit ?? 1)
  }
}
