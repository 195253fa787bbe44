/// The components of a stretch that move, each as a function of one input.
///
/// If all are functions of one curve, the input is that curve's value, which is then sampled once for all of them.
/// Otherwise it is the time.
struct MovingComponents {
  let functions: [(_ input: Double) -> Double]
  let resolution: Double
  let norm: Norm
  /// How much work the input is, and each function on average, as `Curve` counts it.
  let costs: (input: Int, function: Int)
  private let driver: Piece?

  init(of stretch: Stretch) {
    let pieces = stretch.pieces.filter { !$0.isConstant }
    resolution = pieces.finestResolution
    norm = stretch.norm

    let first = pieces[0].driver
    if pieces.allSatisfy({ $0.driver.sharesCurve(with: first) }) {
      driver = first
      costs = (input: first.cost, function: Curve.usualCost)
      functions = pieces.map(\.functionOfDriver)
    } else {
      driver = nil
      costs = (input: 0, function: pieces.cost / pieces.count)
      functions = pieces.map { piece in { piece.value(at: $0) } }
    }
  }

  func input(at time: Double) -> Double { driver?.value(at: time) ?? time }

  func values(at time: Double) -> [Double] {
    let input = input(at: time)
    return functions.map { $0(input) }
  }
}

extension Piece {
  /// The curve that the piece is a function of, on the signal's clock.
  fileprivate var driver: Piece { curve?.derivation?.source.retimed(speed: rate, delay: origin) ?? bareCurve }

  fileprivate var functionOfDriver: (Double) -> Double {
    guard let function = curve?.derivation?.function else { return { [base, gain] in base + gain * $0 } }
    if base == 0 && gain == 1 { return function }
    return { [base, gain] in base + gain * function($0) }
  }
}
