import WhorlComposition
import WhorlSyntax

/// Checks and reads keyframe JSON, as docs/keyframes.md describes it.
package enum KeyframeFile {
  static let format: String = "whorl.keyframes"

  /// Whether it claims to be one, of any version.
  package static func isKeyframeFile(_ json: JSON) -> Bool { json["format"]?.string == format }

  /// The motion that the file's keys describe, exactly. It throws the first of the file's problems.
  package static func composition(from json: JSON) throws(Diagnostic) -> Composition {
    let reader: Reader = Reader(keepsMotion: true)
    let composition: Composition = reader.composition(json)
    if let problem: Diagnostic = reader.problems.first { throw problem }
    return composition
  }

  /// Each broken rule, up to 50 of them; empty for a valid file.
  package static func check(_ bytes: [UInt8]) -> [Diagnostic] {
    let reader: Reader = Reader(keepsMotion: false)
    do { _ = reader.composition(try JSON(utf8: bytes, dialect: .strict)) } catch { return [error] }
    return reader.problems
  }
}
