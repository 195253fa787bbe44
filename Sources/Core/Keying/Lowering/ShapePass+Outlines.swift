import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension ShapePass {
  /// Makes a path of a stroked rectangle that ever has no width or no height, for a format that would drop its stroke.
  package static let flatRectsToPaths: ShapePass = rectsToPaths { shape, size in shape.stroke != nil && size.isEverFlat
  }

  /// Makes a path of a trimmed or dashed rectangle, since players disagree about where a rectangle starts.
  package static let trimmedRectsToPaths: ShapePass = rectsToPaths { shape, _ in shape.showsItsStart }

  private static func rectsToPaths(if isNeeded: @escaping @Sendable (Shape, _ size: Vector) -> Bool) -> ShapePass {
    ShapePass { lowered, _ in
      guard case .rect(let size, _) = lowered.shape.outline, isNeeded(lowered.shape, size) else { return nil }
      var shape = lowered.shape
      shape.outline = shape.outline.withRectAsPath
      return [LoweredLayer(shape)]
    }
  }

  /// Makes a shape of each path of a choice and of each structure of a morph, whose paints switch on and off, for a
  /// format that cannot swap paths.
  package static let choicesToSwitchedPaints: ShapePass = .init { lowered, _ in
    (lowered.shape.choices ?? lowered.shape.morphsByStructure)?.map { choice in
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

  /// Makes a group that switches on and off for each structure of a morph, since one track of paths holds only one.
  package static let morphsToSwitchedGroups: ShapePass = .init { lowered, _ in
    lowered.shape.morphsByStructure?.map { part in
      LoweredLayer([LoweredLayer(part.shape)], fadedBy: part.isShown)
    }
  }
}

extension Shape {
  /// If the outline is a choice: a shape for each path that ever shows, and a signal that is 1 while it does.
  fileprivate var choices: [(shape: Shape, isShown: Signal)]? {
    guard case .choice(let paths, let index) = outline else { return nil }
    return zip(paths, index.switches(count: paths.count)).compactMap { path, isShown in
      guard isShown.constant != 0 && !path.isEmpty else { return nil }
      var shape = self
      shape.outline = .path(path)
      return (shape, isShown)
    }
  }

  /// If the outline is a morph of several structures: a shape for each, and a signal that is 1 while it shows.
  fileprivate var morphsByStructure: [(shape: Shape, isShown: Signal)]? {
    guard case .morph(let morph) = outline, let parts = morph.splitByStructure() else { return nil }
    return parts.compactMap { part, isShown in
      guard isShown.constant != 0 && !part.blends[0].base.isEmpty else { return nil }
      var shape = self
      shape.outline = part.isAnimated ? .morph(part) : .path(part.path(at: 0))
      return (shape, isShown)
    }
  }
}
