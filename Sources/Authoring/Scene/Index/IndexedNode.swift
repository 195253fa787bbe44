import WhorlGeometry

/// A node with its links in a `NodeTree`.
struct IndexedNode {
  /// The node as it is written.
  let written: Node
  /// Nil for the canvas and for parts of artwork.
  let parent: NodeIndex?
  var children: [NodeIndex] = []
  /// The middle of the parent's frame in the coordinates of `position`. That is the origin within a group, but the
  /// canvas has its origin in its top left corner.
  let parentCenter: Point
  var recolorer: Recolorer?

  /// The value of a property before any step: as it is written, or else its default. Nil if there is no default.
  func initialValue(of property: Property) -> Value? {
    guard let recolorer else { return ownValue(of: property) }
    return ownValue(of: property).map(recolorer.recolored)
  }

  private func ownValue(of property: Property) -> Value? {
    if let value = written[property] ?? written.kind.defaultValue(of: property) { return value }

    switch property {
    case .position: return .pair(written[.d]?.path?.bounds.center ?? parentCenter)
    case .fill: return .color(written[.stroke] == nil ? .primary : .clear)
    case .caretColor: return ownValue(of: .fill)
    case .lapColor: return ownValue(of: .color)
    case .file: return written[.source]
    case .size: return ownValue(of: .file)?.pictureSize.map(Value.pair)
    case .arrowSize: return ownValue(of: .lineWidth)?.number.map { .number(Arrowheads.length(forLineWidth: $0)) }
    default: return nil
    }
  }
}
