import WhorlRecording

/// Shows the start of its content.
public struct ScrollView<Content: View>: View {
  private let axes: Axis.Set
  private let content: Content
  private let source: SourceLine

  public init(
    _ axes: Axis.Set = .vertical, showsIndicators: Bool = true, file: String = #filePath, line: Int = #line,
    @ViewBuilder content: () -> Content
  ) {
    self.axes = axes
    self.content = content()
    source = SourceLine(file, line)
  }

  public var body: some View {
    VStack { content }.scrolled(along: axes).reporting(.standIn("ScrollView"), at: source)
  }
}

public typealias NavigationView = NavigationStack

/// Shows its first page, without a bar.
public struct NavigationStack<Content: View>: View {
  private let content: Content

  public init(@ViewBuilder root: () -> Content) {
    content = root()
  }

  public var body: some View {
    VStack { content }.frame(maxWidth: .infinity, maxHeight: .infinity)
  }
}

extension View {
  /// The view at its ideal length along the axes, in a window that takes all the room there.
  func scrolled(along axes: Axis.Set) -> some View {
    let isAcross = axes.contains(.horizontal)
    let isDown = axes.contains(.vertical)
    return fixedSize(horizontal: isAcross, vertical: isDown)
      .frame(
        minWidth: isAcross ? 0 : nil, maxWidth: isAcross ? .infinity : nil, minHeight: isDown ? 0 : nil,
        maxHeight: isDown ? .infinity : nil, alignment: .topLeading
      )
      .clipped()
  }
}
