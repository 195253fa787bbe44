import Foundation
import WhorlSupport
import WhorlSystem

/// Swift that the user wrote: a file, or the expression of `--view`.
struct SourceFile {
  /// Far more than any view's file has.
  private static let sizeLimit: Int = 4_000_000
  /// `#sourceLocation` reads no escapes, so a path with one of these cannot stand in it.
  private static let unspellable: CharacterSet = .init(charactersIn: "\"\\").union(.controlCharacters).union(.newlines)

  /// As the user typed it.
  let path: String
  /// UTF-8, without a byte-order mark or a `#!` line.
  let bytes: [UInt8]
  let outline: Outline
  /// Whether the file is meant to have statements outside any declaration, which only one file of a program may.
  let isScript: Bool

  init(path: String, bytes: [UInt8]) {
    let shebang = bytes.starts(with: "#!".utf8) ? bytes.prefix { !$0.endsLine } : []
    self.path = path
    self.bytes = Array(bytes.dropFirst(shebang.count))
    outline = Outline(self.bytes)
    isScript = outline.liveView != nil || !shebang.isEmpty || FilePath.name(of: path) == "main.swift"
  }

  init(contentsOf path: String) throws(Diagnostic) {
    do {
      self.init(path: path, bytes: try DecodedText(Files.read(path, limit: Self.sizeLimit)).utf8)
    } catch {
      throw error.inFile(path)
    }
  }

  /// What the compiler and the program call the file. It is the path, unless that cannot be spelled to them.
  var alias: String {
    guard path.unicodeScalars.contains(where: Self.unspellable.contains) else { return path }
    return path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? path
  }

  /// The line of an offset, and how many bytes of that line come before it.
  func position(of offset: Int) -> (line: Int, indent: Int) {
    let lineStart = bytes[..<offset].lastIndex(where: \.endsLine).map { $0 + 1 } ?? 0
    return (location(of: offset).line, offset - lineStart)
  }

  func location(of offset: Int) -> SourceLocation {
    var counter = LocationCounter(bytes)
    return counter.location(at: offset)
  }

  /// Swift's columns count bytes, and Whorl's count Unicode scalars. A place beyond the end becomes the end.
  func location(ofCompilers place: SourceLocation) -> SourceLocation {
    var counter = LocationCounter(bytes)
    let lineStart = bytes.indices.first { counter.location(at: $0).line == place.line } ?? bytes.count
    return location(of: min(lineStart + max(place.column - 1, 0), bytes.count))
  }
}
