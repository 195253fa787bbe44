import WhorlComposition
import WhorlGeometry
import WhorlKeying

/// One entry of a Lottie's `layers`.
struct LottieLayer {
  enum Content {
    /// Only carries a placement for the layers that name it as their parent.
    case null
    case groups([LottieGroup])
    indirect case shape(KeyedShape)
    /// An index into the composition's images.
    case image(Int)
    /// An index into the precompositions. What lies outside the size is cut off.
    case precomposition(Int, size: Point)
  }

  enum Filter {
    case blur(Track)
    indirect case shadow(KeyedShadow)
  }

  var content: Content
  var name: String?
  var placement: KeyedPlacement = .identity
  var opacity: Track?
  /// The number of a null layer in the same composition, counting from 1.
  var parent: Int?
  /// The index of a path of one contour that clips the layer.
  var mask: Int?
  /// How the layer above this one masks it, if it does. Lottie calls that layer a matte.
  var matteMode: Mask.Mode?
  var isMatte: Bool = false
  var filter: Filter?
  var blend: Blend = .normal
}

extension KeyedShape {
  /// A white shape, or a clear one that only takes up room.
  init(plain outline: Outline, rule: FillRule = .nonzero, isClear: Bool = false) {
    let color = Track(still: isClear ? [0, 0, 0] : [1, 1, 1])
    let paint = KeyedPaint(.solid(color, dark: nil), opacity: isClear ? Track(still: [0]) : nil)
    self.init(outline, fill: KeyedFill(paint: paint, rule: rule))
  }
}

extension LottieLayer {
  /// A white or a clear rectangle from the origin to `size`.
  init(filling size: Point, isClear: Bool) {
    let rect = KeyedShape(plain: .rect(size: Track(size), cornerRadius: nil), isClear: isClear)
    self.init(content: .shape(rect), placement: KeyedPlacement(shift: size * 0.5))
  }
}

extension KeyedPlacement {
  init(shift: Point) {
    self = .identity
    position = Track(shift).unless(0)
  }
}

extension Track {
  /// A constant point of whole or half units.
  fileprivate init(_ point: Point) { self.init(still: [point.x, point.y], decimals: 1) }
}
