import WhorlSupport

extension KeyframeFile {
  /// An error for each broken rule, up to a limit. Then, if it `findsMisspellings`, a warning for each unknown key that
  /// resembles a known one. The rules are the reader's, so a file that passes can be read.
  package static func check(_ bytes: [UInt8], findsMisspellings: Bool = true) -> [Diagnostic] {
    let reader = KeyframesReader(purpose: .check(findsMisspellings: findsMisspellings))
    do {
      _ = reader.composition(try JSON(utf8: bytes, dialect: .strict))
    } catch {
      return [error]
    }
    return reader.values.problems + reader.values.misspellings
  }
}
