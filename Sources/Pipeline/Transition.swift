import WhorlComposition
import WhorlSupport

package typealias OutputFormat = FileFormat

extension FileFormat {
  package static var dotlottie: FileFormat { .dotLottie }
}

extension Compilation {
  /// Use `outputs([format], log:)[0].bytes`.
  package mutating func bytes(
    _ format: FileFormat, _ appearance: Appearance?, log: inout DiagnosticLog
  ) throws(Diagnostic) -> [UInt8] {
    try outputs([format], log: &log)[0].bytes
  }
}
