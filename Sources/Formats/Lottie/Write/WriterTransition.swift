import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Use `LottieWriter`.
package enum LottieExport {
  package static func bytes(of composition: Composition, settings: ExportSettings, warnings: inout [Diagnostic])
    throws(Diagnostic) -> [UInt8]
  {
    try LottieWriter.write(composition, settings: settings).bytes(addingTo: &warnings)
  }
}

/// Use `DotLottieWriter`.
package enum DotLottieExport {
  package static func bytes(of composition: Composition, settings: ExportSettings, warnings: inout [Diagnostic])
    throws(Diagnostic) -> [UInt8]
  {
    try DotLottieWriter.write(composition, settings: settings).bytes(addingTo: &warnings)
  }
}
