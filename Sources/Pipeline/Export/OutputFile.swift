import WhorlSupport

/// A file as a format's writer made it, before validation.
struct Draft {
  let format: FileFormat
  let infix: String
  let bytes: [UInt8]
  /// What messages call the input.
  let label: String
}

/// A validated file that is not yet on the disk.
package struct OutputFile: Sendable {
  package let format: FileFormat
  /// `.light` or `.dark` where there is a file for each appearance, and otherwise empty.
  package let infix: String
  package let bytes: [UInt8]

  /// Only errors count here. The writer has already warned of what a player lacks, and could name the node.
  init(validating draft: Draft) throws(Diagnostic) {
    if let fault = draft.format.validate(draft.bytes, .whorl).first(where: { $0.severity == .error }) {
      if fault.isAboutNesting {
        throw Diagnostic.error(
          "the drawing has too many groups inside each other for \(draft.format.wording.title): \(fault.message)",
          hint: "flatten some of its groups, parents or effects"
        ).inFile(draft.label)
      }
      throw Diagnostic.error(
        "the \(draft.format.name) output failed validation: \(fault.message)",
        hint: "this is a fault in Whorl: please report it with the scene"
      ).inFile(draft.label)
    }

    format = draft.format
    infix = draft.infix
    bytes = draft.bytes
  }

  /// The file's path, given that path without the infix and the ending.
  package func path(stem: String) -> String { stem + infix + format.ending }
}
