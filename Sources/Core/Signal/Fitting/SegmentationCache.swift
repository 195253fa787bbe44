/// Remembers how parts of curves were fitted, since many signals in a scene follow the same spring.
struct SegmentationCache {
  private struct Key: Hashable {
    let curve: ObjectIdentifier
    /// The start, the end and the end value, to eight decimals: a spring that is played later has other rounding errors.
    let numbers: SIMD3<Double>

    init(_ part: CurvePart) {
      curve = ObjectIdentifier(part.curve)
      // Adding zero turns −0 into 0.
      numbers = (SIMD3(part.start, part.end, part.endValue) * 1e8).rounded(.toNearestOrEven) + 0
    }
  }

  private struct Entry {
    /// The curve is held so that no other can take its identity.
    let curve: Curve
    let tolerance: Double
    let segmentation: Segmentation
  }

  /// A fit that was made for a tolerance this many times finer is not reused, as it would cost keys.
  fileprivate static let mostOverfitting: Double = 3.0

  private var entries: [Key: [Entry]] = [:]

  func segmentation(of part: CurvePart, tolerance: Double) -> Segmentation? {
    let entry = entries[Key(part)]?.first {
      $0.segmentation.error <= tolerance && $0.tolerance > tolerance / Self.mostOverfitting
    }
    return entry?.segmentation
  }

  mutating func insert(_ segmentation: Segmentation, of part: CurvePart, tolerance: Double) {
    entries[Key(part), default: []].append(Entry(curve: part.curve, tolerance: tolerance, segmentation: segmentation))
  }
}

/// Remembers how components that move independently were fitted. Nodes whose colours change alike share their curves,
/// even if they start at different times.
struct StretchCache {
  private struct Entry {
    let stretch: Stretch
    let tolerance: Double
    let segmentation: Segmentation
  }

  /// By the first curve of the stretch, which its entry keeps alive.
  private var entries: [ObjectIdentifier: Entry] = [:]

  /// A known segmentation, and how many seconds later this stretch needs it.
  func segmentation(of stretch: Stretch, tolerance: Double) -> (segmentation: Segmentation, delay: Double)? {
    guard let entry = Self.key(of: stretch).flatMap({ entries[$0] }), entry.stretch.norm == stretch.norm,
      entry.segmentation.error <= tolerance, entry.tolerance > tolerance / SegmentationCache.mostOverfitting
    else { return nil }

    let delay = stretch.start - entry.stretch.start
    let isSame =
      abs(stretch.end - entry.stretch.end - delay) < Signal.instant
      && stretch.pieces.elementsEqual(entry.stretch.pieces) { own, known in
        own.starting(at: 0).isSame(as: known.retimed(speed: 1, delay: delay).starting(at: 0))
      }
    return isSame ? (entry.segmentation, delay) : nil
  }

  mutating func insert(_ segmentation: Segmentation, of stretch: Stretch, tolerance: Double) {
    guard let key = Self.key(of: stretch) else { return }
    entries[key] = Entry(stretch: stretch, tolerance: tolerance, segmentation: segmentation)
  }

  private static func key(of stretch: Stretch) -> ObjectIdentifier? {
    stretch.pieces.lazy.compactMap(\.curve).first.map(ObjectIdentifier.init)
  }
}
