import WhorlSupport

/// Whole numbers from a first to a last, such as those of some lines. They count from 1.
struct NumberRange {
  let first: Int
  let last: Int

  /// The object that a scene sees.
  var json: JSON { .object(of: ["first": .number(Double(first)), "last": .number(Double(last))]) }
}

extension NumberRange {
  /// Reads a number, or text such as `4-6`. No number may be above `most`.
  init(_ field: Field, upTo most: Int) throws(Diagnostic) {
    let text = field.json.plainText ?? ""
    let ends = text.filter { $0 != " " }.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "–" }
    guard ends.count <= 2, let first = Int(ends[0]), let last = Int(ends[ends.count - 1]), first <= last else {
      throw field.mismatch("a whole number or a rising range", hint: "write them like 2, 4-6")
    }
    guard first >= 1 && last <= most else {
      throw field.error("\(text) is out of range", hint: "its limits are 1 and \(most)")
    }
    self.init(first: first, last: last)
  }
}
