import Foundation
import WhorlGeometry
import WhorlSupport

/// A piece of UTF-8 from an XML file: a name, a value, or a part of one.
///
/// A piece shares its storage and its indices with the text that it was cut from, as an `ArraySlice` does, so cutting
/// and comparing allocate nothing. Every export is validated through this type, so that matters.
struct XMLText: Hashable, Sendable {
  let bytes: ArraySlice<UInt8>

  init(_ bytes: ArraySlice<UInt8>) {
    self.bytes = bytes
  }

  init(_ string: String) {
    bytes = ArraySlice(string.utf8)
  }

  var string: String { String(decoding: bytes, as: UTF8.self) }

  /// The text in single quotes for a message, and cut short if it is long.
  var quoted: String { string.quoted }
}

extension XMLText: CustomStringConvertible {
  var description: String { string }
}

extension XMLText: RandomAccessCollection {
  var startIndex: Int { bytes.startIndex }
  var endIndex: Int { bytes.endIndex }

  subscript(index: Int) -> UInt8 { bytes[index] }
  subscript(range: Range<Int>) -> XMLText { XMLText(bytes[range]) }
}

// MARK: Comparing

extension XMLText {
  // A `switch` over names compares with every case, and nearly always stops at the length. Inlining that test saves
  // about 25,000 of 220,000 instructions in validating the flower template.
  @inline(__always)
  static func == (text: XMLText, literal: StaticString) -> Bool {
    text.endIndex &- text.startIndex == literal.utf8CodeUnitCount && text.has(literal, at: text.startIndex)
  }

  static func != (text: XMLText, literal: StaticString) -> Bool { !(text == literal) }

  @inline(__always)
  static func ~= (literal: StaticString, text: XMLText) -> Bool { text == literal }

  func hasPrefix(_ literal: StaticString) -> Bool { has(literal, at: startIndex) }

  func hasSuffix(_ literal: StaticString) -> Bool { has(literal, at: endIndex - literal.utf8CodeUnitCount) }

  func isOne(of words: [StaticString]) -> Bool { index(among: words) != nil }

  func index(among words: [StaticString]) -> Int? {
    let length = count
    return words.firstIndex { $0.utf8CodeUnitCount == length && has($0, at: startIndex) }
  }

  /// Whether this is the word, apart from the case of ASCII letters.
  func matchesIgnoringCase(_ word: StaticString) -> Bool {
    guard count == word.utf8CodeUnitCount else { return false }
    return word.withUTF8Buffer { elementsEqual($0) { $0.asciiLowercased == $1.asciiLowercased } }
  }

  private func has(_ literal: StaticString, at index: Int) -> Bool {
    guard index >= startIndex && index + literal.utf8CodeUnitCount <= endIndex else { return false }
    return bytes.withUnsafeBytes { buffer in
      guard let start = buffer.baseAddress else { return true }
      return memcmp(start + (index - startIndex), literal.utf8Start, literal.utf8CodeUnitCount) == 0
    }
  }
}

// MARK: Cutting

extension XMLText {
  /// The index at which `literal` first begins.
  func firstIndex(ofText literal: StaticString) -> Int? {
    let initial = literal.utf8Start.pointee
    return bytes.indices.first { bytes[$0] == initial && has(literal, at: $0) }
  }

  func contains(text literal: StaticString) -> Bool { firstIndex(ofText: literal) != nil }

  /// What comes before and after the first `separator`, if there is one.
  func cut(at separator: StaticString) -> (before: XMLText, after: XMLText)? {
    guard let index = firstIndex(ofText: separator) else { return nil }
    return (self[..<index], self[(index + separator.utf8CodeUnitCount)...])
  }

  /// What follows `prefix`, if the text starts with it.
  func after(prefix: StaticString) -> XMLText? {
    hasPrefix(prefix) ? dropFirst(prefix.utf8CodeUnitCount) : nil
  }

  /// The text without the white space at either end.
  var trimmed: XMLText {
    var start = startIndex
    var end = endIndex
    while start < end && bytes[start].isSpace { start += 1 }
    while start < end && bytes[end - 1].isSpace { end -= 1 }
    return self[start..<end]
  }

  /// The parts between runs of white space.
  var words: [XMLText] { split(whereSeparator: \.isSpace) }
}
