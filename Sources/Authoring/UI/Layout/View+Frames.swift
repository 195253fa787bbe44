public enum ContentMode: Sendable { case fit, fill }

/// What `frame` says about one axis.
private struct FrameRule {
  var least: CGFloat?
  var ideal: CGFloat?
  var most: CGFloat?

  /// SwiftUI complains of an infinite length, and then lets the view fill its space.
  init(fixed length: CGFloat?) {
    guard let length, !length.isNaN else { return }
    most = max(length, 0)
    if length.isFinite { (least, ideal) = (most, most) }
  }

  init(least: CGFloat?, ideal: CGFloat?, most: CGFloat?) {
    self.least = least?.isFinite == true ? least : nil
    self.ideal = ideal
    self.most = most
  }

  func offer(given proposal: CGFloat?) -> CGFloat? { (proposal ?? ideal).map(clamped) }

  /// The frame takes what it is offered, within its limits. A limit that is not stated is the content's own length.
  func length(given proposal: CGFloat?, content: CGFloat) -> CGFloat {
    guard let proposal else { return clamped(ideal ?? content) }
    return clamped(min(max(proposal, least ?? content), most ?? content))
  }

  private func clamped(_ length: CGFloat) -> CGFloat { max(min(length, most ?? .infinity), least ?? 0) }
}

extension View {
  public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center) -> some View {
    framed(across: FrameRule(fixed: width), down: FrameRule(fixed: height), alignment: alignment)
      .changingTraits { $0.statesItsSize = width != nil && height != nil }
  }

  @_disfavoredOverload
  public func frame(
    minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
    idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
  ) -> some View {
    framed(
      across: FrameRule(least: minWidth, ideal: idealWidth, most: maxWidth),
      down: FrameRule(least: minHeight, ideal: idealHeight, most: maxHeight), alignment: alignment)
  }

  private func framed(across: FrameRule, down: FrameRule, alignment: Alignment) -> some View {
    layingOut { content, proposal in
      let offer = ProposedViewSize(
        width: across.offer(given: proposal.width), height: down.offer(given: proposal.height))
      let box = content.box(in: offer)
      let size = CGSize(
        width: across.length(given: proposal.width, content: box.size.width),
        height: down.length(given: proposal.height, content: box.size.height))
      return Box(size: size, holding: box, alignment: alignment)
    }
    .endingText(down.least != nil || down.most != nil)
  }

  public func padding(_ insets: EdgeInsets) -> some View {
    let added = CGSize(width: insets.leading + insets.trailing, height: insets.top + insets.bottom)
    return layingOut { content, proposal in
      var offer = proposal
      for axis in Axis.allCases { offer[axis] = proposal[axis].map { max($0 - added[axis], 0) } }
      let box = content.box(in: offer)
      let size = CGSize(width: max(box.size.width + added.width, 0), height: max(box.size.height + added.height, 0))
      return Box(size: size, holding: box, at: CGPoint(x: insets.leading, y: insets.top))
    }
    .endingText(added.height != 0)
  }

  /// A view with room above or below its text is spaced like any other.
  private func endingText(_ hasRoom: Bool) -> some View {
    changingTraits { if hasRoom && $0.role == .text { $0.role = .other } }
  }

  public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    padding(EdgeInsets(edges, length ?? EdgeInsets.defaultPadding))
  }

  public func padding(_ length: CGFloat) -> some View { padding(.all, length) }

  public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    padding(edges, length)
  }

  public func position(_ point: CGPoint) -> some View {
    layingOut { content, proposal in
      let box = content.box(in: proposal)
      let corner = CGPoint(x: point.x - box.size.width / 2, y: point.y - box.size.height / 2)
      return Box(size: proposal.replacingUnspecifiedDimensions(by: box.size), holding: box, at: corner)
    }
  }

  public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View { position(CGPoint(x: x, y: y)) }

  public func fixedSize(horizontal: Bool = true, vertical: Bool = true) -> some View {
    layingOut { content, proposal in
      content.box(
        in: ProposedViewSize(width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height))
    }
  }

  /// The content is offered a size of that ratio, and keeps whatever size it then takes.
  public func aspectRatio(_ ratio: CGFloat? = nil, contentMode: ContentMode) -> some View {
    layingOut { content, proposal in
      let ideal = content.box(in: .unspecified).size
      let ratio = ratio ?? ideal.width / ideal.height
      let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap(\.self)
      guard ratio > 0, ratio.isFinite, let width = contentMode == .fit ? widths.min() : widths.max() else {
        return content.box(in: proposal)
      }
      return content.box(in: ProposedViewSize(width: width, height: width / ratio))
    }
  }

  public func aspectRatio(_ size: CGSize, contentMode: ContentMode) -> some View {
    aspectRatio(size.width / size.height, contentMode: contentMode)
  }

  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }
  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }
}
