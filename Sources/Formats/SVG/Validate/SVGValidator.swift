import WhorlSupport

/// Finds what makes a browser refuse an SVG file or silently drop part of it. Any thread may call it.
package enum SVGValidator {
  /// Checks anyone's SVG. An error is something that a browser drops, and a warning something risky.
  package static func check(_ bytes: [UInt8]) -> [Diagnostic] { findings(in: bytes, isOwn: false) }

  /// Checks Whorl's output: also its DTD, every number, and that it refers to nothing outside itself.
  package static func checkOwn(_ bytes: [UInt8]) -> [Diagnostic] { findings(in: bytes, isOwn: true) }

  private static func findings(in bytes: [UInt8], isOwn: Bool) -> [Diagnostic] {
    do {
      var checker = SVGChecker(isOwn: isOwn)
      return try checker.findings(in: XMLTree(XMLSource(bytes)))
    } catch {
      return [error.concerning(.browsers)]
    }
  }
}
