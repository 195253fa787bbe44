import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Use `KeyframesWriter.write` and `KeyframesWriter.keyed`.
package enum KeyframesExport {
  package static func capabilities(for settings: ExportSettings) -> KeyingPlan {
    KeyframesWriter.plan(isLinear: settings.isLinear)
  }

  package static func bytes(of composition: Composition, settings: ExportSettings, warnings: inout [Diagnostic])
    throws(Diagnostic) -> [UInt8]
  {
    try KeyframesWriter.write(composition, settings: settings).bytes(addingTo: &warnings)
  }
}
