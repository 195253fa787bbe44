/// SwiftUI's font weights, from the lightest to the heaviest.
package enum FontWeight: String, CaseIterable, Sendable {
  case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black

  private static let cssStep: Int = 100

  /// The nearest weight to one of CSS, where 400 is regular and 700 is bold.
  package init(css number: Int) {
    let within = min(max(number, Self.ultraLight.css), Self.black.css)
    self = Self.allCases[(within - Self.cssStep / 2) / Self.cssStep]
  }

  /// The weight as CSS and OpenType count it, from 100 to 900.
  package var css: Int { Self.cssStep * (1 + Self.allCases.prefix { $0 != self }.count) }
}
