import WhorlSupport

/// The rules for when an animation runs: clock values, and the conditions in `begin` and `end`.
extension SVGChecker {
  mutating func checkDuration(_ attribute: XMLAttribute) {
    let value = attribute.trimmedValue
    guard value != "indefinite" && value != "media" else { return }
    guard checkClock(value, in: attribute) == 0 else { return }
    // The other browsers ignore a `repeatDur` of zero.
    let players: Players = attribute.name == "repeatDur" ? .firefox : .browsers
    let effect = players == .firefox ? ", so Firefox does not play the animation" : ""
    report(
      .error, at: attribute, "\(attribute.name) is zero\(effect)", for: players,
      hint: "give a time above zero, or leave it out")
  }

  /// Browsers play an animation as if a faulty `min` or `max` were not there.
  mutating func checkDurationLimit(_ attribute: XMLAttribute) {
    let value = attribute.trimmedValue
    guard value != "indefinite" && value != "media" else { return }
    guard checkClock(value, in: attribute, severity: riskSeverity) == 0 && attribute.name == "max" else { return }
    report(
      riskSeverity, at: attribute, "browsers ignore a max of zero", hint: "give a time above zero, or leave it out")
  }

  mutating func checkRepeatCount(_ attribute: XMLAttribute) {
    let value = attribute.trimmedValue
    guard value != "indefinite" && (value.number ?? 0) <= 0 else { return }
    // Browsers play the animation once, which is what no repeats would be.
    let severity = value.number == 0 ? riskSeverity : .error
    report(
      severity, at: attribute, "\(value.quoted) is not a repeat count", hint: "write a number above 0, or 'indefinite'")
  }

  mutating func checkConditions(_ attribute: XMLAttribute) {
    if attribute.trimmedValue.isEmpty {
      report(.warning, at: attribute, "\(attribute.name) is empty", hint: "give a time, or leave it out")
    }
    // A condition that never happens stops an animation only if nothing else begins it.
    var severityIfDead = riskSeverity
    if !isOwn && attribute.name == "begin" {
      if attribute.trimmedValue.entryCount > 1 {
        beginLists.append(attribute)
      } else {
        severityIfDead = .error
      }
    }
    for condition in attribute.value.entries where condition != "indefinite" {
      checkCondition(condition, in: attribute, severityIfDead: severityIfDead)
    }
  }

  mutating func requireLiveCondition(in list: XMLAttribute) {
    guard list.value.entries.allSatisfy({ isDead($0) }) else { return }
    report(
      .error, at: list, "none of the conditions in begin can happen, so the animation never plays",
      hint: "correct the ids, or add a time such as 0s")
  }

  /// Whether a condition waits for an element that does not exist, or for an event that its element does not have.
  private func isDead(_ text: XMLText) -> Bool {
    guard let first = text.first else { return true }
    if first.isDigitOrPoint || first.isSign { return false }

    let condition = EventCondition(text)
    guard let id = condition.id else { return condition.waitsForBeginOrEnd }
    guard let target = element(withID: id) else { return true }
    return condition.waitsForAnimation && !target.isAnimation
  }

  // MARK: Conditions

  private mutating func checkCondition(
    _ condition: XMLText, in attribute: XMLAttribute, severityIfDead: Diagnostic.Severity
  ) {
    guard let first = condition.first else {
      return report(
        riskSeverity, at: attribute, "\(attribute.name) has an empty entry", hint: "remove the extra semicolon")
    }

    if first.isDigitOrPoint || first.isSign {
      checkOffset(condition, in: attribute)
    } else if condition.hasPrefix("wallclock(") || condition.hasPrefix("accessKey(") {
      report(riskSeverity, at: attribute, "browsers may ignore \(condition.quoted)", hint: "use a time or an event")
    } else {
      checkEventCondition(condition, in: attribute, severityIfDead: severityIfDead)
    }
  }

  private mutating func checkEventCondition(
    _ text: XMLText, in attribute: XMLAttribute, severityIfDead: Diagnostic.Severity
  ) {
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
      refer(to: id, from: attribute, severity: severityIfDead, needsAnimation: condition.waitsForAnimation)
    } else if condition.waitsForBeginOrEnd {
      report(
        severityIfDead, at: attribute, "\(text.quoted) names no animation", hint: "put its id first, as in intro.end")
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
  private mutating func checkClock(_ clock: XMLText, in attribute: XMLAttribute, severity: Diagnostic.Severity = .error)
    -> Double?
  {
    guard let seconds = clock.clockSeconds else {
      report(
        severity, at: attribute, "\(clock.quoted) in \(attribute.name) is not a clock value",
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
