import WhorlSupport

/// Finds what makes a browser refuse an SVG file or silently drop part of it. Any thread may call it.
package enum SVGValidator {
  /// Checks anyone's SVG. An error is something that a browser drops, and a warning something risky.
  package static func check(_ bytes: [UInt8]) -> [Diagnostic] { run(bytes, isOwn: false) }

  /// Checks Whorl's output: also its DTD, every number, and that it refers to nothing outside itself.
  package static func checkOwn(_ bytes: [UInt8]) -> [Diagnostic] { run(bytes, isOwn: true) }

  private static func run(_ bytes: [UInt8], isOwn: Bool) -> [Diagnostic] {
    do {
      var inspection: Inspection = Inspection(tree: try XMLTree(bytes, dtd: isOwn ? outputDTD : nil), isOwn: isOwn)
      return inspection.run()
    } catch {
      return [error]
    }
  }
}
