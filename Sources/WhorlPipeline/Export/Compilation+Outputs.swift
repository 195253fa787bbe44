import WhorlComposition
import WhorlExport
import WhorlSyntax

/// A validated file, not yet written.
package struct OutputFile: Sendable {
  package let format: OutputFormat
  /// `.light` or `.dark` where there is a file for each, and otherwise empty.
  package let infix: String
  package let bytes: [UInt8]

  package func path(stem: String) -> String { stem + infix + format.ending }
}

extension Compilation {
  /// A file for each format and each appearance that the options ask for.
  package mutating func outputs(_ formats: [OutputFormat], log: inout DiagnosticLog) throws(Diagnostic) -> [OutputFile]
  {
    var files: [OutputFile] = []
    for format in formats {
      for (appearance, infix) in options.variants {
        files.append(OutputFile(format: format, infix: infix, bytes: try bytes(format, appearance, log: &log)))
      }
    }
    return files
  }

  /// One validated file. Without an appearance, SVG holds both and the other formats are light.
  package mutating func bytes(
    _ format: OutputFormat, _ appearance: Appearance?, log: inout DiagnosticLog
  ) throws(Diagnostic) -> [UInt8] {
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
    // The back end has already warned of what a player lacks, and by the node's id.
    if let fault: Diagnostic = format.check(bytes, isOwn: true).first(where: { $0.severity == .error }) {
      throw Diagnostic.error(
        "the \(format.rawValue) output failed validation: \(fault.message)",
        hint: "this is a fault in Whorl: please report it with the scene"
      ).inFile(label)
    }
    return bytes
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
