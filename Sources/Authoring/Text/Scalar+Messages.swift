import WhorlSupport

extension Unicode.Scalar {
  /// The character as a message names it, such as `'é' (U+00E9)`.
  var quotedWithCodePoint: String {
    let digits = String(value, radix: 16, uppercase: true)
    let zeros = String(repeating: "0", count: max(0, 4 - digits.count))
    return "\(String(self).quoted) (U+\(zeros)\(digits))"
  }
}
