import TestHelpers
import Testing
import WhorlText

struct SyntaxTests {
  /// Under each character stands the first letter of its kind, with K for a key.
  @Test(arguments: [
    (
      Language.swift,
      #"let a = F("\"//", 1.5e3).in /* x */ // y"#,
      #"kkk     t ssssss  nnnnn     ccccccc cccc"#
    ),
    (
      .rust,
      #"fn f<'a>(x2: &'a u8) { '"' }"#,
      #"kk                     sss  "#
    ),
    (
      .javascript,
      "go(`a\nb`, 'c\nnew",
      "ff sssss  ss kkk"
    ),
    (
      .shell,
      #"if apt-get $# a#b # c"#,
      #"kk                ccc"#
    ),
    (
      .yaml,
      #"run-on: it's http://a true"#,
      #"KKKKKK                kkkk"#
    ),
    (
      .json,
      #"{"a": "b", "c":null}"#,
      #" KKK  sss  KKK kkkk "#
    ),
  ])
  func tokensAreFound(language: Language, code: String, expected: String) {
    let kinds = SyntaxScanner.kinds(of: Array(code), in: language)
    #expect(kinds.map { $0 == .key ? "K" : $0?.rawValue.prefix(1) ?? " " }.joined() == expected)
  }

  @Test(arguments: Language.allCases)
  func anyTextHasAKindForEachCharacter(language: Language) {
    var random = SeededGenerator(state: 1)
    let alphabet = Array("\"'`\\/*#\n a1.:(")
    for length in 0..<200 {
      let code = (0..<length % 12).map { _ in alphabet[.random(in: alphabet.indices, using: &random)] }
      #expect(SyntaxScanner.kinds(of: code, in: language).count == code.count)
    }
  }

  @Test func aFilesEndingNamesItsLanguage() {
    #expect(
      ["a.test.TS", "b.py", "notes.txt", ""].map(Language.init(fileName:)) == [.javascript, .python, .plain, .plain])
  }
}
