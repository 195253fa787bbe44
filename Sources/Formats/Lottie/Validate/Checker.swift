import WhorlSupport

/// One walk over an animation. Its extensions hold the rules for each part of the file.
struct Checker {
  /// The file names of the images in the enclosing archive, if there is one.
  let packedImages: Set<String>?
  var findings: Findings = Findings()
  var easings: EasingCaches = EasingCaches()
  /// By the fingerprint of their ids.
  var assets: [UInt32: Node] = [:]
  var slots: Set<UInt32> = []
  /// The animation's `op` while its own layers are walked. Precompositions have other clocks.
  var endFrame: Double?
  /// Last keyframes at `op`. They matter only if nothing in the file comes back to where it started.
  var unseenEndings: [Node] = []
  var seemsToLoop: Bool = false

  static let anyPlayer: StaticString = "players refuse the file or draw it wrongly"

  /// The member, if it is there and of this kind. Any other kind is reported.
  @inline(__always) mutating func optional(_ key: StaticString, _ kind: Node.Kind, in object: Node) -> Node? {
    object[key].flatMap { expect($0, kind) ? $0 : nil }
  }

  /// Like `optional`, and reports a missing member with the `effect` of that.
  @inline(__always) @discardableResult
  mutating func required(_ key: StaticString, _ kind: Node.Kind, in object: Node, else effect: StaticString = anyPlayer)
    -> Node?
  {
    guard let member: Node = object[key] else {
      reportMissing(key, kind, in: object, effect: effect)
      return nil
    }
    return expect(member, kind) ? member : nil
  }

  @inline(__always) mutating func expect(_ node: Node, _ kind: Node.Kind) -> Bool {
    if node.kind == kind { return true }
    reportKind(of: node, wanted: kind)
    return false
  }

  /// A member that players read as an integer, if it is there.
  @inline(__always) @discardableResult mutating func integer(_ key: StaticString, in object: Node) -> Int? {
    optional(key, .number, in: object).flatMap { integer($0) }
  }

  mutating func integer(_ node: Node) -> Int? {
    guard let whole: Int = wholeNumber(node) else { return nil }
    if node.bytes.contains(where: { $0 == UInt8(ascii: ".") || $0 > UInt8(ascii: "9") }) {
      findings.error(
        node, "the number has a point or an exponent, so rlottie refuses the file and ThorVG may misread it",
        fix: "write it in digits alone, as 4 for 4.0")
    }
    return whole
  }

  /// A number that must be whole, however it is spelled.
  mutating func wholeNumber(_ node: Node) -> Int? {
    if let whole: Int32 = node.number.flatMap(Int32.init(exactly:)) { return Int(whole) }
    findings.error(
      node, "this is not a whole number, so rlottie refuses the file and lottie-android refuses or truncates it",
      fix: "round it")
    return nil
  }

  @inline(__always) mutating func requiredInteger(_ key: StaticString, in object: Node) {
    if let node: Node = required(key, .number, in: object) { _ = integer(node) }
  }

  @inline(never)
  private mutating func reportMissing(_ key: StaticString, _ kind: Node.Kind, in object: Node, effect: StaticString) {
    findings.error(object, "'\(key)' is missing, so \(effect)", fix: "add \"\(key)\" with \(kind.phrase)")
  }

  @inline(never) private mutating func reportKind(of node: Node, wanted: Node.Kind) {
    findings.error(
      node, "expected \(wanted.phrase), found \(node.kind.phrase), so \(Checker.anyPlayer)",
      fix: "write \(wanted.phrase)")
  }
}

extension Node.Kind {
  fileprivate var phrase: String {
    switch self {
    case .null: "null"
    case .bool: "true or false"
    case .number: "a number"
    case .string: "a string"
    case .array: "a list"
    case .object: "an object"
    }
  }
}

/// Lets a switch over a fingerprint have text for its cases.
@inline(__always) func ~= (text: StaticString, fingerprint: Fingerprint) -> Bool {
  JSONTape.fingerprint(text) == fingerprint.code
}

struct Fingerprint {
  let code: UInt32?
}
