/// An entry of `begin` or `end` that waits for something, as in `intro.end+2s` or `click`.
struct EventCondition {
  /// The id before the point, with any escapes still in it.
  let id: XMLText?
  let event: XMLText
  /// The sign and the clock value after the event. Empty if there is none.
  let offset: XMLText

  init(_ text: XMLText) {
    let sign = text.firstUnescapedIndex(where: \.isSign) ?? text.endIndex
    let head = text[..<sign]
    offset = text[sign...]

    if let point = head.firstUnescapedIndex(where: { $0 == UInt8(ascii: ".") }) {
      id = head[..<point]
      event = head[(point + 1)...].trimmed
    } else {
      id = nil
      event = head.trimmed
    }
  }

  var waitsForBeginOrEnd: Bool { event == "begin" || event == "end" }

  /// Whether the event is one that only an animation has.
  var waitsForAnimation: Bool { waitsForBeginOrEnd || event.hasPrefix("repeat(") }

  /// Whether the condition is like `my-id.end`, which SMIL reads as the event `my` less the time `id.end`.
  var hasHyphenInID: Bool {
    guard id == nil, let clock = offset.after(prefix: "-") else { return false }
    return clock.trimmed.clockSeconds == nil
  }
}

extension XMLText {
  /// The first index of a byte that meets the condition and does not follow a backslash.
  fileprivate func firstUnescapedIndex(where condition: (UInt8) -> Bool) -> Int? {
    var index = startIndex
    while index < endIndex {
      if condition(self[index]) { return index }
      index += self[index] == UInt8(ascii: "\\") ? 2 : 1
    }
    return nil
  }
}
