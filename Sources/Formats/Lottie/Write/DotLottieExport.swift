import WhorlComposition
import WhorlKeying
import WhorlSupport

/// dotLottie, version 2: a zip of a manifest and one Lottie.
package enum DotLottieExport {
  private static let id: String = "animation"

  package static func bytes(
    of composition: Composition, settings: ExportSettings, warnings: inout [Diagnostic]
  ) throws(Diagnostic) -> [UInt8] {
    let animation: [UInt8] = try LottieExport.bytes(of: composition, settings: settings, warnings: &warnings)
    var manifest: JSONWriter = JSONWriter(pretty: settings.isPretty)
    manifest.object { json in
      json.member("version", "2")
      json.member("generator", "Whorl")
      json.array("animations") { json in
        json.object { json in
          json.member("id", id)
          if let title: String = composition.metadata.title { json.member("name", title) }
          // Version 2 dropped this field, but lottie-ios still reads it and plays once without it.
          if composition.metadata.loop == .forever && settings.keying.frozenAt == nil {
            json.key("loop")
            json.bool(true)
          }
        }
      }
    }
    // lottie-android plays whichever JSON entry comes last.
    return ZipArchive.write(entries: [("manifest.json", manifest.bytes), ("a/\(id).json", animation)])
  }
}
