import WhorlGeometry
import WhorlScene
import WhorlSupport

extension SceneColor {
  /// Whose names a name after a dot is looked up in. SwiftUI's `.red` is not UIKit's.
  enum Palette { case swiftUI, uiKit }

  static let spellingHint: String = "colours look like \"#32ADE6\", \"tomato\", \".cyan\" or \".gray.opacity(0.25)\""

  /// Reads a colour as CSS or Swift spells it.
  init(parsing text: String) throws(Diagnostic) {
    self = try ColorParser.color(in: text)
  }

  /// The colour that Swift writes as `.name`. A name that SwiftUI lacks is taken for UIKit's.
  init(member name: String, of palette: Palette) throws(Diagnostic) {
    if palette == .swiftUI, let color = Self.system[name] {
      self = color
    } else if let color = Self.uiKit(named: name) {
      self = color
    } else {
      guard name == "none" else { throw Self.unknown("." + name) }
      self = .clear
    }
  }

  /// The error for a name or a function that is no colour.
  static func unknown(_ spelling: String) -> Diagnostic {
    let knownNames = (Array(system.keys) + uiKitNames).map { "." + $0 } + Color.cssNames.keys
    let hint = Suggestion.nearest(to: spelling, among: knownNames).map { "did you mean '\($0)'?" }
    return .error("unknown colour \(spelling.quoted)", hint: hint ?? spellingHint)
  }
}
