import WhorlGeometry

/// A paint as a style names it, before the shape that it paints is known.
enum PaintSource {
  case none
  case color(Color)
  case currentColor
  indirect case server(XMLText, fallback: PaintSource?)

  init?(_ text: XMLText) {
    if let (address, rest): (XMLText, XMLText) = text.url {
      self = .server(address, fallback: rest.hasPrefix("url(") ? nil : PaintSource(rest))
    } else if text == "none" {
      self = .none
    } else if text == "currentColor" || text == "currentcolor" {
      self = .currentColor
    } else {
      // An ICC colour follows its sRGB equivalent.
      let srgb: XMLText = text.part(from: 0, to: text.find("icc-color") ?? text.count).trimmed
      guard let color: Color = Color(css: srgb.string) else { return nil }
      self = .color(color)
    }
  }
}

/// An element's computed style. A class, so that recursion over nested groups keeps small stack frames.
final class Style {
  struct Inherited {
    var variables: Variables?
    var color: Color?
    var fill: PaintSource = .color(.black)
    var stroke: PaintSource = .none
    var fillOpacity: Double = 1
    var strokeOpacity: Double = 1
    var fillRule: FillRule = .nonzero
    var clipRule: FillRule = .nonzero
    var lineWidth: Length = Length(value: 1)
    var cap: LineCap = .butt
    var join: LineJoin = .miter
    var miterLimit: Double = 4
    var dashes: [Length] = []
    var dashOffset: Length = Length(value: 0)
    var isVisible: Bool = true
    var strokesFirst: Bool = false
    var fontSize: Double = Style.defaultFontSize
    /// At the start, the middle and the end.
    var markers: (Bool, Bool, Bool) = (false, false, false)
  }

  static let defaultFontSize: Double = 16

  var inherited: Inherited
  var isDisplayed: Bool = true
  var opacity: Double = 1
  var transform: Transform = .identity
  var origin: (x: Length, y: Length)?
  var turnsInOwnBox: Bool = false
  var clipAddress: XMLText?
  var showsOverflow: Bool = false
  var stopColor: PaintSource = .color(.black)
  var stopOpacity: Double = 1
  /// What CSS says of a shape's place, size and path data, weakest first.
  var geometry: [Declaration] = []
  /// Properties in force that change the picture in a way that artwork cannot hold.
  var unsupported: [XMLText] = []
  /// Declarations whose values could not be read.
  var unreadable: [Declaration] = []

  init(color: Color?) { inherited = Inherited(color: color) }

  /// `declarations` come weakest first.
  init(parent: Style, declarations: [Declaration]) {
    inherited = parent.inherited
    if let own: Variables = Variables(declarations, outer: inherited.variables) { inherited.variables = own }
    var declarations: [Declaration] = declarations
    for index in declarations.indices where declarations[index].value.hasPrefix("var(") {
      declarations[index].value = Variables.resolve(declarations[index].value, in: inherited.variables)
    }
    // Lengths in em depend on the font size, wherever that is declared.
    for declaration in declarations where declaration.name == "font-size" {
      guard let size: Length = declaration.value.length(fontSize: parent.inherited.fontSize) else { continue }
      inherited.fontSize = size.value * (size.isShare ? parent.inherited.fontSize : 1)
    }
    for declaration in declarations where !declaration.value.isEmpty {
      let reader: Reader = Reader(style: self, parent: parent, name: declaration.name, value: declaration.value)
      if !(declaration.isAttribute ? reader.apply() : reader.applyCSS()) { unreadable.append(declaration) }
    }
  }
}

/// Applies one declaration to a style.
private struct Reader {
  let style: Style
  let parent: Style
  let name: XMLText
  let value: XMLText

  /// Like `apply`, with the properties whose attributes have a grammar of their own.
  func applyCSS() -> Bool {
    switch name {
    case "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry":
      style.geometry.append(Declaration(name: name, value: value))
    case "d":
      let isCall: Bool = value.hasPrefix("path(") && value.last == UInt8(ascii: ")")
      let quoted: XMLText = isCall ? value.part(from: 5, to: value.count - 1).trimmed : value
      let isQuoted: Bool = isCall && quoted.count > 1 && quoted.last == quoted[0] && "\"'".utf8.contains(quoted[0])
      guard isQuoted || value == "none" else { return false }
      style.geometry.append(
        Declaration(name: name, value: isQuoted ? quoted.part(from: 1, to: quoted.count - 1) : value))
    default: return apply()
    }
    return true
  }

  /// Returns false if the property matters and its value cannot be read.
  func apply() -> Bool {
    let fontSize: Double = style.inherited.fontSize
    switch name {
    case "fill": return set(\.inherited.fill, PaintSource(value))
    case "stroke": return set(\.inherited.stroke, PaintSource(value))
    case "stop-color": return set(\.stopColor, PaintSource(value))
    case "color":
      if case .currentColor = PaintSource(value) { return set(\.inherited.color, .some(parent.inherited.color)) }
      return set(\.inherited.color, Color(css: value.string).map(Optional.some))
    case "opacity": return set(\.opacity, value.fraction)
    case "fill-opacity": return set(\.inherited.fillOpacity, value.fraction)
    case "stroke-opacity": return set(\.inherited.strokeOpacity, value.fraction)
    case "stop-opacity": return set(\.stopOpacity, value.fraction)
    case "fill-rule": return set(\.inherited.fillRule, FillRule(rawValue: value.string))
    case "clip-rule": return set(\.inherited.clipRule, FillRule(rawValue: value.string))
    case "stroke-linecap": return set(\.inherited.cap, LineCap(rawValue: value.string))
    case "stroke-linejoin": return set(\.inherited.join, LineJoin(rawValue: value.string))
    case "stroke-width":
      return set(\.inherited.lineWidth, value.length(fontSize: fontSize).flatMap { $0.value < 0 ? nil : $0 })
    case "stroke-miterlimit": return set(\.inherited.miterLimit, value.number.flatMap { $0 < 0 ? nil : max($0, 1) })
    case "stroke-dashoffset": return set(\.inherited.dashOffset, value.length(fontSize: fontSize))
    case "stroke-dasharray":
      let dashes: [Length]? = value == "none" ? [] : value.lengths(fontSize: fontSize)
      return set(\.inherited.dashes, dashes?.contains { $0.value < 0 } == true ? nil : dashes)
    case "display": return set(\.isDisplayed, !(value == "none"))
    case "visibility": return set(\.inherited.isVisible, !(value == "hidden" || value == "collapse"))
    case "overflow": return set(\.showsOverflow, value == "visible" || value == "auto")
    case "paint-order":
      return set(\.inherited.strokesFirst, (value.find("stroke") ?? .max) < (value.find("fill") ?? .max))
    case "clip-path": return set(\.clipAddress, value == "none" ? .some(nil) : value.url.map { $0.address })
    case "transform": return set(\.transform, Transform(svg: value))
    case "transform-box": return set(\.turnsInOwnBox, !(value == "view-box"))
    case "transform-origin": return set(\.origin, origin.map(Optional.some))
    case "marker": return set(\.inherited.markers, (isOn, isOn, isOn))
    case "marker-start": return set(\.inherited.markers.0, isOn)
    case "marker-mid": return set(\.inherited.markers.1, isOn)
    case "marker-end": return set(\.inherited.markers.2, isOn)
    case "mask", "mask-image", "filter", "mix-blend-mode", "vector-effect", "animation", "animation-name", "translate",
      "rotate", "scale", "background", "background-color":
      style.unsupported.removeAll { $0 == name }
      if isOn && !(value == "normal" || value == "inherit" || value == "transparent") { style.unsupported.append(name) }
      return true
    case "color-interpolation": return !(value == "linearRGB")
    default: return true
    }
  }

  private var isOn: Bool { !(value == "none") }

  private func set<Value>(_ property: ReferenceWritableKeyPath<Style, Value>, _ parsed: Value?) -> Bool {
    let chosen: Value? =
      value == "inherit"
      ? parent[keyPath: property] : value == "initial" ? Style(color: nil)[keyPath: property] : parsed
    guard let chosen: Value else { return false }
    style[keyPath: property] = chosen
    return true
  }

  private var origin: (x: Length, y: Length)? {
    var words: [XMLText] = value.words + [XMLText("center")]
    guard words.count > 1 else { return nil }
    if words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right" { words.swapAt(0, 1) }
    let lengths: [Length] = words.prefix(2).compactMap { word in
      switch word {
      case "left", "top": Length(value: 0, isShare: true)
      case "center": Length(value: 0.5, isShare: true)
      case "right", "bottom": Length(value: 1, isShare: true)
      default: word.length(fontSize: style.inherited.fontSize)
      }
    }
    return lengths.count == 2 ? (lengths[0], lengths[1]) : nil
  }
}
