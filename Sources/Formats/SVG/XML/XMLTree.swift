import Synchronization
import WhorlSupport

/// A parsed XML file, which never changes. Reading one never opens an outside entity, DTD, file or address.
///
/// The elements lie in one array in document order, and all names and values in one array of bytes, so parsing a small
/// file takes only a few allocations. `XMLTag` and `XMLAttribute` are the way to read them.
final class XMLTree: Sendable {
  /// Where a name lies in `characters`.
  struct Name {
    /// The name with its prefix, as in `xlink:href`.
    let qualified: Range<Int>
    /// The name without its prefix.
    let local: Range<Int>
    let namespace: XMLNamespace
  }

  struct Element {
    let name: Name
    let parent: Int?
    /// The index in the source of the end of the start tag. An element that comes from an entity has that of the
    /// element before it.
    let sourceOffset: Int
    /// Indices into `attributes`.
    var attributes: Range<Int>
    /// Where the element's own text lies in `characters`.
    var text: Range<Int> = 0..<0
    /// Where the characters just before the start tag lie, and those just before the end tag.
    var textBefore: Range<Int> = 0..<0
    var textAtEnd: Range<Int> = 0..<0
    /// The index of the first element that follows this one and is not inside it.
    var end: Int = 0
  }

  struct Attribute {
    let name: Name
    /// Where the value lies in `characters`.
    let value: Range<Int>
  }

  let source: XMLSource
  let elements: [Element]
  let attributes: [Attribute]
  let hasDoctype: Bool
  /// Whether an `xml-stylesheet` instruction stands before the root.
  let linksStyleSheet: Bool
  private let characters: [UInt8]
  /// Most files have nothing to report, so lines are counted only when a location is asked for. The counter remembers
  /// how far it has come, which is why it needs a lock.
  private let locations: Mutex<LocationCounter>

  init(_ source: XMLSource) throws(Diagnostic) {
    let parsed = try XMLTreeBuilder.parse(source.utf8)
    self.source = source
    elements = parsed.elements
    attributes = parsed.attributes
    hasDoctype = parsed.hasDoctype
    linksStyleSheet = parsed.linksStyleSheet
    characters = parsed.characters.bytes
    locations = Mutex(LocationCounter(source.utf8))
  }

  var root: XMLTag { XMLTag(tree: self, index: 0) }

  func text(in range: Range<Int>) -> XMLText { XMLText(characters[range]) }

  func location(atSourceOffset offset: Int) -> SourceLocation {
    locations.withLock { $0.location(at: offset) }
  }
}

/// The namespaces that matter to SVG.
enum XMLNamespace: Sendable {
  /// The namespace of an attribute without a prefix, and of the elements of a file without `xmlns`.
  case unqualified
  case svg
  case xlink
  case other
}
