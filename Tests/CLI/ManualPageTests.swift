import Testing

@Suite struct ManualPageTests {
  @Test(.enabled(if: Workspace.needs("mandoc")))
  func thePageIsCleanAndShowsAllOfTheHelp() throws {
    let space = try Workspace()
    try space.succeed("SOURCE_DATE_EPOCH=86400 whorl help --man > whorl.1 && mandoc -T lint whorl.1")

    // mandoc makes a letter bold or underlined by striking it twice.
    let page = try space.succeed("mandoc -T ascii -O width=1000 whorl.1").output.replacing(/.\u{8}/, with: "")
    let words = Set(page.split(whereSeparator: \.isWhitespace).map { $0.filter { !".,".contains($0) } })
    #expect(words.contains("1970-01-02"))

    let commands = try space.succeed("whorl --help").output.matches(of: /\n\s\s([a-z]+)\s\s/).map(\.1)
    #expect(commands.contains("export"))
    for command in commands {
      let help = try space.succeed("whorl help \(command)").output.replacing(/usage:|Options:|-h, --help.*/, with: "")
      let helpWords = help.split(whereSeparator: \.isWhitespace).map { $0.filter { !".,".contains($0) } }
      #expect(helpWords.filter { !words.contains($0) } == [], "\(command)")
    }
  }
}
