import WhorlComposition
import WhorlSignal
import WhorlSupport

// A node is placed in one of four ways: by `position`, by `align` and `padding`, along a path, or by a stack.

extension AnimatedNode {
  /// Whether the node is placed by alignment within its parent's frame.
  var isAligned: Bool { has(.align) || has(.padding) }

  /// Whether the node is a shape that has no size of its own, and so takes that of its parent's frame.
  var fillsItsParent: Bool { kind.has(.stroke) && !kind.has(.d) && !has(.size) }

  /// Refuses a node that asks to be placed in two ways, or to follow a motion path that it lacks.
  func checkPlacement(isInStack: Bool) throws(Diagnostic) {
    let path = [Property.motionPath, .follows].first(where: has)
    if has(.motionPath) && has(.follows) {
      throw .error("\(name) has both 'motionPath' and 'follows'", at: place(of: .follows), hint: "remove one of them")
    }
    if has(.origin) && (isAligned || isInStack || path != nil) {
      throw .error(
        "\(name) is not placed by 'position', so it takes no 'origin'", at: place(of: .origin),
        hint: "'origin' says which point of the frame lies at the position")
    }
    if let path {
      guard has(.position) || isAligned || isInStack else { return }
      throw .error(
        "\(name) is placed by '\(path.rawValue)', so it takes no 'position', 'align' or 'padding' and no slot in a stack",
        at: place(of: path), hint: "shift it with 'offset', or put it in a group and place that")
    }
    if has(.motionProgress) || flag(.turnsWithPath) {
      throw .error("\(name) has no path to move along", at: place, hint: "give it a \"motionPath\"")
    }
    if isInStack && has(.position) {
      throw .error(
        "\(name) is in a stack, so it takes no 'position'", at: place(of: .position),
        hint: "use padding to move its frame, or offset to move only its pixels")
    }
    if isAligned && has(.position) {
      throw .error(
        "\(name) is placed both by 'position' and by 'align' or 'padding'", at: place(of: .position),
        hint: "use one way; to move an aligned node, animate its offset or padding")
    }
  }

  /// The node's centre when its padded frame is aligned in its parent's, measured from the parent's centre.
  func alignedCenter(size: Vector, inFrameOf parentSize: Vector) -> Vector {
    let padding = padding
    let alignment = has(.align) ? vector(.align) : Vector(0.5, 0.5)
    let freeSpace = parentSize - size - padding.before - padding.after
    return alignment.located(inFrameOf: freeSpace) + (padding.before - padding.after).scaled(by: 0.5)
  }

  /// Where the node's content goes, given its frame.
  func placement(in frame: NodeFrame) -> Placement {
    let pivot = has(.anchor) ? vector(.anchor).located(inFrameOf: frame.size) : .zero
    return Placement(
      position: frame.center + pivot + vector(.offset),
      rotation: number(.rotation) + frame.heading,
      scale: vector(.scale),
      anchor: pivot + frame.contentCenter)
  }

  /// How the node travels along its motion path. Nil if it has none.
  func journeyAlongMotionPath() throws(Diagnostic) -> MotionPath.Journey? {
    guard let path = initialValue(of: .motionPath)?.path else { return nil }
    do {
      return try MotionPath(path).journey(progress: number(.motionProgress))
    } catch {
      throw error.placed(at: place(of: .motionPath))
    }
  }
}
