// `Signal.combine([a, b]) { $0[0] … }` still compiles, but allocates for each sample: write `.combine(a, b) { $0 … $1 }`.

extension Keys {
  /// `Keys` is a collection of its keys: write `keys[index]`, `keys.count` and `keys.index(at:)`.
  package var keys: [Key] {
    get { storage }
    _modify { yield &storage }
  }
}

extension Fitter {
  package func fit(
    _ signals: [Signal], allowance: Double, norm: Norm = .largest, cuts: [Double] = []
  ) throws(TooManyKeys) -> Fit {
    try fit(signals, tolerance: allowance, norm: norm, cuts: cuts)
  }
}

extension Signal {
  package static func period(of signals: [Signal], until duration: Double, holdsEnd: Bool, allowance: Double) -> Double?
  {
    period(of: signals, until: duration, holdsEnd: holdsEnd, tolerance: allowance)
  }
}
