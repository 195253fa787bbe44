import WhorlSupport

/// Hands out the names of a file's ids and classes.
///
/// Every name starts with a prefix, so that files inlined in one page keep apart. Unless the user gives one, the prefix
/// is a hash of the file. That is known only at the end, so names carry a placeholder until then.
struct SVGNames {
  /// XML cannot hold this control character, so no text that is let into the file has it.
  private static let placeholderByte: UInt8 = 1
  private static let hashedPrefixLength: Int = 5
  private static let placeholder: String = .init(
    repeating: Character(Unicode.Scalar(placeholderByte)), count: hashedPrefixLength)
  private static let longestPrefix: Int = 64

  private static let smallLetters: [String.UTF8View.Element] = Array("abcdefghijklmnopqrstuvwxyz".utf8)
  private static let letters: [String.UTF8View.Element] = smallLetters + "ABCDEFGHIJKLMNOPQRSTUVWXYZ".utf8
  private static let digits: [String.UTF8View.Element] = Array("0123456789".utf8)
  private static let lettersAndDigits: [String.UTF8View.Element] = letters + digits

  private let prefix: String
  private var count: Int = 0

  init(prefix chosen: String?) throws(Diagnostic) {
    guard let chosen else {
      prefix = SVGNames.placeholder
      return
    }
    // A hyphen or a dot in an id would stop a `begin` that names it.
    let hasOnlyWordBytes = chosen.utf8.allSatisfy { $0 == UInt8(ascii: "_") || SVGNames.lettersAndDigits.contains($0) }
    guard let first = chosen.utf8.first, !SVGNames.digits.contains(first), hasOnlyWordBytes,
      chosen.utf8.count <= SVGNames.longestPrefix
    else {
      throw .error(
        "\(chosen.quoted) cannot start an id",
        hint: "use up to \(SVGNames.longestPrefix) letters, digits and _, starting with a letter")
    }
    // Without the underscore, the prefixes `a` and `ab` could make one name.
    prefix = chosen + "_"
  }

  /// The prefix and a count. The count is in small letters only, as a page in quirks mode ignores the case of classes.
  mutating func next() -> String {
    var name = prefix
    var rest = count
    repeat {
      name.unicodeScalars.append(Unicode.Scalar(SVGNames.smallLetters[rest % SVGNames.smallLetters.count]))
      rest /= SVGNames.smallLetters.count
    } while rest > 0
    count += 1
    return name
  }

  /// Replaces each placeholder in the finished file by the hash of that file.
  func fillInPrefix(_ file: inout [UInt8]) {
    guard count > 0 && prefix == SVGNames.placeholder else { return }
    let hashed = SVGNames.hashedPrefix(of: file)
    file.withUnsafeMutableBufferPointer { bytes in
      var filledCount = 0
      for index in bytes.indices where bytes[index] == SVGNames.placeholderByte {
        bytes[index] = hashed[filledCount % hashed.count]
        filledCount += 1
      }
    }
  }

  private static func hashedPrefix(of file: [UInt8]) -> [UInt8] {
    var fingerprint = Fingerprint()
    fingerprint.add(file)

    var rest = fingerprint.value
    return (0..<hashedPrefixLength).map { position in
      let alphabet = position == 0 ? letters : lettersAndDigits
      let (quotient, remainder) = rest.quotientAndRemainder(dividingBy: UInt64(alphabet.count))
      rest = quotient
      return alphabet[Int(remainder)]
    }
  }
}
