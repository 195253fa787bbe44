import WhorlComposition
import WhorlKeyframes
import WhorlKeying
import WhorlPipeline
import WhorlSignal
import WhorlSupport

/// The keys that a scene gets as keyframe JSON, and how far they stray from the exact motion.
struct MotionReport {
  /// One animated track.
  struct Entry {
    /// The nearest id at or above the node that has the track.
    let node: String?
    let property: String
    let track: Track
    let keys: Keys
    /// Tells apart the parts of one node that animate the same property. It counts from 1.
    fileprivate var ordinal: Int = 1

    /// A name such as `ring.opacity`, or `ring.opacity (2)` for the node's second such track.
    var name: String {
      let path = node.map { "\($0).\(property)" } ?? property
      return ordinal > 1 ? "\(path) (\(ordinal))" : path
    }

    var keyCount: Int { keys.count }
    /// The error is in pixels for what moves a point, and otherwise in the property's own units.
    var error: Double { track.error * (track.pixelsPerUnit ?? 1) }
    var isInPixels: Bool { track.pixelsPerUnit != nil }
    /// Whether there is something to plot. A track of paths has no curve.
    var hasCurves: Bool { !track.exact.isEmpty }
  }

  let metadata: Metadata
  let tolerance: Double
  /// The furthest that any drawn point strays, in pixels.
  let error: Double
  /// The animated tracks, in paint order.
  let entries: [Entry]

  /// With a `node`, the report keeps the tracks that act on that node: its own, its ancestors' and its descendants'.
  init(_ compilation: Compilation, node: String? = nil) throws(Diagnostic) {
    let keyed: KeyedComposition
    do throws(Diagnostic) {
      if let node { try Self.check(id: node, among: compilation.composition.ids) }
      keyed = try Self.keyed(compilation)
    } catch {
      throw error.inFile(compilation.label)
    }

    metadata = keyed.metadata
    tolerance = keyed.tolerance
    error = keyed.error
    entries = Self.numbered(keyed.nodes.flatMap { Self.entries(in: $0, outerID: nil, seeking: node) ?? [] })
  }

  private static func check(id: String, among ids: [String]) throws(Diagnostic) {
    guard ids.contains(id) else { throw .error("unknown id \(id.quoted)", hint: Suggestion.hint(for: id, among: ids)) }
  }

  private static func keyed(_ compilation: Compilation) throws(Diagnostic) -> KeyedComposition {
    var settings = compilation.options.settings
    settings.keying.appearance = compilation.options.appearance == .dark ? .dark : .light
    settings.keying.frozenAt = compilation.frozenAt
    return try KeyframesWriter.keyed(compilation.composition, settings: settings)
  }

  /// The entries of a node and its descendants, or nil if an id is sought that none of them has.
  private static func entries(in node: KeyedNode, outerID: String?, seeking soughtID: String?) -> [Entry]? {
    let nearestID = node.id ?? outerID
    let stillSought = node.id == soughtID ? nil : soughtID

    let inner = node.children + (node.mask.map { [$0] } ?? [])
    let childEntries = inner.compactMap { entries(in: $0, outerID: nearestID, seeking: stillSought) }
    guard stillSought == nil || !childEntries.isEmpty else { return nil }

    let ownEntries = node.tracks.compactMap { property, track in
      track.keys.map { Entry(node: nearestID, property: property.keyframeName, track: track, keys: $0) }
    }
    return ownEntries + childEntries.joined()
  }

  /// Gives the entries that have one name the ordinals 1, 2, 3 and so on.
  private static func numbered(_ entries: [Entry]) -> [Entry] {
    var counts: [String: Int] = [:]
    return entries.map { entry in
      var numbered = entry
      numbered.ordinal = counts[entry.name, default: 0] + 1
      counts[entry.name] = numbered.ordinal
      return numbered
    }
  }
}
