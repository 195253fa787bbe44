import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Use `SVGWriter`.
package enum SVGExport {
  package static func bytes(
    of source: Composition, reducedMotion: ReducedMotion, settings: ExportSettings, warnings: inout [Diagnostic]
  ) throws(Diagnostic) -> [UInt8] {
    try SVGWriter.write(source, reducedMotion: reducedMotion, settings: settings).bytes(addingTo: &warnings)
  }
}
