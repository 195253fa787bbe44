import Foundation
import WhorlGeometry
import WhorlScene
import WhorlSceneFile
import WhorlSupport

/// How the page lets one parameter be changed.
struct Control {
  private enum Kind {
    case choice
    case toggle
    case slider(Slider)
    case color
    case text
  }

  private static let highestLevel: Double = 255

  private let parameter: Parameter
  private let value: JSON
  private let kind: Kind

  /// - Parameters:
  ///   - value: What the control starts at.
  ///   - accepts: Tells whether the scene compiles with this number for the parameter.
  init(for parameter: Parameter, value: JSON, accepts: (Double) -> Bool) {
    self.parameter = parameter
    self.value = value

    if !parameter.choices.isEmpty {
      kind = .choice
    } else if parameter.defaultValue.bool != nil {
      kind = .toggle
    } else if let usual = parameter.defaultValue.number {
      kind = .slider(Slider(for: parameter, value: value.number ?? usual, accepts: accepts))
    } else if Self.swatch(of: parameter.defaultValue, isDark: false) != nil {
      kind = .color
    } else {
      kind = .text
    }
  }

  /// The colour that a value stands for as `#rrggbbaa`, or nil if it is none. A gradient gives its first colour.
  static func swatch(of value: JSON, isDark: Bool) -> String? {
    guard value.string != nil || value.members != nil,
      let sceneColor = try? SceneColor(option: value.asArgumentText),
      let color = (isDark ? sceneColor.dark : sceneColor.light).stops.first
    else { return nil }

    let levels = [color.red, color.green, color.blue, color.alpha].map { min(max($0, 0), 1) * highestLevel }
    return "#" + levels.map { String(format: "%02x", Int($0.rounded())) }.joined()
  }

  func write(to json: inout JSONWriter) {
    json.member("name", parameter.name)
    json.member("help", parameter.help ?? "")
    json.member("value", value.asArgumentText)

    switch kind {
    case .choice:
      json.member("kind", "choice")
      json.array("choices") { json in
        for choice in parameter.choices { json.string(choice.asArgumentText) }
      }
    case .toggle:
      json.member("kind", "switch")
    case .slider(let slider):
      json.member("kind", "slider")
      slider.write(to: &json)
    case .color:
      json.member("kind", "color")
    case .text:
      json.member("kind", "text")
    }
  }
}
