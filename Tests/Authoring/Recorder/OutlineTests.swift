import Testing

@testable import WhorlRecorder

struct OutlineTests {
  @Test(arguments: [
    "// #Preview { A() }", "/* /* */ #Preview { A() } */", #"let a = "\" #Preview { A() }""#,
    ##"let a = #"" #Preview { A() } \"#"##, #"let a = "\(f(")", "}")) #Preview { A() }""#,
    "let a = \"\"\"\n\" \"\" #Preview { A() }\n\"\"\"", ##"let a = #"\#(#"""#) #Preview { A() }"#"##,
    ##"let a = #/" #Preview { A() }/#"##, "let a = \"not closed #Preview { A() }",
  ])
  func commentsAndStringsAreNotCode(decoy: String) {
    let file = SourceFile(decoy + "\n#Preview { B() }")
    #expect(file.outline.previewMacros.map { file.text(in: $0.content) } == [" B() "])
  }

  @Test(arguments: [
    "#Preview{ A { } }", #"#Preview("a { b", traits: .fixedLayout(width: 1, height: 2)) { A { } }"#,
    "@available(iOS 17, *)\n#Preview\n{ A { } }", #"#Preview("a", body: { A { } })"#,
  ])
  func aPreviewIsFoundWithItsArgumentsAndAttributes(macro: String) throws {
    let file = SourceFile("let a = f()\n\(macro)\nlet b = 1")
    let found = try #require(file.outline.previewMacros.first)
    #expect(file.text(in: found.range) == macro)
    #expect(file.text(in: found.content) == " A { } ")
  }

  @Test(arguments: [
    "\n@Previewable @State var a = 1", " @State @Previewable var a = [\n1,\n2]; @Previewable @Namespace var b;",
    "\n@Previewable\n@State\nprivate var a: Color? =\n.red\n.opacity(0.5)",
  ])
  func previewableDeclarationsEndWhereTheViewBegins(state: String) throws {
    let file = SourceFile("#Preview {\(state)\nlet c = 2\nA()\n}")
    let found = try #require(file.outline.previewMacros.first)
    #expect(file.text(in: found.state) == state)
    #expect(file.text(in: found.content) == "\nlet c = 2\nA()\n")
  }

  @Test func typesAreFoundWithTheirNamesAndConformances() {
    let types = SourceFile(
      """
      import struct Foundation.Date
      @MainActor private struct A: Equatable, SwiftUI.View { struct B: View {} }
      struct Style<Label: View>: ViewModifier where Label: View { class func make() {} }
      final class Model { class var shared: Model { Model() }; let actor = 1 }
      extension A.B: PreviewProvider {}
      """
    ).outline.types
    #expect(types.map(\.name) == ["A", "A.B", "Style", "Model", "A.B"])
    #expect(types.map(\.isView) == [true, true, false, false, false])
    #expect(types.map(\.isPrivate) == [true, false, false, false, false])
    #expect(types.map(\.isPreview) == [false, false, false, false, true])
  }

  @Test(arguments: [
    ("PlaygroundPage.current.setLiveView(A())", true), ("let p = PlaygroundPage.current\np.liveView = c", true),
    ("// PlaygroundPage.current.setLiveView(A())", false), ("camera.liveView = A()", false),
  ])
  func aPlaygroundIsKnownByItsLiveView(text: String, isPlayground: Bool) {
    #expect(SourceFile(text).isScript == isPlayground)
  }

  @Test func aFileThatIsCutShortAnywhereKeepsItsTypes() throws {
    let start = "struct A: View {"
    let rest = ##" let a = #"\#("\(1)")"# /* é */ }; extension A.B {}; @a(1) #Preview("") { @Previewable var b = 1 }"##
    for count in 0...rest.utf8.count {
      let file = SourceFile(path: "A.swift", bytes: Array(start.utf8) + rest.utf8.prefix(count))
      #expect(try ProgramText(files: [file], expression: nil).places(of: "struct A") == ["A.swift:1:1"])
    }
  }

  @Test func stringsNestedWithoutEndDoNotExhaustTheStack() {
    #expect(Tokenizer.tokens(of: Array(String(repeating: #""\("#, count: 100_000).utf8)).first?.kind == .literal)
  }
}
