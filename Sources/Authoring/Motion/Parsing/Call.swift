import WhorlSupport

/// One link of a Swift expression such as `.spring(duration: 0.6).delay(1)`.
/// A call's locations are columns in that expression, on line 1.
struct Call {
  struct Argument {
    enum Value {
      case number(Double)
      /// A nested call. `true` and `false` are calls too, without arguments.
      case call(Call)
    }

    let label: String?
    let location: SourceLocation
    let value: Value
    let valueLocation: SourceLocation
  }

  /// The range of a number that has none of its own. It keeps products of such numbers finite.
  private static let widestRange: ClosedRange<Double> = -1e9...1e9

  let name: String
  let location: SourceLocation
  var arguments: [Argument] = []

  /// Whether the call has an argument with any of these labels.
  func has(_ labels: String...) -> Bool {
    labels.contains { argument(labelled: $0) != nil }
  }

  /// Refuses other labels, a label given twice, and more unlabelled arguments than `unlabelled`.
  func allowOnly(_ labels: [String], unlabelled: Int = 0) throws(Diagnostic) {
    var unlabelledCount = 0
    for (index, argument) in arguments.enumerated() {
      guard let label = argument.label else {
        unlabelledCount += 1
        if unlabelledCount <= unlabelled { continue }
        let hint = labels.first.map { "name it, as in \(name)(\($0): …)" } ?? "remove it"
        throw .error("'\(name)' does not take this argument", at: argument.location, hint: hint)
      }
      guard labels.contains(label) else {
        let hint = labels.isEmpty ? "remove the label" : Suggestion.hint(for: label, among: labels)
        throw .error("this form of '\(name)' has no argument \(label.quoted)", at: argument.location, hint: hint)
      }
      guard !arguments[..<index].contains(where: { $0.label == label }) else {
        throw .error("'\(label)' is given twice", at: argument.location, hint: "remove one of them")
      }
    }
  }

  /// The number with this label, which is required unless it has a default.
  func number(
    _ label: String, default fallback: Double? = nil, in range: ClosedRange<Double> = widestRange
  ) throws(Diagnostic) -> Double {
    if let argument = argument(labelled: label) { return try argument.number(called: label, in: range) }
    if let fallback { return fallback }
    throw .error("'\(name)' needs its \(label)", at: location, hint: "write \(name)(\(label): …)")
  }

  /// The unlabelled number at `position`, which messages call `meaning`.
  func number(
    at position: Int, called meaning: String, in range: ClosedRange<Double> = widestRange
  ) throws(Diagnostic) -> Double {
    guard let argument = unlabelledArgument(at: position) else {
      throw .error("'\(name)' needs its \(meaning)", at: location, hint: "write \(name)(…)")
    }
    return try argument.number(called: meaning, in: range)
  }

  func flag(_ label: String, default fallback: Bool) throws(Diagnostic) -> Bool {
    guard let argument = argument(labelled: label) else { return fallback }
    guard let call = argument.call, let flag = Bool(call.name) else {
      throw .error("\(label) must be true or false", at: argument.valueLocation, hint: "write \(label): false")
    }
    return flag
  }

  /// The first unlabelled argument, if that is a call, as `.bouncy` is in `.spring(.bouncy)`.
  var nestedCall: Call? { unlabelledArgument(at: 0)?.call }

  func nestedCall(labelled label: String) -> Call? { argument(labelled: label)?.call }

  private func argument(labelled label: String) -> Argument? {
    arguments.first { $0.label == label }
  }

  private func unlabelledArgument(at position: Int) -> Argument? {
    arguments.lazy.filter { $0.label == nil }.dropFirst(position).first
  }
}

extension Call.Argument {
  fileprivate var call: Call? {
    if case .call(let call) = value { call } else { nil }
  }

  fileprivate func number(called meaning: String, in range: ClosedRange<Double>) throws(Diagnostic) -> Double {
    guard case .number(let number) = value else {
      throw .error("\(meaning) must be a number", at: valueLocation, hint: "write a parameter as $name")
    }
    if range.contains(number) { return number }

    let lowest = range.lowerBound.plain
    let highest = range.upperBound.plain
    let fault = number < range.lowerBound ? "below \(lowest)" : "above the limit of \(highest)"
    throw .error("\(meaning) \(number.plain) is \(fault)", at: valueLocation, hint: "use \(lowest) to \(highest)")
  }
}
