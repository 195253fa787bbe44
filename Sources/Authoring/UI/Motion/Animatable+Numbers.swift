// Keyframes need the numbers of a value, which can be had from the vectors that SwiftUI itself defines.

extension Animatable {
  var numbers: [Double] {
    get { animatableData.components }
    set { animatableData.components = newValue }
  }
}

extension VectorArithmetic {
  /// Empty for a vector of the user's own.
  fileprivate var components: [Double] {
    get {
      if let pair = self as? any NumberPair { return pair.bothComponents }
      if let number = self as? any BinaryFloatingPoint { return [Double(number)] }
      Gap.notDrawn("the motion of keyframes of the type \(Self.self)").report(at: nil)
      return []
    }
    set {
      if var pair = self as? any NumberPair {
        pair.bothComponents = newValue
        self = pair as? Self ?? self
      } else if let type = Self.self as? any BinaryFloatingPoint.Type {
        self = type.init(newValue[0]) as? Self ?? self
      }
    }
  }
}

private protocol NumberPair {
  var bothComponents: [Double] { get set }
}

extension AnimatablePair: NumberPair {
  fileprivate var bothComponents: [Double] {
    get { first.components + second.components }
    set {
      let count = first.components.count
      first.components = Array(newValue.prefix(count))
      second.components = Array(newValue.dropFirst(count))
    }
  }
}
