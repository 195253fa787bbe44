import WhorlGeometry

/// An element that is being drawn, with what it takes from its surroundings.
struct ElementContext {
  var tag: XMLTag
  var style: ComputedStyle
  /// The size that percentages refer to.
  var viewport: Point
  /// Whether the element is inside `use` or a clip path, where its id would repeat.
  var isCopy: Bool = false
  /// Whether the element is inside a clip path, where only outlines count.
  var isClip: Bool = false
  /// The style of the shape that a marker stands on, or of the nearest `use`, to which `context-fill` refers.
  var host: ComputedStyle?
  /// The outline of the shape that is being painted, if that is animated.
  var movingOutline: MovingOutline?

  /// The value of an attribute that places or sizes a shape, or of the CSS property that overrides it.
  func geometry(_ name: StaticString) -> XMLText? {
    guard let declaration = style.geometry.last(where: { $0.name == name }),
      tag.name.isOne(of: ["rect", "circle", "ellipse", "path"])
    else { return tag[name] }
    return declaration.value
  }
}
