import WhorlComposition
import WhorlKeying
import WhorlSupport

extension Compilation {
  /// A validated file for each format and each appearance that the options ask for.
  package mutating func outputs(
    _ formats: [FileFormat], log: inout DiagnosticLog
  ) throws(Diagnostic) -> [OutputFile] {
    try drafts(formats, log: &log).map(OutputFile.init(validating:))
  }

  /// The files of `outputs`, not yet validated.
  mutating func drafts(_ formats: [FileFormat], log: inout DiagnosticLog) throws(Diagnostic) -> [Draft] {
    for format in formats.dropFirst() {
      do { try format.check?(composition, commonSettings) } catch { throw error.inFile(label) }
    }

    var drafts: [Draft] = []
    for format in formats {
      for variant in options.variants {
        let bytes = try write(format, in: variant.appearance, log: &log)
        drafts.append(Draft(format: format, infix: variant.infix, bytes: bytes, label: label))
      }
    }
    return drafts
  }

  /// What holds for every format and appearance.
  private var commonSettings: ExportSettings {
    var settings = options.settings
    settings.keying.frozenAt = frozenAt
    settings.progress = progress
    return settings
  }

  /// Without an appearance, a format that can hold both does, and any other is light.
  private mutating func write(
    _ format: FileFormat, in appearance: Appearance?, log: inout DiagnosticLog
  ) throws(Diagnostic) -> [UInt8] {
    var settings = commonSettings
    settings.keying.appearance = appearance
    if !format.traits.contains(.bothAppearances) { settings.keying = settings.keying.withOneAppearance }

    do throws(Diagnostic) {
      let reducedMotion = format.traits.contains(.reducedMotion) ? try reducedMotion() : .keep
      let file = try format.write(composition, reducedMotion, settings)
      log.add(file.losses.map(\.warning), inFile: label)
      if let note = composition.legibilityNote(for: settings.keying.appearance, isRecording: isRecording) {
        log.add(note.inFile(label))
      }
      return file.bytes
    } catch {
      throw error.inFile(label)
    }
  }
}
