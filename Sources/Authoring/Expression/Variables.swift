import WhorlSupport

/// The values that `$name` stands for.
package protocol Variables: AnyObject {
  /// Throws for a name that stands for nothing.
  func value(named name: String) throws(Diagnostic) -> JSON.Value
  /// Counts the work of going through a list, and throws once there has been too much.
  func visit(items count: Int) throws(Diagnostic)
}

extension String {
  /// Whether the text can follow a `$` as the name of a variable.
  package var isVariableName: Bool { utf8.isVariableName }

  /// The name in a text that is `$name` and nothing else.
  package var referencedName: String? {
    guard utf8.first == UInt8(ascii: "$") else { return nil }
    var text = self
    return text.withUTF8 { bytes in
      let name = UnsafeBufferPointer(rebasing: bytes.dropFirst())
      return name.isVariableName ? String(decoding: name, as: UTF8.self) : nil
    }
  }
}

extension Collection<UInt8> {
  fileprivate var isVariableName: Bool { first?.startsName == true && allSatisfy(\.continuesName) }
}

extension UInt8 {
  var startsName: Bool { isLatinLetter || self == UInt8(ascii: "_") }
  var continuesName: Bool { startsName || isDecimalDigit }
}
