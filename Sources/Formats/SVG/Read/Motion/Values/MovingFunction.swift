import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// A `TransformOperation` whose numbers may move.
struct MovingFunction {
  /// A skew towards a right angle has no end, so it stops this many degrees from none.
  private static let steepestSkew: Double = 89.9
  /// More turns about x or y than this between two keys are a flicker, whose every peak need not be found.
  private static let mostTurnsFollowed: Double = 100

  let kind: TransformOperation.Kind
  let numbers: [Signal]

  static func translation(_ offset: Vector) -> MovingFunction {
    MovingFunction(kind: .translate, numbers: [offset.x, offset.y])
  }

  static func rotation(_ degrees: Signal) -> MovingFunction { MovingFunction(kind: .rotate, numbers: [degrees, 0, 0]) }

  var isAnimated: Bool { numbers.contains(where: \.isAnimated) }

  /// The function as it is at one time.
  func value(at time: Double) -> TransformOperation { TransformOperation(kind, numbers.map { $0.value(at: time) }) }

  /// Placements whose product this is, outermost first.
  fileprivate var placements: [Placement] {
    guard isAnimated else { return [Placement(value(at: 0))] }

    switch kind {
    case .translate:
      return [Placement(position: Vector(numbers[0], numbers[1]))]
    case .rotate:
      let center = Vector(numbers[1], numbers[2])
      return [Placement(position: center, rotation: numbers[0], anchor: center)]
    case .scale:
      return [Placement(scale: Vector(numbers[0], numbers[1]))]
    case .rotateX, .rotateY:
      let turnCount = (numbers[0].range.upperBound - numbers[0].range.lowerBound) / 360
      let factor = numbers[0].map(detail: min(max(turnCount, 1), Self.mostTurnsFollowed)) { cos($0 * .pi / 180) }
      return [Placement(scale: kind == .rotateX ? Vector(1, factor) : Vector(factor, 1))]
    case .skewX, .skewY:
      let shear = numbers[0].clamped(to: -Self.steepestSkew, Self.steepestSkew).map { tan($0 * .pi / 180) }
      return Self.placements(shearingBy: shear, alongY: kind == .skewY)
    case .shear:
      return Self.placements(shearingBy: numbers[0], alongY: false)
    case .matrix:
      preconditionFailure("a track takes its matrices apart")
    }
  }

  /// A shear is a stretch between two rotations: see `Transform.singularValues`.
  private static func placements(shearingBy shear: Signal, alongY: Bool) -> [Placement] {
    let halfTurn = shear.map { atan((alongY ? $0 : -$0) / 2) * 90 / .pi }
    let scale = Vector(shear.map { hypot(1, $0 / 2) + $0 / 2 }, shear.map { hypot(1, $0 / 2) - $0 / 2 })
    return [
      Placement(rotation: halfTurn.scaled(by: 1, plus: 45), scale: scale),
      Placement(rotation: halfTurn.scaled(by: 1, plus: -45)),
    ]
  }
}

extension MovingFunction {
  init(_ function: TransformOperation) {
    self.init(kind: function.kind, numbers: function.numbers.map { Signal($0) })
  }
}

extension [MovingFunction] {
  /// As few placements as have the same product, outermost first.
  var placements: [Placement] {
    flatMap(\.placements).reduce(into: []) { list, inner in
      if let merged = list.last?.merged(with: inner) {
        list[list.count - 1] = merged
      } else {
        list.append(inner)
      }
    }
  }
}

extension Placement {
  fileprivate init(_ function: TransformOperation) {
    let transform = function.transform
    let offset = Point(transform.e, transform.f)
    self = transform == .translation(offset) ? Placement(position: Vector(offset)) : Placement(matrix: transform)
  }

  /// One placement that does the inner one and then this one, if there is any that keeps their easings.
  fileprivate func merged(with inner: Placement) -> Placement? {
    var merged = self
    if inner.isOnlyShift && matrix == nil && !isOnlyShift && !(anchor.isAnimated && inner.isAnimated) {
      merged.anchor = anchor - inner.position
    } else if isOnlyShift && !(position.isAnimated && inner.position.isAnimated) {
      merged = inner
      merged.position = position + inner.position
    } else if !inner.isAnimated {
      merged.matrix = (matrix ?? .identity) * inner.transform(at: 0)
    } else if scale == .one && matrix == nil && inner.rotation == 0 && anchor == inner.position {
      merged = Placement(
        position: position, rotation: rotation, scale: inner.scale, anchor: inner.anchor, matrix: inner.matrix)
    } else {
      return nil
    }
    return merged
  }

  private var isOnlyShift: Bool { self == Placement(position: position) }
}
