public enum Axis: CaseIterable, Sendable {
  case horizontal, vertical

  public struct Set: OptionSet, Sendable {
    public static let horizontal: Set = .init(rawValue: 1)
    public static let vertical: Set = .init(rawValue: 2)

    public let rawValue: Int8

    public init(rawValue: Int8) {
      self.rawValue = rawValue
    }
  }
}

public enum Edge: Int8, CaseIterable, Sendable {
  case top, leading, bottom, trailing

  public struct Set: OptionSet, Sendable {
    public static let top: Set = .init(Edge.top)
    public static let leading: Set = .init(Edge.leading)
    public static let bottom: Set = .init(Edge.bottom)
    public static let trailing: Set = .init(Edge.trailing)
    public static let horizontal: Set = [.leading, .trailing]
    public static let vertical: Set = [.top, .bottom]
    public static let all: Set = [.horizontal, .vertical]

    public let rawValue: Int8

    public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    public init(_ edge: Edge) { self.init(rawValue: 1 << edge.rawValue) }
  }
}

public struct EdgeInsets: Equatable, Sendable {
  static let defaultPadding: CGFloat = 16

  public var top: CGFloat
  public var leading: CGFloat
  public var bottom: CGFloat
  public var trailing: CGFloat

  public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  init(_ edges: Edge.Set, _ length: CGFloat) {
    func inset(at edge: Edge.Set) -> CGFloat { edges.contains(edge) ? length : 0 }
    self.init(
      top: inset(at: .top), leading: inset(at: .leading), bottom: inset(at: .bottom), trailing: inset(at: .trailing))
  }
}
