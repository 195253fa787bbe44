import WhorlRecording
import WhorlSupport

typealias Site = _Site

/// Where a view stands in one pass: its node, and all that flows down to it.
public struct _Site {
  var node: Node
  var transaction: Transaction
  /// Whether a `body` has just made the view, so that it may differ from the last pass's.
  var isFresh: Bool
  var environment: EnvironmentValues = .init()
  var isEnvironmentFresh: Bool = false
  /// A view that is on its way out no longer follows state.
  var isLeaving: Bool = false
  /// The direction of the nearest stack, which spacers and dividers follow.
  var stackAxis: Axis?

  /// The elements of a view inside this one. Each such view needs a slot of its own, from 0 up.
  func elements(of view: some View, slot: Int = 0) -> [Element] {
    guard node.depth < Node.depthLimit else {
      Stage.current.journal.report(
        .error(
          "views are nested more than the limit of \(Node.depthLimit) deep",
          hint: "look for a view that contains itself"))
      return []
    }
    guard !Stage.current.journal.hasFailed else { return [] }

    var inner = self
    inner.node = node.visitChild(in: slot, kind: view.kind)
    return view._elements(at: inner)
  }

  /// One element that stacks those of a view on top of one another.
  func element(layering view: some View, alignment: Alignment = .center, slot: Int = 0) -> Element? {
    elements(of: ZStack(alignment: alignment) { view }, slot: slot).first
  }

  /// A modifier applies to each element of its content by itself, and has this site for doing so.
  func site(for element: Element) -> Site {
    var site = self
    site.node = node.visitChild(in: -element.node.id)
    return site
  }

  /// Sends one of the node's tracks to `target`, with the animation of the site's transaction.
  func track(_ name: String, _ target: [Double]) -> Track.ID {
    let journal = Stage.current.journal
    guard let id = node.tracks[name] else {
      let id = journal.addTrack(target)
      node.tracks[name] = id
      return id
    }
    journal.send(id, to: target, with: transaction)
    return id
  }

  func track(frame: CGRect) -> Track.ID {
    track("frame", [frame.origin.x, frame.origin.y, frame.size.width, frame.size.height])
  }

  var withoutAnimation: Site {
    var site = self
    site.transaction.animation = nil
    return site
  }
}
