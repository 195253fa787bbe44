import WhorlComposition
import WhorlSVG
import WhorlSupport

extension Surroundings {
  /// Surroundings that set text as a drawing's text is set. No font is looked for until a text needs one.
  package init(withInstalledFontsAnd nearbyFile: @escaping NearbyFile) {
    let typesetter = ArtworkTypesetter(nodeFont: nil)

    self.init(nearbyFile: nearbyFile) { text, font throws(Diagnostic) in
      let outline = try typesetter.set(text, in: ArtworkFont(font), letterSpacing: 0)
      return Lettered(
        path: outline.path,
        ink: outline.penWidth.map(Lettered.Ink.stroke) ?? .fill,
        advance: outline.width,
        isFamilyFound: !outline.isSubstitute)
    }
  }
}
