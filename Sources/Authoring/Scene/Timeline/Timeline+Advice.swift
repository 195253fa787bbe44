import WhorlSignal
import WhorlSupport
import WhorlText

extension Timeline {
  private static let mostPropertiesNamed: Int = 3

  /// A clause that names the first few properties that do not end as they began. Nil if all do.
  var unreturnedProperties: String? {
    let clauses = changedNodes.flatMap { node in
      node.motions.compactMap { motion in
        motion.failureToReturn(by: duration).map { node.written.name(of: motion.property) + $0 }
      }
    }
    guard !clauses.isEmpty else { return nil }

    let unnamedCount = clauses.count - Self.mostPropertiesNamed
    let rest = unnamedCount > 0 ? ", and so on for \(unnamedCount) more" : ""
    return clauses.prefix(Self.mostPropertiesNamed).joined(separator: ", and ") + rest
  }

  /// Notes each property that does nothing, because of another that its node has or lacks. The copies that `repeat`
  /// makes of a node get one note.
  func noteIdleProperties(to log: WarningLog) {
    var noted: Set<SourceLocation?> = []
    for node in nodes {
      for rule in IdleProperty.all where node.has(rule.property) && rule.applies(node) {
        let place = node.place(of: rule.property)
        guard noted.insert(place).inserted || place == nil else { continue }
        log.note("'\(rule.property.rawValue)' does nothing on \(node.name), \(rule.reason)", at: place, hint: rule.hint)
      }
    }
  }
}

/// A property that a node can have without effect.
private struct IdleProperty: Sendable {
  let property: Property
  /// Follows the node's name in the note.
  let reason: String
  let hint: String
  let applies: @Sendable (AnimatedNode) -> Bool

  static let all: [IdleProperty] =
    [
      IdleProperty(property: .fontDesign, reason: "which has a 'font'", hint: "it is for the built-in face") {
        $0.has(.font)
      },
      IdleProperty(property: .language, reason: "which has no spans", hint: #"give it "spans" with a "syntax""#) {
        !$0.has(.spans)
      },
      IdleProperty(property: .spacing, reason: "which is no stack", hint: #"add "stack": "horizontal""#) {
        !$0.has(.stack)
      },
      IdleProperty(property: .cornerRadius, reason: "which has no background", hint: #"give it a "background""#) {
        $0.kind == .group && !$0.has(.background)
      },
      IdleProperty(property: .label, reason: "whose label is hidden", hint: #"add "showLabel": true"#) {
        !$0.has(.showLabel)
      },
      IdleProperty(property: .dashPhase, reason: "which has no dashes", hint: #"add "dash": [6, 4]"#) {
        !$0.has(.dash)
      },
      IdleProperty(property: .arrowSize, reason: "which has no arrowhead", hint: #"add "arrowhead": "end""#) {
        !$0.has(.arrowhead)
      },
      IdleProperty(property: .trimOffset, reason: "which is not trimmed", hint: #"add "trimEnd": 0.25"#) {
        !$0.has(.trimStart) && !$0.has(.trimEnd)
      },
    ]
    + [Property.weight, .italic].map { property in
      IdleProperty(property: property, reason: "whose 'font' is a file", hint: "name the font's family instead") {
        $0.initialValue(of: .font)?.font?.isFile == true
      }
    }
    + [Property.caretColor, .caretOpacity].map { property in
      IdleProperty(property: property, reason: "which has no caret", hint: #"add "caret": "bar""#) { !$0.has(.caret) }
    }
    + [Property.maskChannel, .maskInverted].map { property in
      IdleProperty(property: property, reason: "which has no mask", hint: "put it on the node that names the mask") {
        !$0.has(.mask)
      }
    }
    + [Property.lineWidth, .lineCap, .lineJoin, .dash, .arrowhead].map { property in
      IdleProperty(property: property, reason: "which has no stroke", hint: #"give it a "stroke""#) {
        $0.kind.has(.stroke) && !$0.has(.stroke)
      }
    }
}

extension PropertyMotion {
  /// What follows the property's name in a message, if it is not back at its first value at `end`.
  fileprivate func failureToReturn(by end: Double) -> String? {
    let first = signals.map { $0.value(at: 0) }
    let last = signals.map { $0.value(at: end) }
    let returns = first.elementsEqual(last) { first, last in
      abs(property == .rotation ? (last - first).remainder(dividingBy: 360) : last - first) < Timeline.cycleTolerance
    }
    guard !returns else { return nil }
    guard case .numbers = encoding else { return " does not end as it starts" }

    func text(_ numbers: [Double]) -> String {
      let parts = numbers.map { $0.rounded(decimals: 3).plain }
      return Set(parts).count == 1 ? parts[0] : "[\(parts.joined(separator: ", "))]"
    }
    return " starts at \(text(first)) and ends at \(text(last))"
  }
}
