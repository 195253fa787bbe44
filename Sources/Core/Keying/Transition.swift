import WhorlComposition
import WhorlSupport

/// Use `KeyingPlan`.
package typealias Capabilities = KeyingPlan

extension Track {
  /// Use `pixelsPerUnit`.
  package var lever: Double? { pixelsPerUnit }
}

extension Composition {
  /// Use `keyed(for:options:)` and its `losses`.
  package func keyed(for plan: KeyingPlan, options: KeyingOptions, warnings: inout [Diagnostic]) throws(Diagnostic)
    -> KeyedComposition
  {
    let keyed = try keyed(for: plan, options: options)
    warnings += keyed.losses.map(\.warning)
    return keyed
  }
}

extension WrittenFile {
  package func bytes(addingTo warnings: inout [Diagnostic]) -> [UInt8] {
    warnings += losses.map(\.warning)
    return bytes
  }
}
