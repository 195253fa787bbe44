import WhorlKeying

// Lottie's plan leaves no matrices, so these functions ignore them.

extension KeyedPlacement {
  /// The one placement that applies `inner` and then this one, if there is one that needs no new keys.
  func merged(with inner: KeyedPlacement) -> KeyedPlacement? {
    guard !isIdentity else { return inner }
    var result = self
    if let shift = inner.position {
      let fits = onlyMoves ? Track.add(shift, to: &result.position) : Track.add(shift.negated, to: &result.anchor)
      guard fits else { return nil }
    }
    if let turn = inner.rotation {
      // A turn passes only through a scale that is the same both ways.
      let scalesEvenly = scale?.allValues { $0.first == $0.last } ?? true
      guard result.anchor == nil, scalesEvenly, Track.add(turn, to: &result.rotation) else { return nil }
    }
    if let factors = inner.scale {
      guard result.anchor == nil && scale == nil else { return nil }
      result.scale = factors
    }
    if let pivot = inner.anchor {
      guard Track.add(pivot, to: &result.anchor) else { return nil }
    }
    return result
  }

  /// The placement that shows the same picture from coordinates that are turned a quarter clockwise.
  var turnedAQuarter: KeyedPlacement {
    var result = self
    _ = Track.add(Track(still: [90]), to: &result.rotation)
    result.scale = scale?.swapped
    result.anchor = anchor?.turnedBack
    return result
  }
}

extension Track {
  /// A track of pairs with x and y exchanged.
  var swapped: Track {
    mapNumbers { numbers, index in index.isMultiple(of: 2) ? numbers[index + 1] : numbers[index - 1] }
  }

  /// A track of points as seen from coordinates that are turned a quarter clockwise.
  var turnedBack: Track {
    mapNumbers { numbers, index in index.isMultiple(of: 2) ? numbers[index + 1] : -numbers[index - 1] }
  }

  /// Adds `term` to `total`, and returns false if both move. A sum that is always zero becomes nil.
  fileprivate static func add(_ term: Track, to total: inout Track?) -> Bool {
    guard let first = total else {
      total = term
      return true
    }
    let moving = first.isAnimated ? first : term
    let constant = first.isAnimated ? term : first
    guard !constant.isAnimated else { return false }

    var sum = moving.mapNumbers { numbers, index in numbers[index] + constant.still[index % constant.still.count] }
    sum.decimals = max(moving.decimals, constant.decimals)
    total = sum.unless(0)
    return true
  }
}
