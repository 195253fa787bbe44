import Testing

@testable import WhorlText

struct WordsTests {
  @Test(arguments: [
    ("one  two", ["one", "", "two"]),
    ("東京で、Swiftを「使った」。", ["東", "京", "で、", "Swift", "を", "「使っ", "た」。"]),
    ("한국어 낱말", ["한국어", "낱말"]),
  ])
  func aLineBreaksBetweenWordsButNotBeforeClosingMarks(text: String, words: [String]) {
    #expect(text[...].words.map(String.init) == words)
  }
}
