import WhorlComposition

/// What a back end is asked for. Each takes the settings that concern it.
package struct ExportSettings: Sendable {
  package var keying: KeyingOptions = KeyingOptions()
  /// Indents the file.
  package var isPretty: Bool = false
  /// Keyframe JSON: straight segments only.
  package var isLinear: Bool = false
  /// SVG: a click plays the next marker.
  package var isInteractive: Bool = false
  /// SVG: what ids and classes start with. By default it is derived from the file's content.
  package var idPrefix: String?

  package init() {}
}
