import WhorlComposition
import WhorlKeying
import WhorlSupport

/// Writes dotLottie: a zip of a manifest and one Lottie.
package enum DotLottieWriter {
  private static let animationID: String = "animation"

  package static func write(_ composition: Composition, settings: ExportSettings) throws(Diagnostic) -> WrittenFile {
    let lottie = try LottieWriter.write(composition, settings: settings)
    let loops = composition.metadata.loop == .forever && settings.keying.frozenAt == nil

    var manifest = JSONWriter(pretty: settings.isPretty)
    let layout: DotLottieLayout
    switch settings.dotLottieVersion {
    case .v1:
      layout = .version1
      manifest.object { addVersion1(loops: loops, to: &$0) }
    case .v2:
      layout = .version2
      manifest.object { addVersion2(title: composition.metadata.title, loops: loops, to: &$0) }
    }

    // lottie-android plays whichever JSON entry comes last.
    let entries = [("manifest.json", manifest.bytes), (layout.entryName(ofAnimation: animationID), lottie.bytes)]
    return WrittenFile(bytes: ZipArchive.write(entries: entries), losses: lottie.losses)
  }

  /// The first readers on iOS refuse a manifest that lacks any of these members.
  private static func addVersion1(loops: Bool, to json: inout JSONWriter) {
    json.member("version", "1.0")
    json.member("generator", "Whorl")
    json.member("author", "")
    json.array("animations") { json in
      json.object { json in
        json.member("id", animationID)
        json.key("loop")
        json.bool(loops)
        json.member("speed", 1)
        json.member("themeColor", "#ffffff")
      }
    }
  }

  private static func addVersion2(title: String?, loops: Bool, to json: inout JSONWriter) {
    json.member("version", "2")
    json.member("generator", "Whorl")
    json.array("animations") { json in
      json.object { json in
        json.member("id", animationID)
        if let title { json.member("name", title) }
        // Version 2 dropped this field, but lottie-ios still reads it and plays once without it.
        if loops {
          json.key("loop")
          json.bool(true)
        }
      }
    }
  }
}
