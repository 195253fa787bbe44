/// A CSS selector of types, classes and ids, which spaces and `>` may join.
struct Selector {
  /// What one element must be, as in `path.a.b`.
  private struct Step {
    var type: XMLText?
    var ids: [XMLText] = []
    var classes: [XMLText] = []
    /// Whether the step before it must match the parent, rather than any ancestor.
    var isChild: Bool = false

    func matches(_ tag: XMLTag, work: inout Int) -> Bool {
      work += 1 + tag.attributes.count / 8
      guard (type ?? tag.name) == tag.name, ids.allSatisfy({ $0 == tag["id"] }) else { return false }
      guard !classes.isEmpty else { return true }
      let own: [XMLText] = tag["class"]?.words ?? []
      work += own.reduce(0) { $0 + 1 + $1.count / 16 } * classes.count
      return classes.allSatisfy(own.contains)
    }
  }

  private static let stepLimit: Int = 16
  private var steps: [Step] = []

  init?(_ text: XMLText) {
    var scanner: ValueScanner = ValueScanner(text)
    repeat {
      var step: Step = Step(isChild: !steps.isEmpty && scanner.take(">"))
      scanner.skipSpace()
      let start: Int = scanner.offset
      if !scanner.take("*") { step.type = scanner.identifier() }
      while scanner.next == UInt8(ascii: ".") || scanner.next == UInt8(ascii: "#") {
        let isClass: Bool = scanner.next == UInt8(ascii: ".")
        scanner.offset += 1
        guard let name: XMLText = scanner.identifier() else { return nil }
        if isClass { step.classes.append(name) } else { step.ids.append(name) }
      }
      guard scanner.offset > start && steps.count < Self.stepLimit else { return nil }
      steps.append(step)
      scanner.skipSpace()
    } while !scanner.isAtEnd
  }

  /// An id, class or type that every matching element has; otherwise `*`.
  var key: XMLText { steps.last.flatMap { $0.ids.first ?? $0.classes.first ?? $0.type } ?? XMLText("*") }

  var specificity: Int {
    steps.reduce(0) { $0 + $1.ids.count << 32 + $1.classes.count << 8 + ($1.type == nil ? 0 : 1) }
  }

  /// Gives up once `work` is past what an import may spend, which then fails.
  func matches(_ tag: XMLTag, work: inout Int) -> Bool { matches(tag, step: steps.count - 1, work: &work) }

  private func matches(_ tag: XMLTag, step: Int, work: inout Int) -> Bool {
    guard work < Importer.Limit.rereadBytes && steps[step].matches(tag, work: &work) else { return false }
    guard step > 0 else { return true }
    var next: XMLTag? = tag.parent
    while let ancestor: XMLTag = next {
      if matches(ancestor, step: step - 1, work: &work) { return true }
      next = steps[step].isChild ? nil : ancestor.parent
    }
    return false
  }
}

extension ValueScanner {
  fileprivate mutating func identifier() -> XMLText? {
    let start: Int = offset
    while !letters().isEmpty || take("-") || take("_") || next &- 0x30 < 10 || next >= 0x80 {
      if next &- 0x30 < 10 || next >= 0x80 { offset += 1 }
    }
    return offset > start ? text.part(from: start, to: offset) : nil
  }
}
