import WhorlGeometry
import WhorlScene
import WhorlSupport

extension SceneColor {
  static let spellingHint: String = "colours look like \"#32ADE6\", \"tomato\", \".cyan\" or \".gray.opacity(0.25)\""

  /// Reads a colour as CSS or SwiftUI spells it. Either may be followed by `.opacity(…)`, any number of times.
  init(parsing text: String) throws(Diagnostic) {
    var bytes = Array(text.utf8)[...]
    var opacity = 1.0
    while let factor = try Self.removeOpacity(from: &bytes) {
      opacity *= factor
    }

    if bytes.starts(with: "Color.".utf8) { bytes = bytes.dropFirst("Color".utf8.count) }
    let name = String(decoding: bytes, as: UTF8.self)
    if name == "none" || name == ".none" {
      self = .clear
    } else {
      let color = try Self.named(name)
      self = opacity == 1 ? color : color.opacity(opacity)
    }
  }

  /// Removes `.opacity(…)` from the end of the text and returns its number, or nil if the text ends otherwise.
  private static func removeOpacity(from bytes: inout ArraySlice<UInt8>) throws(Diagnostic) -> Double? {
    let method = ".opacity".utf8
    guard bytes.last == UInt8(ascii: ")"),
      let bracket = bytes.lastIndex(of: UInt8(ascii: "(")),
      bytes[..<bracket].suffix(method.count).elementsEqual(method)
    else { return nil }

    let argumentStart = bracket + 1
    var scanner = NumberScanner(String(decoding: bytes[argumentStart...].dropLast(), as: UTF8.self))
    guard let factor = scanner.number(), (0...1).contains(factor), scanner.peekPastSeparators() == nil else {
      throw .error(
        "an opacity is a number from 0 to 1", at: SourceLocation(line: 1, column: argumentStart + 1),
        hint: spellingHint)
    }

    bytes = bytes[..<bracket].dropLast(method.count)
    return factor
  }

  /// One of SwiftUI's colours if the name starts with a dot, and otherwise a colour of CSS.
  private static func named(_ name: String) throws(Diagnostic) -> SceneColor {
    if name.utf8.first == UInt8(ascii: ".") {
      if let color = system[String(name.unicodeScalars.dropFirst())] { return color }
    } else if let color = Color(css: name) {
      return SceneColor(color)
    }

    let knownNames = system.keys.map { "." + $0 } + Color.cssNames.keys
    let hint = Suggestion.nearest(to: name, among: knownNames).map { "did you mean '\($0)'?" }
    throw .error("unknown colour \(name.quoted)", hint: hint ?? spellingHint)
  }
}
