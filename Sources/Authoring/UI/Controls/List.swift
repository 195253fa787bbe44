import WhorlRecording

public typealias Form = List

/// Rows on cards, as in a grouped list, whatever its style. It does not scroll.
public struct List<Content: View>: View {
  private let content: Content
  private let source: SourceLine

  public init(file: String = #filePath, line: Int = #line, @ViewBuilder content: () -> Content) {
    self.content = content()
    source = SourceLine(file, line)
  }

  public var body: some View {
    VStack(spacing: 0) { content.asRows }
      .scrolled(along: .vertical)
      .background(Color(.systemGroupedBackground))
      .reporting(.standIn("List"), at: source)
  }
}

extension List {
  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, file: String = #filePath, line: Int = #line,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, Row> {
    self.init(file: file, line: line) { ForEach(data, id: id, content: rowContent) }
  }

  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, file: String = #filePath, line: Int = #line, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
    self.init(data, id: \.id, file: file, line: line, rowContent: rowContent)
  }
}

public struct Section<Header: View, Content: View, Footer: View>: View {
  private let header: Header
  private let content: Content
  private let footer: Footer

  public init(
    @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Header = { EmptyView() },
    @ViewBuilder footer: () -> Footer = { EmptyView() }
  ) {
    self.header = header()
    self.content = content()
    self.footer = footer()
  }

  public init(header: Header, footer: Footer = EmptyView(), @ViewBuilder content: () -> Content) {
    self.init(content: content, header: { header }, footer: { footer })
  }

  public var body: some View {
    VStack(alignment: .leading, spacing: 7) {
      header.textCase(.uppercase).asCaption
      VStack(spacing: 0) { content.asRows }
      footer.asCaption
    }
    .padding(.top, 32)
    .changingTraits { $0.role = .section }
  }
}

extension Section where Header == Text, Footer == EmptyView {
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(header: Text(title), content: content)
  }
}

public struct ListStyle: Sendable {
  public static let automatic: Self = .init()
  public static let plain: Self = .init()
  public static let grouped: Self = .init()
  public static let inset: Self = .init()
  public static let insetGrouped: Self = .init()

  public init() {}
}

public typealias GroupedListStyle = ListStyle
public typealias InsetGroupedListStyle = ListStyle
public typealias PlainListStyle = ListStyle

private enum Row {
  static let insets: EdgeInsets = .init(top: 8, leading: 20, bottom: 8, trailing: 20)
  static let leastHeight: CGFloat = 44
}

extension View {
  public func listStyle(_ style: ListStyle) -> some View { self }
  public func listRowSeparator(_ visibility: Visibility) -> some View { self }

  /// On a row this tells the list around it, and on a section the rows inside it.
  public func listRowBackground(_ background: (some View)?) -> some View {
    let view = background.map { AnyView($0) }
    return changingEnvironment { $0[type: Row.self] = view }.changingTraits { $0.rowBackground = view }
  }

  fileprivate var asRows: some View {
    wrappingElements { element, site in
      if element.traits.role == .section {
        element.view
      } else {
        element.view
          .padding(Row.insets)
          .frame(maxWidth: .infinity, minHeight: Row.leastHeight, alignment: .leading)
          .background {
            element.traits.rowBackground ?? site.environment[type: Row.self]
              ?? AnyView(Color(.secondarySystemGroupedBackground))
          }
      }
    }
  }

  fileprivate var asCaption: some View {
    font(.footnote).foregroundColor(.secondary).padding(.horizontal, Row.insets.leading)
  }
}
