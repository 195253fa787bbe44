import WhorlComposition
import WhorlSupport

/// Checks and reads keyframe JSON, as docs/keyframes.md describes it.
package enum KeyframeFile {
  static let format: String = "whorl.keyframes"

  /// The motion that the file's keys describe, exactly. It throws the first of the file's problems.
  package static func composition(from json: JSON) throws(Diagnostic) -> Composition {
    let reader: Reader = Reader(keepsMotion: true)
    let composition: Composition = reader.composition(json)
    if let problem: Diagnostic = reader.problems.first { throw problem }
    return composition
  }

  /// Each broken rule, up to 50 of them; empty for a valid file. If it `findsSlips`, a warning follows for each
  /// unknown key that resembles a known one.
  package static func check(_ bytes: [UInt8], findsSlips: Bool = true) -> [Diagnostic] {
    let reader: Reader = Reader(keepsMotion: false, findsSlips: findsSlips)
    do { _ = reader.composition(try JSON(utf8: bytes, dialect: .strict)) } catch { return [error] }
    return reader.problems + reader.slips
  }
}
