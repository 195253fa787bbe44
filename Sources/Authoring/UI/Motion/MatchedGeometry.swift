import WhorlRecording

public struct MatchedGeometryProperties: OptionSet, Sendable {
  public static let position: Self = .init(rawValue: 1)
  public static let size: Self = .init(rawValue: 2)
  public static let frame: Self = [.position, .size]

  public let rawValue: UInt32

  public init(rawValue: UInt32) {
    self.rawValue = rawValue
  }
}

/// The frame that the views of one `matchedGeometryEffect` share. It follows the source among them.
///
/// Its position is an exact track. Its size is offered to the views in every frame, and they are free to ignore that.
final class MatchedFrame {
  struct Key: Hashable {
    let namespace: Namespace.ID
    let id: AnyHashable
  }

  /// Where the source's anchor is on the canvas, as a track and as its negative. Nil until a source has been drawn.
  fileprivate var tracks: (position: Track.ID, negative: Track.ID)?
  fileprivate var position: CGPoint = .zero
  fileprivate let size: Interpolator<CGSize.AnimatableData> = .init()

  private let node: Node = .init(depth: 0)
  private var lastUse: Int = 0
  private var lastSourcePass: Int = 0

  /// A frame that no view has shown in the last pass is forgotten.
  fileprivate static func shared(for key: Key) -> MatchedFrame {
    let stage = Stage.current
    if let known = stage.matchedFrames[key], known.lastUse >= stage.pass - 1 { return known }
    let frame = MatchedFrame()
    stage.matchedFrames[key] = frame
    return frame
  }

  fileprivate func markAsShown() { lastUse = Stage.current.pass }

  /// Of several sources, the first counts.
  fileprivate func follow(_ newPosition: CGPoint, size newSize: CGSize, at site: Site) {
    let stage = Stage.current
    guard lastSourcePass != stage.pass else { return }
    lastSourcePass = stage.pass

    // A view that was drawn before the source has seen the old frame.
    if lastUse == stage.pass && size.target != newSize.animatableData { stage.invalidate() }

    var own = site
    own.node = node
    position = newPosition
    tracks = (own.track("position", [position.x, position.y]), own.track("negative", [-position.x, -position.y]))
    size.aim(at: newSize.animatableData, with: site.transaction)
  }
}

extension View {
  public func matchedGeometryEffect(
    id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
    anchor: UnitPoint = .center, isSource: Bool = true
  ) -> some View {
    mappingElements { content, site in
      content.drawn(at: site) { drawing in
        let shared = MatchedFrame.shared(for: MatchedFrame.Key(namespace: namespace, id: id))
        let ownAnchor = anchor.point(in: drawing.frame)
        if isSource && !site.isLeaving {
          shared.follow(drawing.surface.pointOnCanvas(ownAnchor), size: drawing.frame.size, at: site)
        }
        shared.markAsShown()
        guard shared.tracks != nil else { return drawing.drawContent(on: drawing.surface) }

        var box = drawing.content
        if properties.contains(.size) {
          let size = shared.size.value
          box = content.box(in: ProposedViewSize(width: max(size.first, 0), height: max(size.second, 0)))
        }

        let anchorInBox = anchor.point(in: CGRect(origin: .zero, size: box.size))
        let corner = CGPoint(x: -anchorInBox.x, y: -anchorInBox.y)
        if properties.contains(.position) {
          drawing.surface.enter(shared, at: site) { box.draw(corner, $0) }
        } else {
          box.draw(ownAnchor.moved(by: corner), drawing.surface)
        }
      }
    }
  }
}

extension Surface {
  fileprivate func pointOnCanvas(_ point: CGPoint) -> CGPoint {
    origin.moved(by: point).moved(by: matchedFrame?.position ?? .zero)
  }

  /// Draws in coordinates that start at the frame's position. The way there leads back to the canvas's origin first.
  fileprivate func enter(_ frame: MatchedFrame, at site: Site, _ draw: (Surface) -> Void) {
    guard let position = frame.tracks?.position else { return }
    let ownOrigin = pointOnCanvas(.zero)
    var inner = moved(to: CGPoint(x: frame.position.x - ownOrigin.x, y: frame.position.y - ownOrigin.y))
    inner.matchedFrame = frame
    inner.origin = .zero

    let wayBack = site.track(frame: CGRect(x: -origin.x, y: -origin.y, width: 0, height: 0))
    inner.add(.transform(.offset(position), frame: wayBack)) { surface in
      guard let outerNegative = matchedFrame?.tracks?.negative else { return draw(surface) }
      surface.add(.transform(.offset(outerNegative), frame: site.track("no frame", [0, 0, 0, 0])), draw)
    }
  }
}
