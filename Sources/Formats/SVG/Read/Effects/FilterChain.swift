import WhorlGeometry

/// Goes through the primitives of one `filter` element, and works out what each one's picture holds.
struct FilterChain {
  /// `feDropShadow` is shifted and blurred by this much, unless it says otherwise.
  private static let dropShadowDefault: Double = 2
  /// Two deviations within this ratio of each other count as one.
  private static let roundBlurRatio: Double = 0.95

  /// The user units for each unit of the primitives.
  private let units: Point
  private var named: [XMLText: FilterPicture] = [:]
  private(set) var result: FilterPicture = .sourceGraphic
  /// What the result only comes near to, as clauses for a message.
  private(set) var approximations: [String] = []
  /// Whether the result is right only for an element that nothing shows through.
  private(set) var needsOpaqueElement: Bool = false

  init(units: Point) {
    self.units = units
  }

  /// Returns false if the primitive's picture is no blur or shadow. `isLinear` is for colours in linear RGB.
  mutating func add(_ tag: XMLTag, floodColor: ArtworkColor, isLinear: Bool) -> Bool {
    guard let picture = picture(of: tag, floodColor: floodColor, isLinear: isLinear) else { return false }
    if tag["width"] != nil || tag["height"] != nil { approximations.append("a step's own region is ignored") }
    result = picture
    if let name = tag["result"]?.trimmed { named[name] = picture }
    return true
  }

  private mutating func picture(of tag: XMLTag, floodColor: ArtworkColor, isLinear: Bool) -> FilterPicture? {
    if tag.name == "feFlood" { return .flood(floodColor) }
    if tag.name == "feMerge" { return merged(tag) }
    guard let input = input("in", of: tag) else { return nil }

    switch tag.name {
    case "feGaussianBlur":
      return input.blurred(by: deviation(of: tag, default: 0))
    case "feOffset":
      return input.shifted(by: offset(of: tag, default: 0))
    case "feDropShadow":
      let blurred = input.blurred(by: deviation(of: tag, default: Self.dropShadowDefault))
      return blurred.shifted(by: offset(of: tag, default: Self.dropShadowDefault)).tinted(floodColor).flatMap(
        input.over)
    case "feBlend":
      guard tag["mode"]?.matchesIgnoringCase("normal") ?? true else { return nil }
      return self.input("in2", of: tag).flatMap(input.over)
    case "feComposite":
      return composite(input, by: tag)
    case "feColorMatrix":
      return recolored(input, by: tag, isLinear: isLinear)
    case "feComponentTransfer":
      return Self.alphaFactor(ofTransfer: tag).flatMap(input.faded)
    case "feMorphology" where input.onlyCopy?.tint != nil:
      approximations.append("a shadow's spread is ignored")
      return input
    default:
      return nil
    }
  }

  /// As in browsers, a name that no earlier step has means the last result.
  private func input(_ attribute: StaticString, of tag: XMLTag) -> FilterPicture? {
    guard let name = tag[attribute]?.trimmed else { return result }
    switch name {
    case "SourceGraphic": return .sourceGraphic
    case "SourceAlpha": return .sourceAlpha
    case "BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint": return nil
    default: return named[name] ?? result
    }
  }

  // MARK: Lengths

  private func offset(of tag: XMLTag, default length: Double) -> Point {
    Point((tag["dx"]?.number ?? length) * units.x, (tag["dy"]?.number ?? length) * units.y)
  }

  private mutating func deviation(of tag: XMLTag, default length: Double) -> Double {
    var written = Point(length, length)
    if let numbers = tag["stdDeviation"]?.numbers, (1...2).contains(numbers.count) {
      written = Point(numbers[0], numbers[numbers.count - 1])
    }
    let x = max(0, written.x * units.x)
    let y = max(0, written.y * units.y)
    if min(x, y) < Self.roundBlurRatio * max(x, y) { approximations.append("its blur is made equal in x and y") }
    return (x + y) / 2
  }

  // MARK: Combining

  private func merged(_ tag: XMLTag) -> FilterPicture? {
    tag.children.filter { $0.name == "feMergeNode" }.reduce(FilterPicture.copies([])) { backdrop, node in
      backdrop.flatMap { input("in", of: node)?.over($0) }
    }
  }

  private mutating func composite(_ first: FilterPicture, by tag: XMLTag) -> FilterPicture? {
    guard let second = input("in2", of: tag) else { return nil }
    switch tag["operator"] ?? XMLText("over") {
    case "over":
      return first.over(second)
    case "in":
      guard case .flood(let color) = first else { return nil }
      return second.tinted(color)
    case "out":
      // Figma cuts the element out of its shadow. An opaque element covers that part anyway.
      guard first.onlyCopy?.tint != nil && second.onlyCopy?.isInPlace == true else { return nil }
      needsOpaqueElement = true
      return first
    default:
      return nil
    }
  }

  // MARK: Colours

  /// Reads a matrix that gives every pixel one colour, and multiplies its alpha.
  private mutating func recolored(_ picture: FilterPicture, by tag: XMLTag, isLinear: Bool) -> FilterPicture? {
    let columnCount = 5
    guard tag["type"]?.matchesIgnoringCase("matrix") ?? true, let copy = picture.onlyCopy,
      let values = tag["values"].flatMap({ SVGLength.list(in: $0, fonts: FontSizes()) })?.map(\.number),
      values.count == 4 * columnCount
    else { return nil }

    let rows = (0..<4).map { Array(values[$0 * columnCount..<($0 + 1) * columnCount]) }
    let isBlack = copy.tint.map { $0.light.red + $0.light.green + $0.light.blue == 0 } ?? false
    let ignoresColor = isBlack || rows.allSatisfy { $0[..<3].allSatisfy { $0 == 0 } }
    guard ignoresColor, rows[..<3].allSatisfy({ $0[3] == 0 }), rows[3][4] == 0 else { return nil }

    var alpha = max(0, rows[3][3])
    if alpha > 1 {
      // Figma makes whatever the element paints opaque, before it casts the shadow.
      guard copy.blur == 0 else { return nil }
      needsOpaqueElement = true
      alpha = 1
    }
    let channels = rows[..<3].map { min(max($0[4], 0), 1) }.map { isLinear ? Color.encoded($0) : $0 }
    return picture.tinted(ArtworkColor(Color(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha)))
  }

  /// The slope of a transfer that only multiplies alpha.
  private static func alphaFactor(ofTransfer tag: XMLTag) -> Double? {
    let functions = Array(tag.children)
    guard functions.count == 1, let function = functions.first, function.name == "feFuncA",
      function["type"]?.matchesIgnoringCase("linear") == true, function["intercept"]?.number ?? 0 == 0
    else { return nil }
    return function["slope"]?.number ?? 1
  }
}
