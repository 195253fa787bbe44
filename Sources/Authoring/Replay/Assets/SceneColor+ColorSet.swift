import WhorlGeometry
import WhorlScene
import WhorlSupport

extension SceneColor {
  /// Reads the `Contents.json` of a colour set in Xcode's asset catalogue.
  init(colorSet json: JSON) throws(Diagnostic) {
    let entries = (json["colors"]?.array ?? []).filter { $0["color"] != nil }
    func entry(for appearances: [String]) -> SceneColor? {
      let found = entries.first { ($0["appearances"]?.array ?? []).compactMap { $0["value"]?.string } == appearances }
      return found?["color"].flatMap(SceneColor.init(catalogued:))
    }

    guard let light = entry(for: ["light"]) ?? entry(for: []) else {
      throw .error("this colour set has no colour that can be read", hint: "give it sRGB components in Xcode")
    }
    self.init(light: light.light, dark: (entry(for: ["dark"]) ?? entry(for: []) ?? light).dark)
  }

  /// One entry's colour, which has components or names a colour of the system.
  private init?(catalogued json: JSON) {
    if let reference = json["reference"]?.string {
      let name = reference.hasSuffix("Color") ? String(reference.dropLast("Color".count)) : reference
      guard let color = Self.uiKit(named: name) ?? Self.uiKit(named: reference) else { return nil }
      self = color
      return
    }

    let components = json["components"]
    func channel(_ name: String) -> Double? { (components?[name] ?? components?["white"]).flatMap(Self.fraction) }
    guard let red = channel("red"), let green = channel("green"), let blue = channel("blue") else { return nil }

    let space: ColorSpace =
      switch json["color-space"]?.string {
      case "display-p3": .displayP3
      case "extended-linear-srgb": .linearSRGB
      default: .sRGB
      }
    let alpha = components?["alpha"]?.plainText.flatMap(Double.init) ?? 1
    self.init(Color(SIMD3(red, green, blue), in: space, alpha: alpha.isFinite ? min(max(alpha, 0), 1) : 1))
  }

  /// Xcode writes a channel as a fraction with a point, or as a level up to 255 in decimal or in hexadecimal.
  private static func fraction(_ json: JSON) -> Double? {
    guard let text = json.string else { return json.number }
    guard let number = Double(text), number.isFinite else { return nil }
    return text.contains(".") ? number : number / 255
  }
}
