import WhorlGeometry

/// What Whorl asks of one run of a user's program. It travels as JSON.
package struct RecordingRequest: Hashable, Codable, Sendable {
  /// The canvas of a view that takes whatever room it is given.
  package static let screenSize: Point = .init(390, 700)

  /// The clock stops after this many seconds, or as soon as nothing more can happen.
  package var horizon: Double
  /// Nil leaves the canvas to the view.
  package var size: Point?
  package var taps: [Tap] = []
  package var isDark: Bool = false
  /// The named colours in that appearance. A name that is not here is drawn grey, and listed in `missingAssets`.
  package var colors: [Asset: Color] = [:]
  /// The same names in the other appearance, for a view that chooses its own.
  package var otherColors: [Asset: Color] = [:]
  /// The size of each image and symbol. One that is not here gets a size of 100 × 100, and is listed too.
  package var pictureSizes: [Asset: Point] = [:]
  /// The path of a font file or the name of a family, which replaces Whorl's typeface.
  package var font: String?

  package init(horizon: Double) {
    self.horizon = horizon
  }
}

/// A touch that the recording pretends.
package struct Tap: Hashable, Codable, Sendable {
  package enum Target: Hashable, Codable, Sendable {
    /// The frontmost view that takes taps.
    case frontmost
    /// A point of the canvas.
    case point(Point)
    /// The view that shows this text, or that has it as its accessibility label or identifier.
    case label(String)
  }

  package var time: Double
  package var target: Target

  package init(at time: Double, on target: Target = .frontmost) {
    self.time = time
    self.target = target
  }
}

/// Something that a view names, and that the system or an asset catalogue would supply.
package enum Asset: Hashable, Codable, Sendable {
  /// `Color.red`, by its name in a scene.
  case systemColor(String)
  /// `UIColor.systemRed`.
  case uiKitColor(String)
  /// `Color("Sunset")`.
  case color(String)
  /// `Image("logo")`.
  case image(String)
  /// `Image(systemName: "heart.fill")`.
  case symbol(String)
}
