import WhorlComposition
import WhorlKeying
import WhorlSignal

/// translate(`position`) · rotate(`rotation`) · scale(`scale`) · translate(−`anchor`), where nil does nothing.
struct LottiePose {
  var position: Track?
  var rotation: Track?
  var scale: Track?
  var anchor: Track?

  var isIdentity: Bool { position == nil && onlyMoves }
  private var onlyMoves: Bool { rotation == nil && scale == nil && anchor == nil }

  /// The one pose that applies `inner` and then this one, if there is one that needs no new keys.
  func merged(with inner: LottiePose) -> LottiePose? {
    var result: LottiePose = self
    if let shift: Track = inner.position {
      let fits: Bool = onlyMoves ? Track.add(shift, to: &result.position) : Track.add(shift.negated, to: &result.anchor)
      guard fits else { return nil }
    }
    if let turn: Track = inner.rotation {
      // A turn passes only through a scale that is the same both ways.
      guard result.anchor == nil, scale?.allValues({ $0.first == $0.last }) != false,
        Track.add(turn, to: &result.rotation)
      else { return nil }
    }
    if let factors: Track = inner.scale {
      guard result.anchor == nil && scale == nil else { return nil }
      result.scale = factors
    }
    if let pivot: Track = inner.anchor, !Track.add(pivot, to: &result.anchor) { return nil }
    return result
  }

  /// The same picture from coordinates that are turned a quarter clockwise.
  mutating func turnQuarter() {
    _ = Track.add(Track(still: [90], decimals: 0), to: &rotation)
    (scale, anchor) = (scale?.swapped, anchor?.turnedBack)
  }
}

extension Track {
  /// A pair with x and y exchanged.
  var swapped: Track { mapped { values, index in values[index ^ 1] } }

  /// A point as seen from coordinates that are turned a quarter clockwise.
  var turnedBack: Track { mapped { values, index in index % 2 == 0 ? values[index + 1] : -values[index - 1] } }

  fileprivate var negated: Track { mapped { values, index in -values[index] } }

  /// False if both move. A sum of zero becomes nil.
  fileprivate static func add(_ term: Track, to total: inout Track?) -> Bool {
    guard let first: Track = total else {
      total = term
      return true
    }
    let (moving, fixed): (Track, Track) = first.isAnimated ? (first, term) : (term, first)
    guard !fixed.isAnimated else { return false }
    var sum: Track = moving.mapped { values, index in values[index] + fixed.still[index % fixed.still.count] }
    sum.decimals = max(moving.decimals, fixed.decimals)
    total = !sum.isAnimated && sum.still.allSatisfy { $0 == 0 } ? nil : sum
    return true
  }
}
