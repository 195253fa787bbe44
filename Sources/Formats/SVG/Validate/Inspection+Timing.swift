import WhorlSupport

/// The rules for when an animation runs: clock values, and the conditions in `begin` and `end`.
extension Inspection {
  mutating func checkDuration(_ field: Field) {
    guard !(field.value == "indefinite" || field.value == "media") else { return }
    guard checkClock(field.value, in: field) == 0 && !(field.name == "min") else { return }
    report(.error, field, "\(field.label) is zero", hint: "give a time above zero, or leave it out")
  }

  mutating func checkRepeatCount(_ field: Field) {
    guard !(field.value == "indefinite") && (field.value.number ?? 0) <= 0 else { return }
    report(
      .error, field, "\(field.value.quoted) is not a repeat count", hint: "write a number above 0, or 'indefinite'")
  }

  mutating func checkConditions(_ field: Field) {
    if field.value.isEmpty { report(.warning, field, "\(field.label) is empty", hint: "give a time, or leave it out") }
    for condition in field.value.items { checkCondition(condition, in: field) }
  }

  private mutating func checkCondition(_ condition: XMLText, in field: Field) {
    guard !condition.isEmpty else {
      return report(frowned, field, "\(field.label) has an empty entry", hint: "remove the extra semicolon")
    }
    if condition == "indefinite" { return }
    if condition[0] &- 0x30 < 10 || condition[0] == UInt8(ascii: ".") || condition[0].isSign {
      return checkOffset(condition, in: field)
    }
    if condition.hasPrefix("wallclock(") || condition.hasPrefix("accessKey(") {
      return report(frowned, field, "browsers may ignore \(condition.quoted)", hint: "use a time or an event")
    }
    var (end, dot): (Int, Int?) = (0, nil)
    while end < condition.count && !condition[end].isSign {
      if condition[end] == UInt8(ascii: ".") && dot == nil { dot = end }
      end += condition[end] == UInt8(ascii: "\\") ? 2 : 1
    }
    let offset: XMLText = condition.part(from: end)
    if dot == nil && offset[0] == UInt8(ascii: "-") && offset.part(from: 1).trimmed.clockSeconds == nil {
      return report(
        .error, field, "the hyphen in \(condition.quoted) is read as a minus sign, so it never happens",
        hint: "rename the id, with '_' for '-'")
    }
    if !offset.isEmpty { checkOffset(offset, in: field) }
    let event: XMLText = condition.part(from: dot.map { $0 + 1 } ?? 0, to: end).trimmed
    let isSyncbase: Bool = event == "begin" || event == "end"
    if let dot: Int {
      let id: XMLText = condition.part(from: 0, to: dot)
      if id.find("\\") != nil {
        report(frowned, field, "not every browser reads the escape in \(id.quoted)", hint: "rename the id")
      }
      refer(to: id, from: field, needsAnimation: isSyncbase || event.hasPrefix("repeat("))
    } else if isSyncbase {
      report(.error, field, "\(condition.quoted) names no animation", hint: "put its id first, as in intro.end")
    }
    if !isSyncbase && !event.hasPrefix("repeat(") && !event.isOne(of: Vocabulary.events) {
      report(
        frowned, field, "\(event.quoted) is not a common event, so it may never happen",
        hint: Suggestion.hint(
          for: event.string, among: ["begin", "end", "indefinite"] + Vocabulary.events.map(\.description)))
    }
  }

  private mutating func checkOffset(_ offset: XMLText, in field: Field) {
    _ = checkClock(offset.part(from: offset[0].isSign ? 1 : 0).trimmed, in: field)
  }

  private mutating func checkClock(_ clock: XMLText, in field: Field) -> Double? {
    guard let seconds: Double = clock.clockSeconds else {
      report(
        .error, field, "\(clock.quoted) in \(field.label) is not a clock value",
        hint: "write it as 0.5s, 500ms or 01:30, with no sign, exponent, comma or space")
      return nil
    }
    if clock[0] == UInt8(ascii: ".") {
      report(
        frowned, field, "older browsers refuse \(clock.quoted) without a leading digit", hint: "write 0\(clock.string)")
    }
    return seconds
  }
}

extension UInt8 {
  fileprivate var isSign: Bool { self == UInt8(ascii: "+") || self == UInt8(ascii: "-") }
}

extension XMLText {
  /// Reads `1.5`, `1.5s`, `20ms`, `2min`, `1h`, `01:30` and `1:02:03.5`.
  fileprivate var clockSeconds: Double? {
    var (rest, minutes, colons): (XMLText, Double, Int) = (self, 0, 0)
    while let colon: Int = rest.find(":") {
      let digits: XMLText = rest.part(from: 0, to: colon)
      let isHours: Bool = colons == 0 && rest.find(":", from: colon + 1) != nil
      guard colons < 2, digits.allSatisfy({ $0 &- 0x30 < 10 }), let value: Double = digits.number,
        isHours || (colon == 2 && value < 60)
      else { return nil }
      (rest, minutes, colons) = (rest.part(from: colon + 1), minutes * 60 + value, colons + 1)
    }
    var end: Int = 0
    while rest[end] &- 0x30 < 10 || rest[end] == UInt8(ascii: ".") { end += 1 }
    guard let value: Double = rest.part(from: 0, to: end).number else { return nil }
    if colons > 0 {
      return end == rest.count && (rest.find(".") ?? end) == 2 && value < 60 ? minutes * 60 + value : nil
    }
    switch rest.part(from: end) {
    case "", "s": return value
    case "ms": return value / 1000
    case "min": return value * 60
    case "h": return value * 3600
    default: return nil
    }
  }
}
