import Synchronization
import WhorlComposition
import WhorlMotion
import WhorlSVG
import WhorlScene
import WhorlSupport
import WhorlSystem
import WhorlText

/// The files, colours and animations that scenes name, each read and parsed once. Any thread may use them.
package final class Resources: Sendable {
  private let fonts: FileCache<Typeface> = .init(sizeLimit: Typeface.fileSizeLimit)
  private let pictures: FileCache<Picture> = .init(sizeLimit: Artwork.fileSizeLimit)
  private let tables: FileCache<Table> = .init(sizeLimit: SceneSource.sizeLimit)
  private let documents: FileCache<TextDocument> = .init(sizeLimit: TextDocument.fileSizeLimit)
  private let motionFiles: FileCache<PlayableFile> = .init(sizeLimit: MotionReading.fileSizeLimit)
  /// The files that those name in turn.
  private let nearbyPaths: Mutex<Set<String>> = .init([])
  private let colors: TextCache<SceneColor> = .init()
  private let animations: TextCache<Animation> = .init()

  /// Nil lets a scene open any file.
  let permitted: PermittedFiles?
  /// Nil lets a scene play no file of motion.
  private let readMotion: MotionReading.Reader?

  package init(limitedTo permitted: PermittedFiles? = nil, readingMotionBy readMotion: MotionReading.Reader? = nil) {
    self.permitted = permitted
    self.readMotion = readMotion
  }

  /// Every file asked for so far, whether or not it could be read.
  package var paths: [String] { nearbyPaths.withLock { $0 }.union(namedPaths).sorted() }

  /// Those of `paths` that a scene names itself.
  package var namedPaths: [String] { fonts.paths + pictures.paths + tables.paths + documents.paths + motionFiles.paths }

  /// Whether there is an ordinary file at the path that may be opened.
  func hasFile(at path: String) -> Bool {
    permitted?.contains(path) != false && Files.kind(of: path) == .file
  }

  func font(at path: String) throws(Diagnostic) -> Typeface {
    try fonts.value(at: path, among: permitted) { bytes throws(Diagnostic) in
      try Typeface(fontFile: bytes, name: FilePath.name(of: path))
    }
  }

  func picture(at path: String, font: NamedFont?) throws(Diagnostic) -> Picture {
    try pictures.value(at: path, among: permitted, variant: font?.name ?? "") { bytes throws(Diagnostic) in
      guard Bitmap.Format(of: bytes) == nil else { return .image(try Bitmap(file: bytes)) }
      try Artwork.checkSize(ofFile: bytes)
      return .drawing(try Drawing(svg: bytes, font: font?.font))
    }
  }

  func motionFile(at path: String) throws(Diagnostic) -> PlayableFile {
    try motionFiles.value(at: path, among: permitted) { bytes throws(Diagnostic) in
      guard let reading = try readMotion?(bytes, path) else { throw .error("no format of motion can be read here") }
      nearbyPaths.withLock { $0.formUnion(reading.nearbyPaths) }

      let file = try reading.result.get()
      return PlayableFile(footage: Footage(file.composition), diagnostics: file.diagnostics)
    }
  }

  func table(at path: String) throws(Diagnostic) -> Table {
    try tables.value(at: path, among: permitted) { bytes throws(Diagnostic) in try Table(bytes: bytes, for: .data) }
  }

  func document(at path: String) throws(Diagnostic) -> TextDocument {
    try documents.value(at: path, among: permitted) { bytes throws(Diagnostic) in
      try TextDocument(file: bytes, name: FilePath.name(of: path))
    }
  }

  func color(_ text: String) throws(Diagnostic) -> SceneColor {
    try colors.value(of: text, parse: SceneColor.init(parsing:))
  }

  func animation(_ text: String) throws(Diagnostic) -> Animation {
    try animations.value(of: text, parse: Animation.init(parsing:))
  }
}

/// What a file that a node shows can hold.
enum Picture: Sendable {
  case drawing(Drawing)
  case image(Bitmap)
}

/// The file of an `animation` node, and what its reader had to say.
struct PlayableFile: Sendable {
  let footage: Footage
  let diagnostics: [Diagnostic]
}

/// What came of reading each file, be that a value or an error.
private struct FileCache<Value: Sendable>: ~Copyable, Sendable {
  private struct Key: Hashable {
    let path: String
    let variant: String
  }

  private let sizeLimit: Int
  private let results: Mutex<[Key: Result<Value, Diagnostic>]> = Mutex<[Key: Result<Value, Diagnostic>]>([:])

  init(sizeLimit: Int) {
    self.sizeLimit = sizeLimit
  }

  var paths: [String] {
    // A key path into a generic type is built afresh at each use, which cost a batch of flowers 5% of its work.
    results.withLock { results in results.keys.map { key in key.path } }
  }

  /// Every file that a scene's values name is opened here. `variant` tells apart the ways in which one file is parsed.
  func value(
    at path: String, among permitted: PermittedFiles?, variant: String = "",
    parse: ([UInt8]) throws(Diagnostic) -> Value
  ) throws(Diagnostic) -> Value {
    try permitted?.check(path)

    let key = Key(path: path, variant: variant)
    // The lock is held while reading, so that threads which want the same file do not each read it.
    let result = results.withLock { results in
      if let known = results[key] { return known }
      let result = Result { () throws(Diagnostic) in try parse(read(path)) }
      results[key] = result
      return result
    }
    return try result.get()
  }

  /// A scene must not be able to make Whorl wait for a pipe or a device.
  private func read(_ path: String) throws(Diagnostic) -> [UInt8] {
    guard Files.kind(of: path) != .other else {
      throw Diagnostic.error("it is not an ordinary file", hint: "name a file").inFile(path)
    }
    return try Files.read(path, limit: sizeLimit)
  }
}

/// The values of the last few texts that were parsed. A full cache forgets them all.
private struct TextCache<Value: Sendable>: ~Copyable, Sendable {
  /// More than a scene usually has, and few enough that a batch with new texts in each row stays small.
  private static var capacity: Int { 64 }

  private let values: Mutex<[String: Value]> = Mutex<[String: Value]>([:])

  func value(of text: String, parse: (String) throws(Diagnostic) -> Value) throws(Diagnostic) -> Value {
    if let known = values.withLock({ $0[text] }) { return known }

    let value = try parse(text)
    values.withLock { values in
      if values.count == Self.capacity { values.removeAll(keepingCapacity: true) }
      values[text] = value
    }
    return value
  }
}
