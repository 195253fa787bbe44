import Foundation

extension SMIL {
  /// One fill or stroke at one moment, reduced to points on the canvas and a colour.
  struct Painting {
    enum Outline {
      /// `stroked` gives the stretches of the outline's length that a stroke covers, unless it covers all.
      case ellipse(Ellipse, stroked: ((_ length: Double) -> [ClosedRange<Double>])?)
      /// The corners of a rectangle, or the ends and middles of a path's segments.
      case landmarks([Point])
    }

    let isStroke: Bool
    /// Red, green, blue and alpha.
    let color: [Double]
    private var landmarks: [Point]
    /// The ends of the pen's two axes, without the translation. They tell a stroke's width in every direction.
    private let pen: [Point]
    /// Where each stroked stretch of an ellipse starts and ends.
    private var ends: [Point] = []
    /// How much of the outline is stroked, in pixels at the larger of its two scales.
    private var strokedLength = Double.infinity

    /// - Parameter lineWidth: Nil for a fill.
    init(_ outline: Outline, lineWidth: Double?, color: [Double], matrix: Matrix) {
      let margin = (lineWidth ?? 0) / 2
      isStroke = lineWidth != nil
      self.color = color
      pen = [Point(x: matrix.a * margin, y: matrix.b * margin), Point(x: matrix.c * margin, y: matrix.d * margin)]

      switch outline {
      case .landmarks(let points):
        landmarks = points.map(matrix.apply)
      case .ellipse(let ellipse, let stroked):
        landmarks = ellipse.landmarks(margin: margin).map(matrix.apply)
        guard isStroke else { return }

        let measured = ellipse.measured()
        let stretches = stroked?(measured.length) ?? [0...measured.length]
        ends = stretches.flatMap { [$0.lowerBound, $0.upperBound] }.map { matrix.apply(to: measured.point($0)) }
        let scale = max(hypot(matrix.a, matrix.b), hypot(matrix.c, matrix.d))
        strokedLength = scale * stretches.reduce(0) { $0 + $1.upperBound - $1.lowerBound }
      }
    }

    /// Whether the other picture may lack it: it is too faint to see, or its two ends may have met.
    func isNegligible(tolerance: Mismatch) -> Bool {
      color[3] <= tolerance.color || landmarks.isEmpty || strokedLength <= 2 * tolerance.pixels
    }

    func mismatch(with other: Painting) -> Mismatch {
      var pixels = 0.0
      // An ellipse's landmarks are already on the edge of its stroke, but a path's are on the centre line.
      for (first, second) in Array(zip(ends, other.ends)) + zip(pen, other.pen) {
        pixels = max(pixels, first.distance(to: second))
      }
      if ends.count != other.ends.count { pixels = .infinity }
      pixels = max(pixels, farthestLandmark(from: other), other.farthestLandmark(from: self))

      return Mismatch(pixels: pixels, color: zip(color, other.color).map { abs($0 - $1) }.max() ?? 0)
    }

    /// The largest distance from one of its landmarks to the corresponding one, or else the nearest one, of `other`.
    private func farthestLandmark(from other: Painting) -> Double {
      let distances =
        landmarks.count == other.landmarks.count
        ? zip(landmarks, other.landmarks).map { $0.distance(to: $1) }
        : landmarks.map { other.landmarks.map($0.distance).min() ?? .infinity }
      return distances.max() ?? 0
    }
  }

  /// How far two pictures are apart, or may be.
  struct Mismatch {
    var pixels = 0.0
    /// Of one channel or of the opacity, from 0 to 1.
    var color = 0.0

    /// Above 1 when this is more than `tolerance` allows.
    func ratio(to tolerance: Mismatch) -> Double {
      pixels.isNaN || color.isNaN ? .infinity : max(pixels / tolerance.pixels, color / tolerance.color)
    }

    mutating func include(_ other: Mismatch) {
      pixels = max(pixels, other.pixels)
      color = max(color, other.color)
    }

    /// Pairs each painting of `picture` with the one most like it in `other`, and includes how far they are apart.
    /// The writer may nest, share and leave out elements as it likes, so their places in the file tell nothing.
    mutating func include(_ picture: [Painting], against other: [Painting], tolerance: Mismatch) {
      var candidates = other
      for painting in picture where !painting.isNegligible(tolerance: tolerance) {
        var best = (index: Int?.none, mismatch: Mismatch(pixels: .infinity, color: .infinity))
        for (index, candidate) in candidates.enumerated() where candidate.isStroke == painting.isStroke {
          let mismatch = painting.mismatch(with: candidate)
          if mismatch.ratio(to: tolerance) < best.mismatch.ratio(to: tolerance) { best = (index, mismatch) }
          if mismatch.ratio(to: tolerance) <= 1 { break }
        }
        include(best.mismatch)
        if let index = best.index { candidates.remove(at: index) }
      }
    }
  }
}
