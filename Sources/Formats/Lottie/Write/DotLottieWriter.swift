import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Writes dotLottie, version 2: a zip of a manifest and one Lottie.
package enum DotLottieWriter {
  private static let animationID: String = "animation"

  package static func write(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) -> WrittenFile {
    let lottie = try LottieWriter.write(composition, settings: settings)
    let manifest = manifest(for: composition.metadata, settings: settings)

    // lottie-android plays whichever JSON entry comes last.
    let archive = ZipArchive.write(entries: [("manifest.json", manifest), ("a/\(animationID).json", lottie.bytes)])
    return WrittenFile(bytes: archive, losses: lottie.losses)
  }

  private static func manifest(for metadata: Metadata, settings: ExportSettings) -> [UInt8] {
    var json = JSONWriter(pretty: settings.isPretty)
    json.object { json in
      json.member("version", "2")
      json.member("generator", "Whorl")
      json.array("animations") { json in
        json.object { json in
          json.member("id", animationID)
          if let title = metadata.title { json.member("name", title) }
          // Version 2 dropped this field, but lottie-ios still reads it and plays once without it.
          if metadata.loop == .forever && settings.keying.frozenAt == nil {
            json.key("loop")
            json.bool(true)
          }
        }
      }
    }
    return json.bytes
  }
}
