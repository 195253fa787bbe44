import WhorlComposition
import WhorlSupport

/// Reads and checks keyframe JSON, as docs/keyframes.md describes it.
package enum KeyframeFile {
  /// The motion that the file's keys describe, exactly. It throws the first of the file's problems.
  package static func composition(from json: JSON) throws(Diagnostic) -> Composition {
    let reader = KeyframesReader(purpose: .read)
    let composition = reader.composition(json)
    if let problem = reader.values.problems.first { throw problem }
    return composition
  }
}
