import WhorlSupport

@testable import WhorlRecorder

extension SourceFile {
  init(_ text: String, at path: String = "A.swift") {
    self.init(path: path, bytes: Array(text.utf8))
  }

  func text(in range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }
}

extension ProgramText {
  /// The files are called A.swift, B.swift and so on.
  init(_ texts: String..., view: String? = nil) throws(Diagnostic) {
    try self.init(files: zip(texts, "ABCD").map { SourceFile($0, at: "\($1).swift") }, expression: view)
  }

  func compiled(_ name: String) -> String { compiledFiles(lifetime: 1).first { $0.name == name }?.text ?? "" }

  /// Where the compiler takes each occurrence of a word to be, as `FILE:LINE:COLUMN` with columns in bytes.
  func places(of word: String) -> [String] {
    var places: [String] = []
    for (name, text) in compiledFiles(lifetime: 1) {
      var (file, number) = (name, 1)
      for line in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
        if let directive = line.wholeMatch(of: /#sourceLocation\(file: "([^"\\]*)", line: (\d+)\)/) {
          (file, number) = (String(directive.1), Int(directive.2) ?? 0)
          continue
        }
        places += line.ranges(of: word).map { "\(file):\(number):\(line[..<$0.lowerBound].utf8.count + 1)" }
        number += 1
      }
    }
    return places
  }
}
