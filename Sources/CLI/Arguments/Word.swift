import WhorlSupport

/// A word of the command line, or the end of one.
struct Word {
  /// What messages call the command line.
  static let fileName: String = "<command line>"

  let text: String
  /// Where the word starts, counted as if the words were typed after `whorl` without quotes.
  let place: SourceLocation

  /// The words that follow `whorl`, with their places.
  static func placing(_ texts: [String]) -> [Word] {
    var column = "whorl ".count + 1
    return texts.map { text in
      defer { column += text.unicodeScalars.count + 1 }
      return Word(text: text, place: SourceLocation(line: 1, column: column))
    }
  }

  /// What is left of the word after `count` Unicode scalars.
  func dropFirst(_ count: Int) -> Word {
    Word(text: String(text.unicodeScalars.dropFirst(count)), place: place.advanced(by: count))
  }

  /// Points a fault that lies in no file at this word.
  func locating(_ fault: Diagnostic) -> Diagnostic {
    fault.file == nil ? fault.placed(at: place).inFile(Self.fileName) : fault
  }
}
