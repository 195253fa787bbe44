import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Keyframe JSON, version 1, as docs/keyframes.md describes it.
package enum KeyframesExport {
  package static func capabilities(for settings: ExportSettings) -> Capabilities {
    var capabilities: Capabilities = Capabilities(opacity: .nested, trim: .whole, timeUnit: .seconds(1))
    (capabilities.hasByteColors, capabilities.hasEasing) = (false, !settings.isLinear)
    return capabilities
  }

  /// The format has one appearance, so asking for both gives the light one.
  package static func bytes(
    of composition: Composition, settings: ExportSettings, warnings: inout [Diagnostic]
  ) throws(Diagnostic) -> [UInt8] {
    let capabilities: Capabilities = capabilities(for: settings)
    var options: KeyingOptions = settings.keying
    options.appearance = options.appearance ?? .light
    let keyed: KeyedComposition = try composition.keyed(for: capabilities, options: options, warnings: &warnings)
    var json: JSONWriter = JSONWriter(pretty: settings.isPretty)
    json.object { KeyframesPrinter(file: keyed).root(&$0) }
    return json.bytes + [0x0A]
  }
}
