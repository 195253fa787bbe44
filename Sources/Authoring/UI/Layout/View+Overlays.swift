extension View {
  public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
    accompanied(by: content(), alignment: alignment) { drawing, drawOverlay in
      drawing.drawContent(on: drawing.surface)
      drawOverlay(drawing.surface)
    }
  }

  public func background(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
    accompanied(by: content(), alignment: alignment) { drawing, drawBackground in
      drawBackground(drawing.surface)
      drawing.drawContent(on: drawing.surface)
    }
  }

  public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View) -> some View {
    accompanied(by: mask(), alignment: alignment) { drawing, drawMask in
      drawing.surface.add(.mask) { surface in
        surface.ignoringTaps.add(.group, drawMask)
        drawing.drawContent(on: surface)
      }
    }
  }

  @_disfavoredOverload
  public func overlay(_ view: some View, alignment: Alignment = .center) -> some View {
    overlay(alignment: alignment) { view }
  }

  @_disfavoredOverload
  public func background(_ view: some View, alignment: Alignment = .center) -> some View {
    background(alignment: alignment) { view }
  }

  public func mask(_ view: some View) -> some View { mask { view } }

  public func overlay(_ style: some ShapeStyle, ignoresSafeAreaEdges: Edge.Set = .all) -> some View {
    overlay(style, in: Rectangle())
  }

  public func background(_ style: some ShapeStyle, ignoresSafeAreaEdges: Edge.Set = .all) -> some View {
    background(style, in: Rectangle())
  }

  public func overlay(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = .init()) -> some View {
    overlay { shape.fill(style, style: fillStyle) }
  }

  public func background(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = .init()) -> some View {
    background { shape.fill(style, style: fillStyle) }
  }

  public func background() -> some View { background(.background) }
  public func background(in shape: some Shape) -> some View { background(.background, in: shape) }

  public func border(_ style: some ShapeStyle, width: CGFloat = 1) -> some View {
    overlay { Rectangle().strokeBorder(style, lineWidth: width) }
  }

  /// Lays a second view out in the frame of each element. `draw` says how the two are drawn.
  private func accompanied(
    _ name: String = #function, by companion: some View, alignment: Alignment,
    draw: @escaping (Drawing, _ drawCompanion: (Surface) -> Void) -> Void
  ) -> some View {
    mappingElements(name) { content, site in
      guard let second = site.element(layering: companion, alignment: alignment) else { return content }
      return content.drawn(at: site) { drawing in
        let box = second.box(in: ProposedViewSize(drawing.frame.size))
        let offset = alignment.offset(of: box.dimensions, in: drawing.content.dimensions)
        draw(drawing) { box.draw(drawing.frame.origin.moved(by: offset), $0) }
      }
    }
  }
}
