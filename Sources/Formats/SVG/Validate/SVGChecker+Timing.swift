import WhorlSupport

/// The rules for when an animation runs: clock values, and the conditions in `begin` and `end`.
extension SVGChecker {
  mutating func checkDuration(_ attribute: XMLAttribute) {
    let value = attribute.trimmedValue
    guard value != "indefinite" && value != "media" else { return }
    guard checkClock(value, in: attribute) == 0 && attribute.name != "min" else { return }
    report(.error, at: attribute, "\(attribute.name) is zero", hint: "give a time above zero, or leave it out")
  }

  mutating func checkRepeatCount(_ attribute: XMLAttribute) {
    let value = attribute.trimmedValue
    guard value != "indefinite" && (value.number ?? 0) <= 0 else { return }
    report(
      .error, at: attribute, "\(value.quoted) is not a repeat count", hint: "write a number above 0, or 'indefinite'")
  }

  mutating func checkConditions(_ attribute: XMLAttribute) {
    if attribute.trimmedValue.isEmpty {
      report(.warning, at: attribute, "\(attribute.name) is empty", hint: "give a time, or leave it out")
    }
    for condition in attribute.value.entries where condition != "indefinite" {
      checkCondition(condition, in: attribute)
    }
  }

  // MARK: Conditions

  private mutating func checkCondition(_ condition: XMLText, in attribute: XMLAttribute) {
    guard let first = condition.first else {
      return report(
        riskSeverity, at: attribute, "\(attribute.name) has an empty entry", hint: "remove the extra semicolon")
    }

    if first.isDigitOrPoint || first.isSign {
      checkOffset(condition, in: attribute)
    } else if condition.hasPrefix("wallclock(") || condition.hasPrefix("accessKey(") {
      report(riskSeverity, at: attribute, "browsers may ignore \(condition.quoted)", hint: "use a time or an event")
    } else {
      checkEventCondition(condition, in: attribute)
    }
  }

  private mutating func checkEventCondition(_ text: XMLText, in attribute: XMLAttribute) {
    let condition = EventCondition(text)
    guard !condition.hasHyphenInID else {
      return report(
        .error, at: attribute, "the hyphen in \(text.quoted) is read as a minus sign, so it never happens",
        hint: "rename the id, with '_' for '-'")
    }
    if !condition.offset.isEmpty { checkOffset(condition.offset, in: attribute) }

    if let id = condition.id {
      if id.contains(text: "\\") {
        report(riskSeverity, at: attribute, "not every browser reads the escape in \(id.quoted)", hint: "rename the id")
      }
      refer(to: id, from: attribute, needsAnimation: condition.waitsForAnimation)
    } else if condition.waitsForBeginOrEnd {
      report(.error, at: attribute, "\(text.quoted) names no animation", hint: "put its id first, as in intro.end")
    }

    let event = condition.event
    guard !condition.waitsForAnimation && !event.isOne(of: SVGVocabulary.events) else { return }
    let known = ["begin", "end", "indefinite"] + SVGVocabulary.events.map(\.description)
    report(
      riskSeverity, at: attribute, "\(event.quoted) is not a common event, so it may never happen",
      hint: Suggestion.hint(for: event.string, among: known))
  }

  // MARK: Clock values

  /// Checks a clock value that may have a sign.
  private mutating func checkOffset(_ offset: XMLText, in attribute: XMLAttribute) {
    let clock = offset.first?.isSign == true ? offset.dropFirst() : offset
    checkClock(clock.trimmed, in: attribute)
  }

  /// Returns the seconds, if the value can be read.
  @discardableResult
  private mutating func checkClock(_ clock: XMLText, in attribute: XMLAttribute) -> Double? {
    guard let seconds = clock.clockSeconds else {
      report(
        .error, at: attribute, "\(clock.quoted) in \(attribute.name) is not a clock value",
        hint: "write it as 0.5s, 500ms or 01:30, with no sign, exponent, comma or space")
      return nil
    }
    if clock.hasPrefix(".") {
      report(
        riskSeverity, at: attribute, "older browsers refuse \(clock.quoted) without a leading digit",
        hint: "write 0\(clock)")
    }
    return seconds
  }
}
