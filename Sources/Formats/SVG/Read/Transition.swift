// Nothing here was renamed. For Authoring/Scene, in place of `Clip.rectangle` and `Clip.spares(_:)` in MorphItem.swift:
//
//   clip.path.uprightRectangle
//   clip.path.uncutArea(tolerance: .ofEachSide(1e-3))?.holds(box) == true
//
// Unlike those, these two do not take a bow tie through the four corners, or a rectangle of no area, for a rectangle.
