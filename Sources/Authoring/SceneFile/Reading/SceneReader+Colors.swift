import WhorlGeometry
import WhorlScene
import WhorlSupport

extension SceneReader {
  static let mostStops: Int = 32
  static let gradientLimit: Int = 2000

  func color(_ written: Field, depth: Int = 0) throws(Diagnostic) -> SceneColor {
    let field: Field = try expanded(written)
    guard field.json.members != nil && depth < 4 else {
      guard field.json.string != nil else { throw field.mismatch("a colour", hint: ColorText.examples) }
      return try parsed(field, resources.color)
    }
    let fields: Fields = try field.object("a colour", keys: ["light", "dark", "linear", "radial", "start", "end"])
    if fields["light"] != nil || fields["dark"] != nil {
      _ = try field.object("a colour for each appearance", keys: ["light", "dark"])
      return SceneColor(
        light: try color(fields.required("light"), depth: depth + 1).light,
        dark: try color(fields.required("dark"), depth: depth + 1).dark)
    }
    let isRadial: Bool = fields["radial"] != nil
    let key: String = isRadial ? "radial" : "linear"
    _ = try field.object("a \(key) gradient", keys: [key, "start", "end"])
    let list: Field = try expanded(fields.required(key))
    gradientCount += 1
    guard gradientCount <= SceneReader.gradientLimit else {
      throw written.error(
        "after repeat, there are more than the limit of \(SceneReader.gradientLimit) gradients", hint: "repeat less")
    }
    let stops: [SceneColor] = try list.list().map { stop throws(Diagnostic) in try color(stop, depth: depth + 1) }
    guard (2...SceneReader.mostStops).contains(stops.count),
      stops.allSatisfy({ $0.light.kind == .solid && $0.dark.kind == .solid })
    else {
      throw list.error(
        "a gradient takes 2 to \(SceneReader.mostStops) plain colours", hint: "write [\".cyan\", \".blue\"]")
    }
    var (start, end): (Point, Point) = isRadial ? (Point(0.5, 0.5), Point(1, 0.5)) : (Point(0.5, 0), Point(0.5, 1))
    if let field: Field = fields["start"] { start = try unitPoint(field, "start") }
    if let field: Field = fields["end"] { end = try unitPoint(field, "end") }
    guard start != end else {
      throw field.error("this gradient starts where it ends", hint: "move \"start\" or \"end\"")
    }
    func style(_ colors: [Color]) -> SceneColor.Style {
      SceneColor.Style(isRadial ? .radial : .linear, stops: colors, start: start, end: end)
    }
    return SceneColor(light: style(stops.map { $0.light.stops[0] }), dark: style(stops.map { $0.dark.stops[0] }))
  }
}

/// Colours as CSS and SwiftUI spell them. Any of them may be followed by `.opacity(…)`.
enum ColorText {
  static let examples: String = "colours look like \"#32ADE6\", \"tomato\", \".cyan\" or \".gray.opacity(0.25)\""

  static func color(_ text: String) throws(Diagnostic) -> SceneColor {
    var (bytes, opacity): (ArraySlice<UInt8>, Double) = (Array(text.utf8)[...], 1)
    while bytes.last == UInt8(ascii: ")"), let open: Int = bytes.lastIndex(of: UInt8(ascii: "(")),
      bytes[..<open].suffix(8).elementsEqual(".opacity".utf8)
    {
      var scanner: NumberScanner = NumberScanner(String(decoding: bytes[(open + 1)...].dropLast(), as: UTF8.self))
      guard let factor: Double = scanner.number(), (0...1).contains(factor), scanner.peekPastSeparators() == nil else {
        throw .error(
          "an opacity is a number from 0 to 1", at: SourceLocation(line: 1, column: open + 2), hint: examples)
      }
      (bytes, opacity) = (bytes[..<(open - 8)], opacity * factor)
    }
    if bytes.starts(with: "Color.".utf8) { bytes = bytes.dropFirst(5) }
    let isSystem: Bool = bytes.first == UInt8(ascii: ".")
    let name: String = String(decoding: bytes.dropFirst(isSystem ? 1 : 0), as: UTF8.self)
    if name == "none" { return .clear }
    guard let color: SceneColor = isSystem ? SceneColor.system[name] : Color(css: name).map({ SceneColor($0) }) else {
      let spelled: String = (isSystem ? "." : "") + name
      let known: [String] = SceneColor.system.keys.map { "." + $0 } + Color.cssNames.keys
      let hint: String = Suggestion.nearest(to: spelled, among: known).map { "did you mean '\($0)'?" } ?? examples
      throw .error("unknown colour \(spelled.quoted)", hint: hint)
    }
    return opacity == 1 ? color : color.opacity(opacity)
  }
}
