import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension ShapePass {
  /// Makes a path of a stroked rectangle that ever has no width or no height, for a format that would drop its stroke.
  package static let flatRectsToPaths: ShapePass = rectsToPaths { shape, size in shape.stroke != nil && size.isEverFlat
  }

  /// Makes a path of a trimmed rectangle, since players disagree about where a rectangle starts.
  package static let trimmedRectsToPaths: ShapePass = rectsToPaths { shape, _ in shape.isTrimmed }

  private static func rectsToPaths(if isNeeded: @escaping @Sendable (Shape, _ size: Vector) -> Bool) -> ShapePass {
    ShapePass { lowered, _ in
      guard case .rect(let size, _) = lowered.shape.outline, isNeeded(lowered.shape, size) else { return nil }
      var shape = lowered.shape
      shape.outline = shape.outline.withRectAsPath
      return [LoweredLayer(shape)]
    }
  }

  /// Makes a shape of each path of a choice, whose paints switch on and off, for a format that cannot swap paths.
  package static let choicesToSwitchedPaints: ShapePass = .init { lowered, _ in
    lowered.shape.choices?.map { choice in
      LoweredLayer(choice.shape.mapPaints { $0.faded(by: choice.isShown) })
    }
  }

  /// Makes a group that switches on and off for each path of a trimmed choice, since each has a length of its own.
  package static let trimmedChoicesToSwitchedGroups: ShapePass = .init { lowered, _ in
    guard lowered.shape.isTrimmed else { return nil }
    return lowered.shape.choices?.map { choice in
      LoweredLayer([LoweredLayer(choice.shape)], fadedBy: choice.isShown)
    }
  }
}

extension Shape {
  /// If the outline is a choice: a shape for each path that ever shows, and a signal that is 1 while it does.
  fileprivate var choices: [(shape: Shape, isShown: Signal)]? {
    guard case .choice(let paths, let index) = outline else { return nil }
    return paths.enumerated().compactMap { number, path in
      let isShown = index.map { $0 == Double(number) ? 1 : 0 }
      guard isShown.constant != 0 && !path.isEmpty else { return nil }
      var shape = self
      shape.outline = .path(path)
      return (shape, isShown)
    }
  }
}
