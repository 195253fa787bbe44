import WhorlRecording

/// Shows its value. Nothing in a recording can drag it.
public struct Slider: View {
  private let fraction: () -> Double
  private let source: SourceLine

  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 0, file: String = #filePath,
    line: Int = #line, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    let span = max(bounds.upperBound - bounds.lowerBound, .leastNormalMagnitude)
    fraction = { min(max(Double((value.wrappedValue - bounds.lowerBound) / span), 0), 1) }
    source = SourceLine(file, line)
  }

  public var body: some View {
    let fraction = fraction()
    GeometryReader { proxy in
      let travel = (proxy.size.width - Knob.diameter) * fraction
      ZStack(alignment: .leading) {
        Capsule().fill(Color(.systemFill)).frame(height: 4)
        Capsule().fill(.tint).frame(width: travel + Knob.diameter / 2, height: 4)
        Knob().offset(x: travel)
      }
    }
    .frame(height: Knob.diameter)
    .reporting(.standIn("Slider"), at: source)
  }
}
