import Foundation
import WhorlSupport

/// The names of font families.
package enum FontFamily {
  /// The names that stand for whichever family the system prefers.
  static let generic: [String] = ["sans-serif", "serif", "monospace", "system-ui"]

  /// The name of each installed family, by its key.
  private static let namesByKey: Result<[String: String], Diagnostic> = .init { () throws(Diagnostic) in
    let families = Set(try RankedFonts(for: FontRequest()).entries.flatMap(\.families))
    let names = families.isEmpty ? [] : generic + families.sorted()
    return Dictionary(names.map { (key(of: $0), $0) }) { first, _ in first }
  }

  /// The names in a list as CSS writes it, such as `"Fira Code", Menlo, monospace`.
  package static func names(inList list: String) -> [String] {
    let padding = CharacterSet.whitespacesAndNewlines.union(CharacterSet(charactersIn: #""'"#))
    return list.split(separator: ",").map { $0.trimmingCharacters(in: padding) }.filter { !$0.isEmpty }
  }

  /// Those of the families that are installed, each once and spelled as its fonts spell it.
  package static func installed(among families: [String]) throws(Diagnostic) -> [String] {
    let names = try namesByKey.get()
    var seen: Set<String> = []
    return families.compactMap { names[key(of: $0)] }.filter { seen.insert($0).inserted }
  }

  /// The installed family that a name may be a slip for.
  package static func nearest(to family: String) -> String? {
    (try? namesByKey.get()).flatMap { Suggestion.nearest(to: family, among: $0.values) }
  }

  /// Names that differ only in letter case or in spaces name one family, and have one key.
  static func key(of family: String) -> String {
    String(decoding: family.lowercased().utf8.filter { $0 != UInt8(ascii: " ") }, as: UTF8.self)
  }
}
