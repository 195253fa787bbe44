import WhorlComposition
import WhorlKeying
import WhorlSupport

/// All that the pipeline and the commands know about one kind of file. `StandardFormats.swift` lists Whorl's own.
package struct FileFormat: Sendable {
  package typealias Read = @Sendable ([UInt8], Surroundings) throws(Diagnostic) -> ReadFile
  package typealias Check = @Sendable (Composition, ExportSettings) throws(Diagnostic) -> Void
  package typealias Write = @Sendable (Composition, ReducedMotion, ExportSettings) throws(Diagnostic) -> WrittenFile
  package typealias Validate = @Sendable ([UInt8], Author) -> [Diagnostic]
  package typealias Compare = @Sendable ([UInt8], [UInt8]) -> Bool

  /// What `-f` and a table's `formats` column call the format, in lower case.
  package let name: String
  /// What follows the name in a file's name, in lower case.
  package let ending: String
  /// The ending of another format, which a file may have too if this format is asked for by name.
  package var borrowedEnding: String?
  package let wording: Wording
  package let signature: Signature
  package var traits: Traits = []
  /// What the format cannot hold, and what some of its players draw differently. The manual's table is made of these.
  package var lossKinds: [Loss.Kind] = []
  /// The players that the validator knows. It is empty for a format whose rules are the same for every reader.
  package var players: Players = []
  /// Reads a file as an input. It is nil for a format that Whorl only writes.
  package var read: Read?
  /// Refuses quickly what `write` would refuse at its start, so that no slow format is written for nothing before it.
  package var check: Check?
  package let write: Write
  /// Finds what is wrong with a file. Whorl writes no file in which it finds an error.
  package let validate: Validate
  /// Tells whether two files with different bytes hold the same. It is nil where only equal bytes will do.
  package var haveSameContents: Compare?
}

extension FileFormat {
  /// How a file of the format is recognised, whatever it is called.
  package enum Signature: Sendable {
    /// A test of the raw bytes, which is made before they are taken for text.
    case bytes(@Sendable ([UInt8]) -> Bool)
    /// Text that starts with `<`. Only one format can have this signature; another XML format needs `bytes`.
    case markup
    /// A JSON object that states its format in a member.
    case jsonMember(key: String, value: String)
    /// A JSON object that has the usual key or one of the others, and does not state that it is something else.
    case jsonKey(usual: String, others: [String])
  }

  /// What a format can hold, and which options it takes.
  package struct Traits: OptionSet, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) {
      self.rawValue = rawValue
    }

    /// One file holds the light and the dark appearance. Other formats are light unless dark is asked for.
    package static let bothAppearances: Traits = .init(rawValue: 1 << 0)
    /// A file also holds what viewers who ask for less motion get. Other writers are always given `.keep`.
    package static let reducedMotion: Traits = .init(rawValue: 1 << 1)
    /// A file is not text, so it is never sent to a terminal.
    package static let binary: Traits = .init(rawValue: 1 << 2)
    /// A scene can draw a file as artwork.
    package static let artwork: Traits = .init(rawValue: 1 << 3)
    /// The preview page plays this format. Exactly one format has this trait.
    package static let playsInPreview: Traits = .init(rawValue: 1 << 4)
    /// A web page can show a file as an image, so `--snippet` can point at it.
    package static let snippets: Traits = .init(rawValue: 1 << 5)
    /// The writer heeds `--linear`.
    package static let linear: Traits = .init(rawValue: 1 << 6)
    /// The writer heeds `--interactive`.
    package static let interactive: Traits = .init(rawValue: 1 << 7)
    /// The writer heeds `--id-prefix`.
    package static let idPrefix: Traits = .init(rawValue: 1 << 8)
    /// The format is slow to write, or only some scenes fit it, so the preview does not try it unasked.
    package static let onRequest: Traits = .init(rawValue: 1 << 9)
    /// The writer heeds `--fps`.
    package static let frameRate: Traits = .init(rawValue: 1 << 10)
    /// `whorl still` writes the format.
    package static let stills: Traits = .init(rawValue: 1 << 11)
    /// Other people's files come in any size, so as inputs they get a tolerance that follows their canvas.
    package static let relativeTolerance: Traits = .init(rawValue: 1 << 12)
  }

  /// What help and messages call a format. Most formats need only a title.
  package struct Wording: Sendable {
    /// The format in running text: "Write scenes as *keyframe JSON*".
    package let title: String
    /// The start of the help of an option that only this format takes: "*Keyframes*: write straight segments".
    package let heading: String
    /// What `validate` has found: "valid *keyframe file*".
    package let kind: String
    /// One file, with its article: "name *a keyframe file*".
    package let oneFile: String
    /// What the signature shows of a file that cannot be an input: "this is *an archive*, not a scene".
    package let recognizedAs: String
    /// The shell command that turns a file of this format into the file at a path, if one is known.
    package let conversion: @Sendable (_ path: String, _ pathForShell: String) -> String?

    package init(
      _ title: String, heading: String? = nil, kind: String? = nil, oneFile: String? = nil,
      recognizedAs: String? = nil, conversion: @escaping @Sendable (String, String) -> String? = { _, _ in nil }
    ) {
      self.title = title
      self.heading = heading ?? title
      self.kind = kind ?? title
      self.oneFile = oneFile ?? "a \(title) file"
      self.recognizedAs = recognizedAs ?? title
      self.conversion = conversion
    }
  }

  /// Who made a file. A validator may hold Whorl's own output to other rules than other people's files.
  package enum Author: Sendable { case whorl, anyone }
}

/// A format is identified by its name.
extension FileFormat: Hashable {
  package static func == (left: FileFormat, right: FileFormat) -> Bool { left.name == right.name }

  package func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
