import WhorlSyntax

extension Typeface {
  package init(fontFile bytes: [UInt8], name: String) throws(Diagnostic) {
    throw .error("cannot read the font \(name.quoted): font files are not supported")
  }
}
