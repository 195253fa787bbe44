import WhorlScene
import WhorlSupport

extension SceneReader {
  /// The most expectations, after `repeat`. Checking one samples the motion thousands of times.
  private static let expectationLimit: Int = 1000

  /// The expectations in a list, without those about nodes that `if` has left out.
  func expectations(in list: Field) throws(Diagnostic) -> [Expectation] {
    var expectations: [Expectation] = []
    for item in try list.list() {
      let fields = try Fields<ExpectationKey>(item, called: "an expectation")
      try forEachCopy(of: fields) { isKept throws(Diagnostic) in
        guard isKept else { return }
        let expectation = try expectation(fields)
        if !omittedIDs.covers(expectation.node) { expectations.append(expectation) }

        guard expectations.count <= Self.expectationLimit else {
          throw item.error(
            "after repeat, 'expect' is longer than the limit of \(Self.expectationLimit)",
            hint: "check a few of the copies")
        }
      }
    }
    return expectations
  }

  private func expectation(_ fields: Fields<ExpectationKey>) throws(Diagnostic) -> Expectation {
    let measure: Expectation.Measure = try values.word(fields.required(.measure))
    let node = try values.text(fields.required(.node))
    let range = ValueReader.widestRange

    var expectation = Expectation(node: node, measure: measure, at: fields.whole.json.place)
    if let field = fields[.during] { expectation.during = try values.text(field) }
    if let field = fields[.from] { expectation.from = try values.number(field, "from", in: range) }
    if let field = fields[.to] { expectation.to = try values.number(field, "to", in: range) }
    if let field = fields[.within] { expectation.within = try values.number(field, "within", in: 0...range.upperBound) }
    if let field = fields[.steady] { expectation.isSteady = try values.flag(field) }

    guard expectation.from != nil || expectation.to != nil || expectation.isSteady else {
      throw fields.whole.error("this expectation expects nothing", hint: "add \"from\", \"to\" or \"steady\": true")
    }
    return expectation
  }
}
