import WhorlSupport

/// The style sheet of a written file: one class for each distinct declaration, under a media query.
struct MediaStyleSheet {
  enum Medium: String, CaseIterable {
    case dark = "prefers-color-scheme:dark"
    case reducedMotion = "prefers-reduced-motion"
  }

  private struct Rule: Hashable {
    let medium: Medium
    let declaration: String
  }

  private static let usualRuleCount: Int = 6

  /// In the order in which they were first asked for.
  private var rules: [(rule: Rule, className: String)] = []
  private var classNames: [Rule: String] = .init(minimumCapacity: usualRuleCount)

  var isEmpty: Bool { rules.isEmpty }

  /// The class that has this declaration. `newName` is called if there is none yet.
  mutating func className(for declaration: String, when medium: Medium, newName: () -> String) -> String {
    let rule = Rule(medium: medium, declaration: declaration)
    if let known = classNames[rule] { return known }

    let name = newName()
    classNames[rule] = name
    rules.append((rule, name))
    return name
  }

  func text(isPretty: Bool) -> String {
    .built { text in
      for medium in Medium.allCases where rules.contains(where: { $0.rule.medium == medium }) {
        text.add(isPretty ? "\n    @media (" : "@media(")
        text.add(medium.rawValue)
        text.add(isPretty ? ") {" : "){")
        for (rule, className) in rules where rule.medium == medium {
          text.add(isPretty ? "\n      ." : ".")
          text.add(className)
          text.add(isPretty ? " { " : "{")
          text.add(rule.declaration)
          text.add(isPretty ? " }" : "}")
        }
        text.add(isPretty ? "\n    }" : "}")
      }
      if isPretty { text.add("\n  ") }
    }
  }
}
