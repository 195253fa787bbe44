import WhorlGeometry
import WhorlSupport

/// What one run of a user's program reports: every layer that it ever drew, and every change of their numbers.
///
/// The program works out where things are going. How they get there is left to Whorl's own motion.
package struct Recording: Hashable, Codable, Sendable {
  /// How the canvas got its size.
  package enum Sizing: Hashable, Codable, Sendable {
    /// The request gave the size, or the view fills the screen.
    case screen
    /// The view states its size with a `frame(width:height:)` that no geometry effect moves.
    case stated
    /// The view's content happens to have a fixed size.
    case fitted
  }

  package var size: Point = .zero
  package var sizing: Sizing = .screen
  /// The first is the root. The others are reached through `children`.
  package var layers: [RecordedLayer] = []
  /// What fills the canvas behind the layers, however far that grows.
  package var backdrop: RecordedPaint?
  package var tracks: [Track] = []
  package var pathTracks: [PathTrack] = []
  /// Each animation as Swift spells it, which `Animation(parsing:)` reads.
  package var animations: [String] = []
  /// Whether a timer, a task or a view that is drawn frame by frame was still at work at the horizon. If not, the
  /// tracks tell all that will ever happen.
  package var isCutShort: Bool = false
  /// Whether the other appearance may look different.
  package var dependsOnAppearance: Bool = false
  /// What the request lacked, in the order of first use.
  package var missingAssets: [MissingAsset] = []
  /// If one of them is an error, the rest of the recording is not to be used.
  package var remarks: [Remark] = []

  package init() {}

  package subscript(id: Track.ID) -> Track { tracks[id.index] }
}

/// A line of the user's source.
package struct SourceLine: Hashable, Codable, Sendable {
  package var file: String
  package var line: Int
  package var column: Int

  package init(file: String, line: Int, column: Int) {
    self.file = file
    self.line = line
    self.column = column
  }
}

package struct MissingAsset: Hashable, Codable, Sendable {
  package var asset: Asset
  package var source: SourceLine?

  package init(_ asset: Asset, at source: SourceLine?) {
    self.asset = asset
    self.source = source
  }
}

/// A diagnostic on its way from the program to Whorl.
package struct Remark: Hashable, Codable, Sendable {
  private let severity: String
  private let message: String
  private let hint: String?
  private let source: SourceLine?

  package init(_ diagnostic: Diagnostic, at source: SourceLine? = nil) {
    severity = diagnostic.severity.rawValue
    message = diagnostic.message
    hint = diagnostic.hint
    self.source = source
  }

  package var diagnostic: Diagnostic {
    let diagnostic = Diagnostic(Diagnostic.Severity(rawValue: severity) ?? .error, message, hint: hint)
    guard let source else { return diagnostic }
    return diagnostic.placed(at: SourceLocation(line: source.line, column: source.column)).inFile(source.file)
  }
}
