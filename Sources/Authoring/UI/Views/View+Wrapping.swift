import WhorlRecording

/// One element that a modifier is about to draw.
struct Drawing {
  /// The modifier's site for this element.
  let site: Site
  let frame: CGRect
  let surface: Surface
  let content: Box

  func drawContent(on surface: Surface) { content.draw(frame.origin, surface) }

  /// Draws the content inside a new layer.
  func drawContent(in layer: RecordedLayer.Content) { surface.add(layer, drawContent) }
}

// Every built-in modifier is made of one of these. `name` is the modifier's own.
extension View {
  /// Changes what flows down to the view.
  func changingSite(_ name: String = #function, _ change: @escaping (inout Site) -> Void) -> some View {
    BuiltInView<Self>(name) { site in
      var inner = site
      change(&inner)
      return inner.elements(of: self)
    }
  }

  /// Replaces each of the view's elements.
  func mappingElements(_ name: String = #function, _ transform: @escaping (Element, Site) -> Element) -> some View {
    BuiltInView<Self>(name) { site in
      site.elements(of: self).map { transform($0, site.site(for: $0)) }
    }
  }

  /// Changes what each element tells its container.
  func changingTraits(_ name: String = #function, _ change: @escaping (inout Traits) -> Void) -> some View {
    BuiltInView<Self>(name) { site in
      let elements = site.elements(of: self)
      for element in elements { change(&element.traits) }
      return elements
    }
  }

  /// Lays each element out in a way of its own.
  func layingOut(_ name: String = #function, _ layOut: @escaping (Element, ProposedViewSize) -> Box) -> some View {
    BuiltInView<Self>(name) { site in
      site.elements(of: self).map { content in
        Element(node: content.node, traits: content.traits) { layOut(content, $0) }
      }
    }
  }

  /// Draws each element in a way of its own, and leaves its layout alone.
  func drawing(_ name: String = #function, _ draw: @escaping (Drawing) -> Void) -> some View {
    mappingElements(name) { content, site in content.drawn(at: site, by: draw) }
  }

  /// Draws each element inside a layer.
  func inLayer(_ name: String = #function, _ layer: @escaping (Drawing) -> RecordedLayer.Content) -> some View {
    drawing(name) { $0.drawContent(in: layer($0)) }
  }

  /// Builds a view around each element.
  func wrappingElements(
    _ name: String = #function, @ViewBuilder in wrap: @escaping (Element, Site) -> some View
  ) -> some View {
    BuiltInView<Self>(name) { site in
      site.elements(of: self).flatMap { element in
        var wrapperSite = site.site(for: element)
        wrapperSite.isFresh = true
        return wrapperSite.elements(of: wrap(element, site))
      }
    }
  }
}

extension Element {
  func drawn(at site: Site, by draw: @escaping (Drawing) -> Void) -> Element {
    Element(node: site.node, traits: traits) { proposal in
      let content = self.box(in: proposal)
      var box = content
      box.draw = { origin, surface in
        draw(Drawing(site: site, frame: CGRect(origin: origin, size: content.size), surface: surface, content: content))
      }
      return box
    }
  }

  /// The element as a view, for building another around it.
  var view: some View { BuiltInView<Element> { _ in [self] } }
}
