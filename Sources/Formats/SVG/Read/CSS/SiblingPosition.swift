import WhorlGeometry

/// What a pseudo-class such as `:nth-child(2n+1)` or `:last-of-type` asks of an element's place among its siblings.
struct SiblingPosition {
  /// The places, counted from 1, are `step × n + first` for any n from 0 on.
  private var step: Double = 0
  private var first: Double = 1
  private let countsFromEnd: Bool
  private let countsOwnType: Bool

  /// `argument` is what stands in the brackets after the name. Fails for any other pseudo-class.
  init?(name: XMLText, argument: XMLText?) {
    countsOwnType = name.hasSuffix("-of-type")
    guard let kind = name.cut(at: countsOwnType ? "-of-type" : "-child")?.before else { return nil }
    countsFromEnd = kind.hasSuffix("last")

    guard let argument else {
      guard kind.isOne(of: ["first", "last"]) else { return nil }
      return
    }
    guard kind.isOne(of: ["nth", "nth-last"]), let formula = Self.formula(argument) else { return nil }
    (step, first) = formula
  }

  func holds(for tag: XMLTag, work: inout CascadeWork) -> Bool {
    var place = 1.0
    for sibling in tag.parent.map({ Array($0.children) }) ?? [] {
      work.units += 1
      let isPassed = countsFromEnd ? sibling.index > tag.index : sibling.index < tag.index
      if isPassed && (!countsOwnType || sibling.name == tag.name) { place += 1 }
    }
    guard step != 0 else { return place == first }
    let rounds = (place - first) / step
    return rounds >= 0 && rounds == rounds.rounded()
  }

  private static func formula(_ argument: XMLText) -> (step: Double, first: Double)? {
    let text = XMLText(argument.lowercased.bytes.filter { !$0.isSpace }[...])
    if text == "odd" { return (2, 1) }
    if text == "even" { return (2, 0) }
    guard let (factor, offset) = text.cut(at: "n") else { return text.number.map { (0, $0) } }

    guard let step = factor.allSatisfy(\.isSign) ? XMLText("\(factor)1").number : factor.number,
      let first = offset.isEmpty ? 0 : offset.number
    else { return nil }
    return (step, first)
  }
}
