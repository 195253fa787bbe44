import WhorlSupport

/// A JSON object whose keys are those of one kind of object in a keyframe file.
struct KeyframeObject<Key: ObjectKey> {
  let json: JSON

  subscript(key: Key) -> JSON? { json[key.rawValue] }
}

/// Reads JSON values as the types that the format asks for, and collects the problems, each under its JSON path.
///
/// A function that meets a problem reports it and returns nil. Its caller carries on with a stand-in value, so that one
/// run finds all the problems.
final class ValueReader {
  private enum PathStep {
    case key(String)
    case index(Int)
  }

  /// Products of a few such numbers are still finite.
  static let anyNumber: ClosedRange<Double> = -1e12...1e12
  static let notNegative: ClosedRange<Double> = 0...anyNumber.upperBound
  private static let problemLimit: Int = 50
  /// Up to this many keys, comparing each pair is quicker than hashing them.
  private static let smallObjectSize: Int = 16

  private let findsMisspellings: Bool
  private var path: [PathStep] = []
  private(set) var problems: [Diagnostic] = []
  private(set) var misspellings: [Diagnostic] = []

  init(findsMisspellings: Bool) {
    self.findsMisspellings = findsMisspellings
  }

  // MARK: Problems

  /// Reports a problem with the value that is being read.
  func report(_ message: String, at place: SourceLocation?, hint: String) {
    guard problems.count < ValueReader.problemLimit else { return }
    problems.append(.error(withPath(message), at: place, hint: hint))
  }

  /// Says that the value which is being read does nothing.
  func noteIgnored(at place: SourceLocation?, hint: String) {
    guard findsMisspellings && misspellings.count < ValueReader.problemLimit else { return }
    misspellings.append(.note(withPath("readers ignore this key"), at: place, hint: hint))
  }

  /// Reports a value of the wrong type, and returns nil.
  func expected<Value>(_ wanted: String, _ json: JSON) -> Value? {
    report("expected \(wanted), not \(json.summary)", at: json.place, hint: "'whorl schema keyframes' shows the format")
    return nil
  }

  private func withPath(_ message: String) -> String {
    var text = ""
    for step in path {
      switch step {
      case .key(let key): text += text.isEmpty ? key : "." + key
      case .index(let index): text += "[\(index)]"
      }
    }
    return text.isEmpty ? message : "\(text): \(message)"
  }

  // MARK: Objects and lists

  /// Readers differ on which of two equal keys counts, so none may repeat.
  func object<Key>(_ json: JSON, with _: Key.Type) -> KeyframeObject<Key>? {
    guard let members = json.members ?? expected("an object", json) else { return nil }
    let object = KeyframeObject<Key>(json: json)
    let isSmall = members.count <= ValueReader.smallObjectSize

    var seen: Set<String> = []
    for index in members.indices {
      let key = members[index].key
      let isRepeat = isSmall ? (0..<index).contains { members[$0].key == key } : !seen.insert(key).inserted
      if isRepeat { report("\(key.quoted) is given twice", at: members[index].place, hint: "remove one of them") }
      if findsMisspellings { checkSpelling(of: members[index], in: object) }
    }
    return object
  }

  private func checkSpelling<Key>(of member: JSON.Member, in object: KeyframeObject<Key>) {
    guard misspellings.count < ValueReader.problemLimit, let meant = object.keyMeant(by: member.key) else { return }
    let message = withPath("the key \(member.key.quoted) is unknown, so readers ignore it")
    misspellings.append(.warning(message, at: member.place, hint: "did you mean '\(meant.rawValue)'?"))
  }

  /// Reads a member that may be absent.
  @discardableResult
  func optional<Key, Value>(_ key: Key, of object: KeyframeObject<Key>, _ read: (JSON) -> Value?) -> Value? {
    guard let value = object[key] else { return nil }
    path.append(.key(key.rawValue))
    defer { path.removeLast() }
    return read(value)
  }

  @discardableResult
  func required<Key, Value>(_ key: Key, of object: KeyframeObject<Key>, _ read: (JSON) -> Value?) -> Value? {
    if object[key] == nil {
      report("'\(key.rawValue)' is missing", at: object.json.place, hint: "add it; it has no default")
    }
    return optional(key, of: object, read)
  }

  /// Nil if any item is.
  func list<Value>(_ json: JSON, _ read: (JSON) -> Value?) -> [Value]? {
    guard let items = json.array ?? expected("a list", json) else { return nil }
    var values: [Value] = []
    values.reserveCapacity(items.count)
    for index in items.indices {
      path.append(.index(index))
      if let value = read(items[index]) { values.append(value) }
      path.removeLast()
    }
    return values.count == items.count ? values : nil
  }

  func flag(_ json: JSON) -> Bool? { json.bool ?? expected("true or false", json) }

  // MARK: Text

  func text(_ json: JSON) -> String? { json.string ?? expected("text", json) }

  /// Text that an SVG must be able to hold.
  func caption(_ json: JSON) -> String? {
    guard let text = text(json) else { return nil }
    guard let control = text.unicodeScalars.first(where: \.isUnwritable) else { return text }
    let message = "\(text.quoted) holds the control character \(control.escaped(asASCII: true))"
    report(message, at: json.place, hint: "remove it")
    return nil
  }

  /// One of an enum's raw values.
  func word<Word: RawRepresentable<String> & CaseIterable>(_ json: JSON) -> Word? {
    guard let text = text(json) else { return nil }
    if let word = Word(rawValue: text) { return word }
    let hint = Suggestion.hint(for: text, among: Word.allCases.map(\.rawValue))
    report("\(text.quoted) is unknown", at: json.place, hint: hint)
    return nil
  }

  // MARK: Numbers

  func number(_ json: JSON, in range: ClosedRange<Double> = anyNumber) -> Double? {
    guard let number = json.number ?? expected("a number", json) else { return nil }
    if range.contains(number) { return number }

    let low = range.lowerBound.plain
    let high = range.upperBound.plain
    let side = number < range.lowerBound ? "below " + low : "above " + high
    report("\(number.plain) is \(side)", at: json.place, hint: "use \(low) to \(high)")
    return nil
  }

  func wholeNumber(_ json: JSON, in range: ClosedRange<Double>) -> Int? {
    number(json, in: range).flatMap { Int(exactly: $0) ?? expected("a whole number", json) }
  }

  func numbers(_ json: JSON, count: Int? = nil, in range: ClosedRange<Double> = anyNumber) -> [Double]? {
    guard let items = json.array ?? expected("a list of numbers", json) else { return nil }
    if let count, items.count != count {
      report("expected \(count) numbers, not \(items.count)", at: json.place, hint: "give all \(count)")
      return nil
    }
    // Most of a file is such lists, so the path is kept only on a second look at a bad one.
    let numbers = items.map { $0.number ?? .nan }
    return numbers.allSatisfy(range.contains) ? numbers : list(json) { number($0, in: range) }
  }
}

extension KeyframeObject {
  /// What other formats call the same things.
  private static var synonyms: [String: String] {
    [
      "easing": KeyframeKey.ease.rawValue, "children": NodeKey.nodes.rawValue,
      "strokeWidth": NodeKey.lineWidth.rawValue, "rotate": NodeKey.rotation.rawValue, "alpha": NodeKey.opacity.rawValue,
    ]
  }

  /// The key that an unknown one was probably meant to be, if the object lacks it. Any other unknown key may be one that
  /// a later version adds.
  fileprivate func keyMeant(by name: String) -> Key? {
    guard Key(rawValue: name) == nil,
      let nearest = Self.synonyms[name] ?? Suggestion.nearest(to: name, among: Key.allCases.map(\.rawValue)),
      let key = Key(rawValue: nearest)
    else { return nil }
    return self[key] == nil ? key : nil
  }
}
