import WhorlComposition
import WhorlKeyframes
import WhorlKeying
import WhorlLottie
import WhorlSVG
import WhorlSupport

extension Compilation {
  /// A file for each format and each appearance that the options ask for.
  package mutating func outputs(_ formats: [OutputFormat], log: inout DiagnosticLog) throws(Diagnostic) -> [OutputFile]
  {
    try drafts(formats, log: &log).map(OutputFile.init(validating:))
  }

  /// One validated file.
  package mutating func bytes(
    _ format: OutputFormat, _ appearance: Appearance?, log: inout DiagnosticLog
  ) throws(Diagnostic) -> [UInt8] {
    try OutputFile(validating: draft(format, appearance, infix: "", log: &log)).bytes
  }

  mutating func drafts(_ formats: [OutputFormat], log: inout DiagnosticLog) throws(Diagnostic) -> [Draft] {
    var drafts: [Draft] = []
    for format in formats {
      for (appearance, infix) in options.variants {
        drafts.append(try draft(format, appearance, infix: infix, log: &log))
      }
    }
    return drafts
  }

  /// Without an appearance, SVG holds both and the other formats are light.
  private mutating func draft(
    _ format: OutputFormat, _ appearance: Appearance?, infix: String, log: inout DiagnosticLog
  ) throws(Diagnostic) -> Draft {
    var settings: ExportSettings = options.settings
    settings.keying.appearance = format == .svg ? appearance : appearance ?? .light
    settings.keying.frozenAt = frozenAt
    var warnings: [Diagnostic] = []
    let bytes: [UInt8]
    do {
      bytes = try printed(as: format, settings: settings, warnings: &warnings)
    } catch {
      throw error.inFile(label)
    }
    log.add(warnings, inFile: label)
    return Draft(format: format, infix: infix, bytes: bytes, label: label)
  }

  private mutating func printed(
    as format: OutputFormat, settings: ExportSettings, warnings: inout [Diagnostic]
  ) throws(Diagnostic) -> [UInt8] {
    switch format {
    case .svg:
      try SVGExport.bytes(of: composition, reducedMotion: reducedMotion(), settings: settings, warnings: &warnings)
    case .keyframes: try KeyframesExport.bytes(of: composition, settings: settings, warnings: &warnings)
    case .lottie: try LottieExport.bytes(of: composition, settings: settings, warnings: &warnings)
    case .dotlottie: try DotLottieExport.bytes(of: composition, settings: settings, warnings: &warnings)
    }
  }
}
