import Foundation
import WhorlGeometry
import WhorlSignal

extension PropertyTrack {
  /// For a track of transforms: one list of functions that serves at all times, outermost first.
  ///
  /// Each stretch has a list of its own. Those take the first places that fit, and leave the other places neutral.
  var transforms: [MovingFunction] {
    let lists = stretches.map { $0.sums.flatMap($0.functions(of:)) }
    var kinds = lists.max { $0.count < $1.count }?.map(\.kind) ?? []
    var rows: [[Int: [Piece]]] = []
    for list in lists {
      var row: [Int: [Piece]] = [:]
      var next = 0
      for (kind, pieces) in list {
        let place = kinds[next...].firstIndex(of: kind) ?? kinds.count
        if place == kinds.count { kinds.append(kind) }
        row[place] = pieces
        next = place + 1
      }
      rows.append(row)
    }

    return kinds.enumerated().map { place, kind in
      var neutral = kind.neutral
      // A rotation by nothing keeps its centre, which then needs no keys.
      if kind == .rotate, let used = rows.lazy.compactMap({ $0[place] }).first {
        neutral = [0] + used.dropFirst().map { $0.value(at: $0.start) }
      }
      let numbers = neutral.indices.map { index in
        course.signal(
          of: zip(stretches, rows).map { $1[place]?[index] ?? Piece(at: $0.start, holding: neutral[index]) })
      }
      return MovingFunction(kind: kind, numbers: numbers)
    }
  }
}

extension PropertyTrack.Stretch {
  /// The weighted sum of some transform lists, without the functions that change nothing.
  fileprivate func functions(of terms: [PropertyTrack.Term]) -> [(kind: TransformOperation.Kind, pieces: [Piece])] {
    let lists = terms.map { if case .transform(let list) = $0.value { list } else { [TransformOperation]() } }
    return Self.aligned(lists).compactMap { column in
      let kind = column[0].kind
      let pieces = kind.neutral.indices.map { index in
        piece(adding: zip(terms, column).map { $0.weight.scaled(by: $1.numbers[index], plus: 0) })
      }
      let isNeutral = zip(pieces, kind.neutral).prefix(kind == .rotate ? 1 : pieces.count).allSatisfy {
        $0.curve == nil && $0.base == $1
      }
      return isNeutral ? nil : (kind, pieces)
    }
  }

  /// The lists side by side, as CSS blends them: each entry has one function of one kind from each list.
  ///
  /// A short list goes on with neutral functions. From where the kinds differ, the rest of each list is one matrix.
  private static func aligned(_ lists: [[TransformOperation]]) -> [[TransformOperation]] {
    var columns: [[TransformOperation]] = []
    for index in 0..<lists.reduce(0, { max($0, $1.count) }) {
      let kinds = Set(lists.filter { index < $0.count }.map { $0[index].kind })
      guard kinds.count == 1, let kind = kinds.first else {
        return columns + takenApart(lists.map { Array($0.dropFirst(index)).product })
      }
      let column = lists.map { index < $0.count ? $0[index] : TransformOperation(kind) }
      columns += kind == .matrix ? takenApart(column.map(\.transform)) : [column]
    }
    return columns
  }

  /// Matrices as a translation, a rotation, a shear and a scale, where each turns the short way from the first.
  private static func takenApart(_ matrices: [Transform]) -> [[TransformOperation]] {
    var lists = matrices.map(\.functions)
    let firstAngle = lists[0][1].numbers[0]
    for index in lists.indices {
      lists[index][1].numbers[0] = firstAngle + (lists[index][1].numbers[0] - firstAngle).remainder(dividingBy: 360)
    }
    return lists[0].indices.map { place in lists.map { $0[place] } }
  }
}

extension Transform {
  /// A translation, a rotation, a shear and a scale whose product this is. A mirror flips the axis that turns less.
  fileprivate var functions: [TransformOperation] {
    let across = Point(a, b)
    let down = Point(c, d)
    let scaleX = determinant < 0 && a < d ? -across.length : across.length
    let direction = scaleX != 0 ? across * (1 / scaleX) : down == .zero ? Point(1, 0) : Point(d, -c) * (1 / down.length)
    let scaleY = direction.cross(down)
    let shear = scaleY == 0 ? 0 : direction.dot(down) / scaleY

    let roundingError = 1e-12
    return [
      TransformOperation(.translate, [e, f]),
      TransformOperation(.rotate, [atan2(direction.y, direction.x) * 180 / .pi]),
      TransformOperation(.shear, [abs(shear) < roundingError ? 0 : shear]),
      TransformOperation(.scale, [scaleX, scaleY]),
    ]
  }
}
