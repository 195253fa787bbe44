import WhorlGeometry

/// The result of a filter primitive, in terms of the element that is filtered.
///
/// Blurs and drop shadows are written as many different chains of primitives. Working out what each step holds reads
/// them all. A function here gives nil where its result cannot be put in these terms.
enum FilterPicture {
  /// The element, blurred and shifted.
  struct Copy {
    /// The one colour that replaces the element's own, if any does.
    var tint: ArtworkColor?
    var blur: Double = 0
    var offset: Point = .zero

    var isInPlace: Bool { blur == 0 && offset == .zero }
  }

  /// One colour everywhere.
  case flood(ArtworkColor)
  /// The bottom copy comes first.
  case copies([Copy])

  static let sourceGraphic: FilterPicture = .copies([Copy()])
  static let sourceAlpha: FilterPicture = .copies([Copy(tint: .black)])
  /// More copies than any stack of shadows has. Merges could otherwise double them at each step.
  private static let copyLimit: Int = 16

  /// Nil for a flood, unless that is clear.
  var copies: [Copy]? {
    switch self {
    case .flood(let color): color.light.alpha == 0 && color.dark.alpha == 0 ? [] : nil
    case .copies(let copies): copies
    }
  }

  var onlyCopy: Copy? { copies?.count == 1 ? copies?.first : nil }

  /// One Gaussian blur after another is a single one, whose σ is the hypotenuse of the two.
  func blurred(by deviation: Double) -> FilterPicture {
    mapCopies { $0.blur = Point($0.blur, deviation).length }
  }

  func shifted(by offset: Point) -> FilterPicture {
    mapCopies { $0.offset = $0.offset + offset }
  }

  /// The picture's alpha, times that of the colour, in that colour.
  func tinted(_ color: ArtworkColor) -> FilterPicture? {
    guard var copy = onlyCopy else { return nil }
    copy.tint = color.opacity(copy.tint?.light.alpha ?? 1)
    return .copies([copy])
  }

  func faded(by factor: Double) -> FilterPicture? {
    guard var copy = onlyCopy, let tint = copy.tint, factor >= 0, tint.light.alpha * factor <= 1 else { return nil }
    copy.tint = tint.opacity(factor)
    return .copies([copy])
  }

  func over(_ backdrop: FilterPicture) -> FilterPicture? {
    guard let upper = copies, let lower = backdrop.copies, upper.count + lower.count <= Self.copyLimit else {
      return nil
    }
    return .copies(lower + upper)
  }

  /// The effects that draw this picture, if it is the element in its place over any number of shadows.
  var effects: [ArtworkEffect]? {
    guard let copies, let top = copies.last, top.tint == nil, top.offset == .zero else { return nil }

    var effects: [ArtworkEffect] = top.blur > 0 ? [.blur(top.blur)] : []
    for copy in copies.dropLast().reversed() {
      guard let color = copy.tint, copy.blur >= top.blur else { return nil }
      let furtherBlur = (copy.blur * copy.blur - top.blur * top.blur).squareRoot()
      effects.append(.shadow(color: color, blur: furtherBlur, offset: copy.offset))
    }
    return effects
  }

  private func mapCopies(_ change: (inout Copy) -> Void) -> FilterPicture {
    guard case .copies(var copies) = self else { return self }
    for index in copies.indices { change(&copies[index]) }
    return .copies(copies)
  }
}
