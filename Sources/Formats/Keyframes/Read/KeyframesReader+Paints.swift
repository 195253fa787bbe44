import WhorlComposition
import WhorlSignal
import WhorlSupport

extension KeyframesReader {
  /// A stop is written as its offset, then red, green, blue and alpha.
  private static let numbersPerStop: Int = 5

  /// A colour's four channels, or a gradient.
  func paint(_ json: JSON) -> Paint? {
    guard json[GradientKey.type.rawValue] == nil else { return gradient(json).map { Paint(Brush(.gradient($0))) } }
    return color(json)
  }

  func color(_ json: JSON) -> Paint? {
    guard let channels = components(json, count: 4, in: 0...1) else { return nil }
    return Paint(Brush(.solid(RGB { channels[$0] }), alpha: channels[3]))
  }

  private func gradient(_ json: JSON) -> Gradient? {
    use(.gradient, at: json.place)
    guard let gradient = values.object(json, with: GradientKey.self),
      let type: GradientType = values.optional(.type, of: gradient, values.word)
    else { return nil }

    if type == .angular { use(.angularGradient, at: json.place) }
    let start = values.required(.start, of: gradient) { vector($0) } ?? .zero
    let end = values.required(.end, of: gradient) { vector($0) } ?? .zero
    guard let written = values.required(.stops, of: gradient, { track($0, value: stopNumbers) }) else { return nil }

    let signals = signals(of: written, at: json.place)
    let stops = offsets(in: written.keys.value(ofKey: 0)).enumerated().map { index, offset in
      let red = index * KeyframesReader.numbersPerStop + 1
      return Gradient.Stop(offset: offset, color: RGB { signals[red + $0] }, alpha: signals[red + 3])
    }
    let kind: Gradient.Kind =
      switch type {
      case .linear: .linear
      case .radial: values.optional(.highlight, of: gradient, highlight).map(Gradient.Kind.highlighted) ?? .radial
      case .angular: .angular
      }
    return Gradient(kind, start: start, end: end, stops: stops)
  }

  private func highlight(_ json: JSON) -> Gradient.Highlight? {
    use(.highlight, at: json.place)
    guard let numbers = values.numbers(json, count: 2) else { return nil }
    guard Gradient.Highlight.lengths.contains(numbers[0]) else {
      values.report(
        "the highlight lies on or beyond the gradient's edge", at: json.place,
        hint: "keep its length within ±\(Gradient.Highlight.lengths.upperBound.plain)")
      return nil
    }
    return Gradient.Highlight(length: numbers[0], angle: numbers[1])
  }

  /// The numbers of all the stops in one list.
  private func stopNumbers(_ json: JSON, earlier: Keys?) -> [Double]? {
    guard let stops = values.list(json, { values.numbers($0, count: KeyframesReader.numbersPerStop, in: 0...1) }) else {
      return nil
    }
    let written = stops.map { $0[0] }
    guard !written.isEmpty && written == written.sorted() else {
      let fault = written.isEmpty ? "are missing" : "fall"
      values.report("the offsets \(fault)", at: json.place, hint: "give stops from 0 to 1")
      return nil
    }
    if let earlier, offsets(in: earlier.value(ofKey: 0)) != written {
      values.report(
        "the offsets differ from the first key's", at: json.place, hint: "only the stops' colours can change")
      return nil
    }
    return stops.flatMap { $0 }
  }

  private func offsets(in numbers: ArraySlice<Double>) -> [Double] {
    stride(from: numbers.startIndex, to: numbers.endIndex, by: KeyframesReader.numbersPerStop).map { numbers[$0] }
  }
}
