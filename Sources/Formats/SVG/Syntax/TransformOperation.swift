import Foundation
import WhorlGeometry

/// One function of a transform list, such as `rotate(45deg)`, in the terms in which it is interpolated.
struct TransformOperation: Hashable {
  enum Kind {
    /// By x and y.
    case translate
    /// By degrees, about the point x, y.
    case rotate
    /// By a factor for x and one for y.
    case scale
    /// By degrees.
    case skewX, skewY
    /// A skew along x, by the tangent of its angle. Matrices are taken apart into these.
    case shear
    /// By degrees about an axis in the picture, without perspective.
    case rotateX, rotateY
    case matrix

    /// The numbers with which the function changes nothing.
    var neutral: [Double] {
      switch self {
      case .translate: [0, 0]
      case .rotate: [0, 0, 0]
      case .scale: [1, 1]
      case .skewX, .skewY, .shear, .rotateX, .rotateY: [0]
      case .matrix: [1, 0, 0, 1, 0, 0]
      }
    }
  }

  let kind: Kind
  /// As many as the kind's `neutral` has.
  var numbers: [Double]

  /// A missing number is neutral, except that one factor scales both ways.
  init(_ kind: Kind, _ numbers: [Double] = []) {
    self.kind = kind
    self.numbers = kind == .scale && numbers.count == 1 ? numbers + numbers : numbers + kind.neutral[numbers.count...]
  }

  init(matrix: Transform) {
    self.init(.matrix, [matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f])
  }

  var isNeutral: Bool { numbers == kind.neutral }

  var asMatrix: TransformOperation { TransformOperation(matrix: transform) }

  var transform: Transform {
    let radians = numbers[0] * .pi / 180
    switch kind {
    case .translate: return .translation(Point(numbers[0], numbers[1]))
    case .rotate:
      let rotation = Transform.rotation(degrees: numbers[0])
      return numbers[1] == 0 && numbers[2] == 0 ? rotation : rotation.about(Point(numbers[1], numbers[2]))
    case .scale: return .scale(numbers[0], numbers[1])
    case .skewX: return Transform(1, 0, tan(radians), 1, 0, 0)
    case .skewY: return Transform(1, tan(radians), 0, 1, 0, 0)
    case .shear: return Transform(1, 0, numbers[0], 1, 0, 0)
    case .rotateX: return .scale(1, cos(radians))
    case .rotateY: return .scale(cos(radians), 1)
    case .matrix: return Transform(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5])
    }
  }
}

extension [TransformOperation] {
  var product: Transform { reduce(.identity) { $0 * $1.transform } }
}
