import WhorlComposition
import WhorlKeyframes
import WhorlKeying
import WhorlPipeline
import WhorlSignal
import WhorlSupport

/// The keys that a scene gets as keyframe JSON, and how far they stray.
package struct MotionReport {
  package struct Entry {
    /// The nearest id at or above the node that has the track.
    package let node: String?
    package let property: String
    package let track: Track
    package let keys: Keys
    /// Tells apart the parts of one node that animate the same property. It counts from 1.
    var ordinal: Int = 1

    /// In pixels for what moves a point, and otherwise in the property's own units.
    package var error: Double { track.error * (track.lever ?? 1) }
    package var isInPixels: Bool { track.lever != nil }
    package var name: String { (node.map { "\($0)." } ?? "") + property + (ordinal > 1 ? " (\(ordinal))" : "") }
  }

  package let metadata: Metadata
  package let tolerance: Double
  /// The furthest that any drawn point strays, in pixels.
  package let error: Double
  /// The animated tracks, in paint order.
  package private(set) var entries: [Entry] = []

  /// With `node`, it keeps the tracks that act on that node: its own, its ancestors' and its descendants'.
  package init(_ compilation: Compilation, node: String? = nil, log: inout DiagnosticLog) throws(Diagnostic) {
    let ids: [String] = compilation.composition.ids
    if let node: String, !ids.contains(node) {
      throw Diagnostic.error("unknown id \(node.quoted)", hint: Suggestion.hint(for: node, among: ids))
        .inFile(compilation.label)
    }
    let capabilities: Capabilities = KeyframesExport.capabilities(for: compilation.options.settings)
    var options: KeyingOptions = compilation.options.settings.keying
    (options.appearance, options.frozenAt) = (
      compilation.options.appearance == .dark ? .dark : .light, compilation.frozenAt
    )
    var warnings: [Diagnostic] = []
    let keyed: KeyedComposition
    do {
      keyed = try compilation.composition.keyed(for: capabilities, options: options, warnings: &warnings)
    } catch {
      throw error.inFile(compilation.label)
    }
    log.add(warnings, inFile: compilation.label)
    (metadata, tolerance, error) = (keyed.metadata, keyed.tolerance, keyed.error)
    entries = keyed.nodes.flatMap { MotionReport.entries(of: $0, owner: nil, wanted: node) ?? [] }
    var counts: [String: Int] = [:]
    for index in entries.indices {
      let name: String = entries[index].name
      counts[name, default: 0] += 1
      entries[index].ordinal = counts[name, default: 1]
    }
  }

  /// Nil if the wanted node is not in this subtree.
  private static func entries(of node: KeyedNode, owner: String?, wanted: String?) -> [Entry]? {
    let (name, sought): (String?, String?) = (node.id ?? owner, node.id == wanted ? nil : wanted)
    let below: [[Entry]] = node.children.compactMap { entries(of: $0, owner: name, wanted: sought) }
    guard sought == nil || !below.isEmpty else { return nil }
    let own: [Entry] = node.tracks.compactMap { property, track in
      track.keys.map { Entry(node: name, property: property.keyframeName, track: track, keys: $0) }
    }
    return own + below.joined()
  }
}
