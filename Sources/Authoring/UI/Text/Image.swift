import WhorlRecording

public struct Image: Equatable, Sendable {
  public enum TemplateRenderingMode: Sendable { case template, original }
  public enum Scale: Double, Sendable {
    case small = 0.8
    case medium = 1
    case large = 1.3
  }

  /// The size of a picture that the request does not know.
  private static let placeholderSize: CGSize = .init(width: 100, height: 100)

  private let asset: Asset
  let source: SourceLine
  private var isResizable: Bool = false
  private var isTemplate: Bool

  public init(_ name: String, bundle: Bundle? = nil, file: String = #filePath, line: Int = #line) {
    asset = .image(name)
    source = SourceLine(file, line)
    isTemplate = false
  }

  public init(decorative name: String, file: String = #filePath, line: Int = #line) {
    self.init(name, file: file, line: line)
  }

  public init(systemName name: String, file: String = #filePath, line: Int = #line) {
    asset = .symbol(name)
    source = SourceLine(file, line)
    isTemplate = true
  }

  public func resizable() -> Image {
    var image = self
    image.isResizable = true
    return image
  }

  public func renderingMode(_ mode: TemplateRenderingMode?) -> Image {
    var image = self
    if let mode { image.isTemplate = mode == .template }
    return image
  }
}

extension Image: _PrimitiveView {
  public func _elements(at site: _Site) -> [_Element] {
    let ownSize = ownSize(in: site.environment)
    let element = Element(node: site.node) { proposal in
      let size = isResizable ? proposal.replacingUnspecifiedDimensions(by: ownSize) : ownSize
      return Box(size: size) { origin, surface in
        let tint = isTemplate ? ForegroundStyle().paint(in: site.environment).recorded(at: site) : nil
        surface.add(.picture(asset, frame: site.track(frame: CGRect(origin: origin, size: size)), tint: tint))
        if case .symbol(let name) = asset { surface.tapTarget?.labels.append(name) }
      }
    }
    return [element]
  }

  /// A symbol is as high as the font's size.
  private func ownSize(in environment: EnvironmentValues) -> CGSize {
    let known = Stage.current.request.pictureSizes[asset]
    if known == nil { Stage.current.journal.report(missing: asset, at: source) }
    let size = known.map(CGSize.init) ?? Self.placeholderSize
    guard case .symbol = asset else { return size }

    let scale: Scale = environment[type: Scale.self] ?? .medium
    let height = environment.textStyle.resolvedFont.size * scale.rawValue
    return CGSize(width: height * size.width / size.height, height: height)
  }
}

extension View {
  public func imageScale(_ scale: Image.Scale) -> some View {
    changingEnvironment { $0[type: Image.Scale.self] = scale }
  }
}

public struct Label<Title: View, Icon: View>: View {
  private let title: Title
  private let icon: Icon

  public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
    self.title = title()
    self.icon = icon()
  }

  public var body: some View {
    HStack {
      icon
      title
    }
  }
}

extension Label where Title == Text, Icon == Image {
  public init(_ title: some StringProtocol, systemImage name: String, file: String = #filePath, line: Int = #line) {
    self.init(title: { Text(title) }, icon: { Image(systemName: name, file: file, line: line) })
  }
}

public struct SymbolEffect: Sendable {
  public static let bounce: Self = .init()
  public static let pulse: Self = .init()
  public static let variableColor: Self = .init()
  public static let wiggle: Self = .init()
  public static let breathe: Self = .init()
  public static let rotate: Self = .init()
}

public enum SymbolRenderingMode: Sendable { case monochrome, hierarchical, palette, multicolor }

// A symbol from the assets has no layers to move or to colour.
extension View {
  public func symbolEffect(
    _ effect: SymbolEffect, isActive: Bool = true, value: some Equatable = true, file: String = #filePath,
    line: Int = #line
  ) -> some View {
    reporting(.notDrawn("symbolEffect"), at: SourceLine(file, line))
  }

  public func symbolRenderingMode(_ mode: SymbolRenderingMode?, file: String = #filePath, line: Int = #line)
    -> some View
  {
    reporting(
      mode == .monochrome ? nil : .replaced("a symbol of several colours", by: "one colour"), at: SourceLine(file, line)
    )
  }
}
