import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlSignal
import WhorlSupport

extension DrawingContext {
  /// The content under one of SwiftUI's geometry effects. Its coordinates start at the top left of `box`.
  func transformed(_ content: Layer, by transform: RecordedTransform, in box: Box) throws(Diagnostic) -> Layer {
    switch transform {
    case .offset(let id):
      return content.shifted(by: box.origin + vector(id))

    case .rotation(let id):
      return content.placed(by: [Placement(rotation: angle(id))], about: vector(id, from: 1), of: box)

    case .scale(let id):
      return content.placed(by: [Placement(scale: vector(id))], about: vector(id, from: 2), of: box)

    case .rotation3D(let id):
      let numbers = self[id]
      let turn = SpatialTurn(angle: angle(id), axis: Array(numbers[1...3]))
      let anchor = vector(id, from: 4)
      let perspective = Perspective(of: turn, strength: numbers[6], size: box.size, anchor: anchor * box.size, on: self)
      return try (perspective?.warped(content) ?? content).placed(by: turn.placements, about: anchor, of: box)

    case .matrix(let id):
      let linear = LinearMap.placements(following: Array(self[id][..<4])) {
        Transform($0[0], $0[1], $0[2], $0[3], 0, 0)
      }
      return content.placed(by: linear).shifted(by: box.origin + vector(id, from: 4))
    }
  }
}

extension Layer {
  func shifted(by shift: Vector) -> Layer {
    // Two motions that are added up take more keys than both do apart, unless they cancel.
    let position = placement.position + shift
    guard !shift.isAnimated || !placement.position.isAnimated || !position.isAnimated else {
      return Layer(children: [self], placement: Placement(position: shift))
    }
    var layer = self
    layer.placement.position = position
    return layer
  }

  /// The layer turned or scaled about a unit point of a frame. The first placement is the outermost.
  fileprivate func placed(by placements: [Placement], about anchor: Vector, of box: Box) -> Layer {
    let needed = placements.filter { !$0.isIdle }
    guard !needed.isEmpty else { return shifted(by: box.origin) }

    let isCentered = anchor.constant == Point(0.5, 0.5)
    let pivot = anchor * box.size
    return shifted(by: .zero - pivot).placed(by: needed).shifted(by: isCentered ? box.center : box.origin + pivot)
  }
}
