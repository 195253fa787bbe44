import Foundation
import WhorlSupport

/// The files that the compiler is given: a copy of each of the user's, and the code that starts the recording.
///
/// A copy keeps every line and column of its file, and `#sourceLocation` gives it that file's name. What is dropped
/// from it becomes spaces.
struct ProgramText {
  /// What the compiler calls the code that Whorl adds.
  static let addedCodeAlias: String = "<whorl>"
  /// What it calls the expression of `--view`.
  static let expressionAlias: String = "<--view>"
  /// The view that holds a preview's closure, or the expression.
  static let rootViewName: String = "_WhorlRoot"
  /// The end of the main file. As a declaration, it adds no errors to that of a brace that the user has left open.
  private static let start: String = "let _whorlEnd: Void = MainActor.assumeIsolated { _whorlRecord() }\n"

  let files: [SourceFile]
  let root: Root

  init(files: [SourceFile], expression: String?) throws(Diagnostic) {
    self.files = files
    root = try Root.chosen(among: files, expression: expression.map { Self.source(ofExpression: $0, among: files) })
  }

  /// The name and the text of each file. Only `main.swift` may have statements outside any declaration.
  /// - Parameter lifetime: The seconds after which the program ends itself, in case Whorl was killed and cannot.
  func compiledFiles(lifetime: Int) -> [(name: String, text: String)] {
    let script = files.firstIndex { $0.outline.liveView != nil } ?? files.firstIndex(where: \.isScript)
    let main =
      Self.addedCode("import Foundation\nFoundation.alarm(\(lifetime))") + (script.map(copy(ofFile:)) ?? "")
      + Self.start

    let others = files.indices.filter { $0 != script }.map { ("file\($0).swift", copy(ofFile: $0)) }
    return [("Prelude.swift", prelude), ("main.swift", main)] + others
  }

  /// The prelude hides some of Foundation's types. A type of the user's with such a name takes its place.
  private var prelude: String {
    let declared = files.flatMap(\.outline.types).filter { !$0.isExtension }
    let lines = CarriedFile.prelude.description.split(separator: "\n")
    return lines.filter { line in !declared.contains { line.hasPrefix("typealias \($0.name) ") } }
      .joined(separator: "\n")
  }

  /// A view's bare name stands for that view without arguments.
  private static func source(ofExpression text: String, among files: [SourceFile]) -> SourceFile {
    let isBareName = files.contains { $0.outline.types.contains { $0.isView && $0.name == text } }
    return SourceFile(path: expressionAlias, bytes: Array((isBareName ? text + "()" : text).utf8))
  }

  /// The added code comes first, where a brace or a comment that the file leaves open cannot reach it.
  private func copy(ofFile index: Int) -> String {
    let file = files[index]
    let text = Self.excerpt(of: file, in: file.bytes.indices, dropping: previewsToDrop(fromFile: index))
    return index == root.file ? entryPoint + text : text
  }

  /// Previews often name things in other files, so those that are not recorded must not be compiled.
  private func previewsToDrop(fromFile index: Int) -> [Range<Int>] {
    let outline = files[index].outline
    let providers = outline.types.filter { type in
      let isRoot = index == root.file && type.range.lowerBound == root.offset && !root.isExpression
      return type.isPreview && !type.isView && !isRoot && (type.isExtension || !isUsed(type, ofFile: index))
    }
    return outline.previewMacros.map(\.range) + providers.map(\.range)
  }

  private func isUsed(_ type: Outline.TypeDeclaration, ofFile home: Int) -> Bool {
    if case .expression(let expression) = root.kind, expression.outline.mentions(type.ownName) { return true }
    return files.indices.contains { files[$0].outline.mentions(type.ownName, outside: $0 == home ? type.range : 0..<0) }
  }

  // MARK: Added code

  private var entryPoint: String {
    switch root.kind {
    case .expression(let source):
      Self.entryPoint(calling: "record(\(Self.rootViewName)())")
        + Self.rootView(state: "", content: Self.excerpt(of: source, in: source.bytes.indices))
    case .liveView:
      Self.entryPoint(calling: "recordLiveView()")
    case .previewMacro(let macro):
      Self.entryPoint(calling: "record(preview: \(Self.rootViewName)())")
        + Self.rootView(
          state: Self.excerpt(of: files[root.file], in: macro.state),
          content: Self.excerpt(of: files[root.file], in: macro.content))
    case .previewProvider(let name):
      Self.entryPoint(calling: "record(preview: \(name).previews)")
    case .view(let name):
      Self.entryPoint(calling: "record(\(name)())")
    }
  }

  private static func entryPoint(calling call: String) -> String {
    addedCode("import SwiftUI\n@MainActor func _whorlRecord() { SwiftUI._Program.\(call) }")
  }

  private static func rootView(state: String, content: String) -> String {
    addedCode("private struct \(rootViewName): SwiftUI.View {") + state
      + addedCode("var body: some SwiftUI.View {") + content + addedCode("}}")
  }

  private static func addedCode(_ code: String) -> String {
    "#sourceLocation(file: \"\(addedCodeAlias)\", line: 1)\n\(code)\n"
  }

  /// A part of a file, which the compiler takes to be where it is in that file.
  private static func excerpt(of file: SourceFile, in range: Range<Int>, dropping dropped: [Range<Int>] = []) -> String
  {
    var bytes = file.bytes
    for (range, holds) in file.outline.systemConditions {
      bytes.replaceSubrange(range, with: "\(holds)".padding(toLength: range.count, withPad: " ", startingAt: 0).utf8)
    }
    for offset in (dropped + file.outline.unwantedAttributes).joined() where !bytes[offset].endsLine {
      bytes[offset] = UInt8(ascii: " ")
    }

    let (line, indent) = file.position(of: range.lowerBound)
    let text = String(repeating: " ", count: indent) + String(decoding: bytes[range], as: UTF8.self)
    return "#sourceLocation(file: \"\(file.alias)\", line: \(line))\n\(text)\n"
  }
}

extension Root {
  var isExpression: Bool {
    if case .expression = kind { true } else { false }
  }
}
