/// Up to 255 colours for a GIF. The index after the last stands for a pixel that stays as it is.
///
/// A palette has only as many colours as its pixels need, since a smoothed edge of fewer shades compresses better.
struct Palette: Sendable {
  /// Colours are added while those that one entry stands for have a squared error of more than `leastGain` for each pixel
  /// that is counted, or while some pixel is off by more than `largestError` levels.
  struct Precision {
    static let forFile: Precision = .init(leastGain: 0.05, largestError: 20)
    /// A frame that needs a palette of its own is in the middle of a fade, and does not show for long.
    static let forOneFrame: Precision = .init(leastGain: 0.3, largestError: 20)
    /// Gradients and photos show as bands what an edge would hide.
    static let forShading: Precision = .init(leastGain: 0.001, largestError: 12)

    let leastGain: Double
    let largestError: Double
  }

  private static let mostColors: Int = 255

  let colors: [Pixel]

  /// Divides the colours again and again, each time where that lowers the error most.
  /// - Parameter exact: Colours that should stand in the palette as they are.
  init(for counted: ColorCounts, precision: Precision, exact: Set<Pixel> = []) {
    let entries = counted.counts.sorted { $0.key < $1.key }.map { color, count in
      Cluster.Entry(color: color.levels, weight: Double(count), isExact: exact.contains(color))
    }
    let leastError = entries.reduce(0) { $0 + $1.weight } * precision.leastGain

    var clusters = [Cluster(entries)]
    while clusters.count < Self.mostColors {
      let rough = clusters.indices.filter {
        clusters[$0].error > leastError || clusters[$0].radius > precision.largestError || clusters[$0].exactCount > 1
      }
      guard let worst = rough.max(by: { clusters[$0].error < clusters[$1].error }) else { break }
      clusters.replaceSubrange(worst...worst, with: clusters[worst].halves)
    }
    colors = clusters.map { Pixel(levels: $0.center) }
  }

  var transparentIndex: UInt8 { UInt8(colors.count) }

  /// A GIF's table has a power of two of colours.
  var tableBits: Int { max(Int.bitWidth - colors.count.leadingZeroBitCount, 1) }
  var tableSize: Int { 1 << tableBits }

  /// Red, green and blue for each index.
  var table: [UInt8] {
    let padded = colors + repeatElement(.zero, count: tableSize - colors.count)
    return padded.flatMap { [$0.channels.z, $0.channels.y, $0.channels.x] }
  }

  func nearest(to pixel: Pixel) -> (index: Int, squaredError: Int32) {
    var best = (index: 0, squaredError: Int32.max)
    for index in colors.indices {
      let squaredError = colors[index].squaredDistance(to: pixel)
      if squaredError < best.squaredError { best = (index, squaredError) }
    }
    return best
  }
}

extension Pixel {
  /// Blue, green and red.
  fileprivate var levels: SIMD3<Double> { SIMD3(Double(channels.x), Double(channels.y), Double(channels.z)) }
}

/// Colours that one entry of a palette stands for.
private struct Cluster {
  struct Entry {
    let color: SIMD3<Double>
    let weight: Double
    let isExact: Bool
  }

  private let entries: [Entry]
  private let mean: SIMD3<Double>
  /// The colour that must stay exact, or one that has most of the pixels, as a flat area does. Else the mean.
  let center: SIMD3<Double>
  /// The sum of the pixels' squared distances from the centre.
  let error: Double
  /// The furthest that a channel lies from the centre.
  let radius: Double
  let exactCount: Int

  init(_ entries: [Entry]) {
    self.entries = entries
    let weight = entries.reduce(0) { $0 + $1.weight }
    mean = entries.reduce(.zero) { $0 + $1.color * $1.weight } / weight
    exactCount = entries.count(where: \.isExact)

    let center = (entries.first(where: \.isExact) ?? entries.first { $0.weight > weight / 2 })?.color ?? mean
    self.center = center
    error = entries.reduce(0) { $0 + (($1.color - center) * ($1.color - center)).sum() * $1.weight }
    radius = entries.reduce(0) { max($0, ($1.color - center).max(), (center - $1.color).max()) }
  }

  /// The cluster, cut at its mean across the channel that varies most. It must have several colours.
  var halves: [Cluster] {
    let spread = entries.reduce(SIMD3<Double>.zero) { $0 + ($1.color - mean) * ($1.color - mean) * $1.weight }
    let channel = spread.indices.max { spread[$0] < spread[$1] } ?? 0
    return [true, false].map { isLow in Cluster(entries.filter { ($0.color[channel] < mean[channel]) == isLow }) }
  }
}
