import WhorlSupport

/// A file as a back end printed it.
struct Draft {
  let format: OutputFormat
  let infix: String
  let bytes: [UInt8]
  /// What messages call the input.
  let label: String
}

/// A validated file, not yet written.
package struct OutputFile: Sendable {
  package let format: OutputFormat
  /// `.light` or `.dark` where there is a file for each, and otherwise empty.
  package let infix: String
  package let bytes: [UInt8]

  init(validating draft: Draft) throws(Diagnostic) {
    (format, infix, bytes) = (draft.format, draft.infix, draft.bytes)
    // The back end has already warned of what a player lacks, and by the node's id.
    guard let fault: Diagnostic = format.check(bytes, isOwn: true).first(where: { $0.severity == .error }) else {
      return
    }
    throw Diagnostic.error(
      "the \(format.rawValue) output failed validation: \(fault.message)",
      hint: "this is a fault in Whorl: please report it with the scene"
    ).inFile(draft.label)
  }

  package func path(stem: String) -> String { stem + infix + format.ending }
}
