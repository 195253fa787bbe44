import WhorlGeometry
import WhorlSupport

/// One walk over a file. After a problem it carries on with a stand-in value, so that one run finds them all.
final class Reader {
  enum Feature: String, CaseIterable { case blend, blur, clip, dash, gradient, groupOpacity, matrix }

  private enum Step {
    case key(String)
    case index(Int)
  }

  /// Products of a few such numbers are still finite.
  static let anyNumber: ClosedRange<Double> = -1e12...1e12
  static let notNegative: ClosedRange<Double> = 0...1e12
  private static let problemLimit: Int = 50

  /// A mere check spares the making of signals, and with it the limit on keys.
  private let keepsMotion: Bool
  private let findsSlips: Bool
  private var trail: [Step] = []
  private(set) var problems: [Diagnostic] = []
  private(set) var slips: [Diagnostic] = []
  var required: Set<Feature> = []
  var paths: [Path] = []
  /// The indices of stand-ins, whose structure means nothing.
  var brokenPaths: Set<Int> = []
  var ids: Set<String> = []
  var unroller: Unroller = Unroller(duration: 0)

  init(keepsMotion: Bool, findsSlips: Bool = false) { (self.keepsMotion, self.findsSlips) = (keepsMotion, findsSlips) }

  var makesSignals: Bool { keepsMotion && problems.isEmpty }

  /// Notes a problem with the value that is being read, under its JSON path.
  func report(_ message: String, at place: SourceLocation?, hint: String) {
    guard problems.count < Reader.problemLimit else { return }
    problems.append(.error(located(message), at: place, hint: hint))
  }

  private func located(_ message: String) -> String {
    let path: String = trail.reduce(into: "") { path, step in
      switch step {
      case .key(let key): path += path.isEmpty ? key : "." + key
      case .index(let index): path += "[\(index)]"
      }
    }
    return path.isEmpty ? message : "\(path): \(message)"
  }

  func expected<Value>(_ wanted: String, _ json: JSON) -> Value? {
    report("expected \(wanted), not \(json.summary)", at: json.place, hint: "'whorl schema keyframes' shows the format")
    return nil
  }

  /// Readers differ on which of two equal keys counts, so none may repeat.
  func isObject(_ json: JSON, of vocabulary: Vocabulary) -> Bool {
    guard let members: [JSON.Member] = json.members ?? expected("an object", json) else { return false }
    var seen: Set<String> = []
    for index in members.indices {
      let key: String = members[index].key
      // Hashing pays only in a large object.
      if members.count > 16 ? !seen.insert(key).inserted : (0..<index).contains(where: { members[$0].key == key }) {
        report("\(key.quoted) is given twice", at: members[index].place, hint: "remove one of them")
      }
      if findsSlips && slips.count < Reader.problemLimit, let meant: String = vocabulary.meaning(of: key, in: json) {
        slips.append(
          .warning(
            located("the key \(key.quoted) is unknown, so readers ignore it"), at: members[index].place,
            hint: "did you mean '\(meant)'?"))
      }
    }
    return true
  }

  /// Reads a member that may be absent. One that belongs to a `feature` must be announced in `requires`.
  @discardableResult
  func member<Value>(_ key: String, of json: JSON, needs feature: Feature? = nil, _ read: (JSON) -> Value?) -> Value? {
    guard let value: JSON = json[key] else { return nil }
    trail.append(.key(key))
    defer { trail.removeLast() }
    if let feature: Feature { use(feature, at: value.place) }
    return read(value)
  }

  @discardableResult func needed<Value>(_ key: String, of json: JSON, _ read: (JSON) -> Value?) -> Value? {
    if json[key] == nil { report("'\(key)' is missing", at: json.place, hint: "add it; it has no default") }
    return member(key, of: json, read)
  }

  func use(_ feature: Feature, at place: SourceLocation?) {
    guard required.insert(feature).inserted else { return }
    report("the feature '\(feature)' is not in 'requires'", at: place, hint: "add \"\(feature)\" to that list")
  }

  /// Nil if any item is.
  func list<Value>(_ json: JSON, _ read: (JSON) -> Value?) -> [Value]? {
    guard let items: [JSON] = json.array ?? expected("a list", json) else { return nil }
    var values: [Value] = []
    values.reserveCapacity(items.count)
    for index in items.indices {
      trail.append(.index(index))
      if let value: Value = read(items[index]) { values.append(value) }
      trail.removeLast()
    }
    return values.count == items.count ? values : nil
  }

  func text(_ json: JSON) -> String? { json.string ?? expected("text", json) }

  /// Text that an SVG must be able to hold.
  func caption(_ json: JSON) -> String? {
    guard let text: String = text(json) else { return nil }
    guard let control: Unicode.Scalar = text.unicodeScalars.first(where: \.isUnwritable) else { return text }
    report(
      "\(text.quoted) holds the control character \(control.escaped(asASCII: true))", at: json.place, hint: "remove it")
    return nil
  }

  func word<Word: RawRepresentable<String> & CaseIterable>(_ json: JSON) -> Word? {
    guard let text: String = text(json) else { return nil }
    if let word: Word = Word(rawValue: text) { return word }
    report(
      "\(text.quoted) is unknown", at: json.place,
      hint: Suggestion.hint(for: text, among: Word.allCases.map(\.rawValue)))
    return nil
  }

  func number(_ json: JSON, in range: ClosedRange<Double> = anyNumber) -> Double? {
    guard let number: Double = json.number ?? expected("a number", json) else { return nil }
    if range.contains(number) { return number }
    let (low, high): (String, String) = (range.lowerBound.plain, range.upperBound.plain)
    report(
      "\(number.plain) is \(number < range.lowerBound ? "below " + low : "above " + high)", at: json.place,
      hint: "use \(low) to \(high)")
    return nil
  }

  func wholeNumber(_ json: JSON, in range: ClosedRange<Double>) -> Int? {
    number(json, in: range).flatMap { Int(exactly: $0) ?? expected("a whole number", json) }
  }

  func numbers(_ json: JSON, count: Int? = nil, in range: ClosedRange<Double> = anyNumber) -> [Double]? {
    guard let items: [JSON] = json.array ?? expected("a list of numbers", json) else { return nil }
    if let count: Int, items.count != count {
      report("expected \(count) numbers, not \(items.count)", at: json.place, hint: "give all \(count)")
      return nil
    }
    // Most of a file is such lists, so the trail is kept only on a second look at a bad one.
    let values: [Double] = items.map { $0.number ?? .nan }
    return values.allSatisfy(range.contains) ? values : list(json) { number($0, in: range) }
  }
}
