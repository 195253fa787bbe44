import WhorlComposition
import WhorlGeometry

/// An element's style, after the cascade and inheritance.
///
/// A style is a class so that the recursion over nested groups keeps small stack frames. Only its initializer changes it.
final class ComputedStyle {
  /// The properties that an element takes from its parent unless it sets them itself.
  struct Inherited {
    var variables: CSSVariables?
    var color: ArtworkColor?
    var colorScheme: ColorScheme = .light
    var fill: PaintSource = .color(.black)
    var fillOpacity: Double = 1.0
    var fillRule: FillRule = .nonzero
    var clipRule: FillRule = .nonzero
    var stroke: PaintSource = .none
    var strokeOpacity: Double = 1.0
    var lineWidth: SVGLength = .absolute(1)
    var cap: LineCap = .butt
    var join: LineJoin = .miter
    var miterLimit: Double = 4.0
    var dashes: [SVGLength] = []
    var dashOffset: SVGLength = .absolute(0)
    var isVisible: Bool = true
    var paintsStrokeFirst: Bool = false
    var fonts: FontSizes = .init()
    var filtersInLinearRGB: Bool = true
    var text: TextStyle = .init()
    var markers: MarkerAddresses = .init()
    /// The properties that an animated file changes, by name.
    var tracks: [XMLText: PropertyTrack] = [:]

    func opacity(of part: PaintedPart) -> Double {
      if case .stroke = part { strokeOpacity } else { fillOpacity }
    }
  }

  fileprivate(set) var inherited: Inherited
  fileprivate(set) var isDisplayed: Bool = true
  fileprivate(set) var opacity: Double = 1.0
  fileprivate(set) var transform: Transform = .identity
  fileprivate(set) var origin: TransformOrigin?
  /// Whether `origin` lies in the element's own box, not in the viewport.
  fileprivate(set) var transformsInOwnBox: Bool = false
  fileprivate(set) var clipAddress: XMLText?
  fileprivate(set) var maskAddress: XMLText?
  /// The list of filter functions and addresses.
  fileprivate(set) var filter: XMLText?
  fileprivate(set) var blend: Blend = .normal
  fileprivate(set) var showsOverflow: Bool = false
  fileprivate(set) var stopColor: PaintSource = .color(.black)
  fileprivate(set) var stopOpacity: Double = 1.0
  /// What CSS says of a shape's place, size and path data, weakest first.
  fileprivate(set) var geometry: [CSSDeclaration] = []
  /// The properties in force that change the picture in a way that artwork cannot hold.
  fileprivate(set) var unsupported: [XMLText] = []
  /// The declarations whose values could not be read.
  private(set) var unreadable: [CSSDeclaration] = []
  /// All that applies to the element, weakest first. Properties that few elements need are read from here.
  private(set) var declarations: [CSSDeclaration] = []
  /// The element's own animations. A still drawing has none.
  private(set) var motion: ElementMotion?

  /// The style that has every property at its initial value, apart from `color`.
  init(color: Color?) {
    inherited = Inherited(color: color.map { ArtworkColor($0) })
  }

  /// The style that paints the letters of an HTML element, which take its `color` and have no stroke.
  init(labelIn element: ComputedStyle) {
    inherited = Inherited(color: element.inherited.color, fill: .currentColor)
    inherited.isVisible = element.inherited.isVisible
    inherited.fonts = element.inherited.fonts
  }

  /// `declarations` come weakest first.
  init(parent: ComputedStyle, declarations: [CSSDeclaration]) {
    inherited = parent.inherited
    if let own = CSSVariables(declarations, outer: inherited.variables) { inherited.variables = own }
    let declarations = declarations.map { $0.resolvingVariables(in: inherited.variables) }
    self.declarations = declarations

    // Lengths depend on the font size, and colours on the scheme, wherever those are declared.
    inherited.fonts = parent.inherited.fonts.ofChild(declaring: declarations)
    inherited.text = parent.inherited.text.ofChild(
      declaring: declarations, fonts: inherited.fonts, parentFontSize: parent.inherited.fonts.em)
    for declaration in declarations where declaration.name == "color-scheme" && !declaration.isAttribute {
      PropertySetter(style: self, parent: parent, declaration: declaration).setColorScheme()
    }

    for declaration in declarations where !declaration.value.isEmpty {
      let isRead = PropertySetter(style: self, parent: parent, declaration: declaration).apply()
      if !isRead { unreadable.append(declaration) }
      if isRead && !inherited.tracks.isEmpty && declaration.replacesInherited {
        inherited.tracks[declaration.name] = nil
      }
    }
  }

  /// An element's style with further declarations. Its animations and tracks stay, unless others are given.
  convenience init(
    _ style: ComputedStyle, parent: ComputedStyle, adding more: [CSSDeclaration], motion: ElementMotion? = nil,
    tracks: [XMLText: PropertyTrack]? = nil
  ) {
    self.init(parent: parent, declarations: style.declarations + more)
    self.motion = motion ?? style.motion
    inherited.tracks = tracks ?? style.inherited.tracks
  }

  /// How the element joins what is behind it. With any mode, nothing inside it blends with that by itself.
  var groupBlend: Blend? {
    let isolates = opacity < 1 || clipAddress != nil || maskAddress != nil || keyword("isolation")?.string == "isolate"
    return blend != .normal || isolates ? blend : nil
  }

  /// The strongest value that the element has for a property, without any from its parent.
  func value(_ name: StaticString) -> XMLText? {
    declarations.last { $0.name == name }?.value
  }

  /// As `value`, in lower case.
  func keyword(_ name: StaticString) -> XMLText? { value(name)?.lowercased }

  /// The background of the root or of an HTML element. Nil if there is none, or if it is no plain colour.
  var backgroundColor: ArtworkColor? {
    let backgrounds = declarations.filter { !$0.isAttribute && $0.name.isOne(of: ["background", "background-color"]) }
    guard let color = backgrounds.last.flatMap({ ArtworkColor(css: $0.value, scheme: inherited.colorScheme) }) else {
      return nil
    }
    return color.light.alpha > 0 || color.dark.alpha > 0 ? color : nil
  }
}

/// Applies one declaration to a style. Its functions return false if the value matters and cannot be read.
private struct PropertySetter {
  let style: ComputedStyle
  let parent: ComputedStyle
  let declaration: CSSDeclaration

  private var value: XMLText { declaration.value }
  /// The value for comparing with keywords, which ignore letter case.
  private var keyword: XMLText { value.lowercased }
  private var fonts: FontSizes { style.inherited.fonts }

  func apply() -> Bool {
    let isOn = !value.matchesIgnoringCase("none")
    switch declaration.name {
    case "fill": return setPaint(\.inherited.fill)
    case "fill-opacity": return set(\.inherited.fillOpacity, to: value.fraction)
    case "fill-rule": return set(\.inherited.fillRule, to: FillRule(rawValue: keyword.string))
    case "color": return setColor()
    case "opacity": return set(\.opacity, to: value.fraction)
    case "stop-color": return setPaint(\.stopColor)
    case "stop-opacity": return set(\.stopOpacity, to: value.fraction)
    case "color-interpolation": return keyword != "linearrgb"

    case "stroke": return setPaint(\.inherited.stroke)
    case "stroke-opacity": return set(\.inherited.strokeOpacity, to: value.fraction)
    case "stroke-width": return set(\.inherited.lineWidth, to: lineWidth)
    case "stroke-linecap": return set(\.inherited.cap, to: LineCap(rawValue: keyword.string))
    case "stroke-linejoin": return set(\.inherited.join, to: LineJoin(rawValue: keyword.string))
    case "stroke-miterlimit": return set(\.inherited.miterLimit, to: miterLimit)
    case "stroke-dasharray": return set(\.inherited.dashes, to: isOn ? dashes : [])
    case "stroke-dashoffset": return set(\.inherited.dashOffset, to: SVGLength(value, fonts: fonts))
    case "paint-order": return set(\.inherited.paintsStrokeFirst, to: namesStrokeBeforeFill)
    case "marker": return set(\.inherited.markers, to: address.map { MarkerAddresses(start: $0, middle: $0, end: $0) })
    case "marker-start": return set(\.inherited.markers.start, to: address)
    case "marker-mid": return set(\.inherited.markers.middle, to: address)
    case "marker-end": return set(\.inherited.markers.end, to: address)

    case "display": return set(\.isDisplayed, to: isOn)
    case "visibility": return set(\.inherited.isVisible, to: isVisible)
    case "overflow": return set(\.showsOverflow, to: keyword == "visible" || keyword == "auto")
    case "clip-path": return set(\.clipAddress, to: address)
    case "clip-rule": return set(\.inherited.clipRule, to: FillRule(rawValue: keyword.string))

    case "mask", "mask-image": return set(\.maskAddress, to: address)
    case "filter": return set(\.filter, to: .some(isOn ? value : nil))
    case "color-interpolation-filters": return set(\.inherited.filtersInLinearRGB, to: keyword == "linearrgb")
    case "mix-blend-mode": return declaration.isAttribute || set(\.blend, to: Blend(rawValue: keyword.string))

    case "transform": return set(\.transform, to: transform)
    case "transform-box": return set(\.transformsInOwnBox, to: keyword != "view-box")
    case "transform-origin": return set(\.origin, to: TransformOrigin(value, fonts: fonts).map(Optional.some))

    case "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry": return addGeometry(value)
    case "d": return addGeometry(isOn ? value.quotedPathData : value)
    case "vector-effect", "animation", "animation-name", "translate",
      "scale":
      return noteUnsupported()
    // The attribute of this name turns the letters of a text.
    case "rotate": return declaration.isAttribute || noteUnsupported()
    case "background", "background-color": return ArtworkColor(css: value, scheme: .both) != nil || noteUnsupported()
    default: return true
    }
  }

  // MARK: Setting

  /// `parsed` is the value as this property reads it. Every property also takes `inherit`, `initial` and `unset`.
  private func set<Value>(_ property: ReferenceWritableKeyPath<ComputedStyle, Value>, to parsed: Value?) -> Bool {
    if value.matchesIgnoringCase("inherit") {
      style[keyPath: property] = parent[keyPath: property]
    } else if value.matchesIgnoringCase("initial") {
      style[keyPath: property] = ComputedStyle(color: nil)[keyPath: property]
    } else if value.matchesIgnoringCase(oneOf: ["unset", "revert"]) {
      style[keyPath: property] = ComputedStyle(parent: parent, declarations: [])[keyPath: property]
    } else {
      guard let parsed else { return false }
      style[keyPath: property] = parsed
    }
    return true
  }

  func setColorScheme() {
    _ = set(\.inherited.colorScheme, to: ColorScheme(value))
  }

  /// A declaration for dark mode gives a colour its dark side.
  private func setPaint(_ property: ReferenceWritableKeyPath<ComputedStyle, PaintSource>) -> Bool {
    guard declaration.isForDarkMode else { return set(property, to: paint) }
    let own =
      if case .currentColor = style[keyPath: property], let color = style.inherited.color {
        PaintSource.color(color)
      } else {
        style[keyPath: property]
      }
    guard case .color(let light) = own, case .color(let dark) = paint else { return false }
    return set(property, to: .color(ArtworkColor(light.light, dark: dark.dark)))
  }

  private func setColor() -> Bool {
    if case .currentColor = paint { return set(\.inherited.color, to: .some(parent.inherited.color)) }
    let color = ArtworkColor(css: value, scheme: style.inherited.colorScheme)
    let light = declaration.isForDarkMode ? style.inherited.color?.light : nil
    return set(\.inherited.color, to: color.map { ArtworkColor(light ?? $0.light, dark: $0.dark) })
  }

  /// The attributes of these names have a grammar of their own, and are read with the shape.
  private func addGeometry(_ text: XMLText?) -> Bool {
    guard !declaration.isAttribute else { return true }
    guard let text else { return false }
    style.geometry.append(CSSDeclaration(name: declaration.name, value: text))
    return true
  }

  private func noteUnsupported() -> Bool {
    style.unsupported.removeAll { $0 == declaration.name }
    if !keyword.isOne(of: ["none", "normal", "transparent", "inherit", "initial", "unset", "revert"]) {
      style.unsupported.append(declaration.name)
    }
    return true
  }

  // MARK: Values

  private var paint: PaintSource? { PaintSource(value, scheme: style.inherited.colorScheme) }

  /// The address in `url()`, or no address for `none`. Nil for any other value.
  private var address: XMLText?? {
    value.matchesIgnoringCase("none") ? .some(nil) : value.cssURL.map(\.address).map(Optional.some)
  }

  private var transform: Transform? {
    declaration.isAttribute ? Transform(attribute: value) : Transform(css: value, fonts: fonts)
  }

  private var isVisible: Bool? {
    switch keyword {
    case "visible": true
    case "hidden", "collapse": false
    default: nil
    }
  }

  private var lineWidth: SVGLength? {
    guard let width = SVGLength(value, fonts: fonts), width.number >= 0 else { return nil }
    return width
  }

  private var miterLimit: Double? {
    guard let limit = value.number, limit >= 0 else { return nil }
    return max(limit, 1)
  }

  private var dashes: [SVGLength]? {
    guard let lengths = SVGLength.list(in: value, fonts: fonts) else { return nil }
    return lengths.allSatisfy { $0.number >= 0 } ? lengths : nil
  }

  private var namesStrokeBeforeFill: Bool {
    (keyword.firstIndex(ofText: "stroke") ?? .max) < (keyword.firstIndex(ofText: "fill") ?? .max)
  }
}
