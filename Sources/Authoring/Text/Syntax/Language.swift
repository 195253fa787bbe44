/// The programming languages whose code can be coloured. Languages that are written alike share a case.
package enum Language: String, CaseIterable, Sendable {
  case plain, c, go, java, javascript, json, kotlin, python, ruby, rust, shell, swift, toml, yaml

  /// The language that a file's ending stands for, or `plain`.
  package init(fileName: String) {
    let ending = fileName.lowercased().split(separator: ".").last ?? ""
    self = Self.allCases.first { $0.endings.split(separator: " ").contains(ending) } ?? .plain
  }

  private var endings: String {
    switch self {
    case .plain: ""
    case .c: "c h cc cpp cxx hpp m mm"
    case .go: "go"
    case .java: "java cs"
    case .javascript: "js mjs cjs jsx ts tsx"
    case .json: "json jsonc"
    case .kotlin: "kt kts"
    case .python: "py pyi"
    case .ruby: "rb"
    case .rust: "rs"
    case .shell: "sh bash zsh"
    case .swift: "swift"
    case .toml: "toml"
    case .yaml: "yaml yml"
    }
  }

  /// What starts a comment that runs to the end of its line. With `//` go comments between `/*` and `*/`.
  var lineComment: String {
    switch self {
    case .python, .ruby, .shell, .toml, .yaml: "#"
    case .plain, .c, .go, .java, .javascript, .json, .kotlin, .rust, .swift: "//"
    }
  }

  /// The quotes of the strings that may run over several lines.
  var longQuotes: [String] {
    switch self {
    case .python, .toml: [#"""""#, "'''"]
    case .java, .kotlin, .swift: [#"""""#]
    case .go, .javascript: ["`"]
    case .plain, .c, .json, .ruby, .rust, .shell, .yaml: []
    }
  }

  /// Whether the language only holds data, and so has keys but neither functions nor types.
  var isData: Bool { self == .json || self == .toml || self == .yaml }

  /// The reserved words and the constants, with spaces between them.
  var keywords: String {
    switch self {
    case .plain: ""
    case .json, .toml, .yaml: "true false null"
    case .c:
      """
      auto bool break case catch char class const constexpr continue default define delete do double else endif enum \
      extern false float for goto if ifdef ifndef include inline int long namespace new nullptr private protected \
      public return short signed sizeof static struct switch template this throw true try typedef typename union \
      unsigned using virtual void volatile while
      """
    case .go:
      """
      break case chan const continue default defer else fallthrough false for func go goto if import interface map \
      nil package range return select struct switch true type var
      """
    case .java:
      """
      abstract async await bool boolean break byte case catch char class const continue default do double else enum \
      extends false final finally float for foreach if implements import in instanceof int interface long namespace \
      new null override package private protected public record return short static string super switch this throw \
      throws true try using var void while
      """
    case .javascript:
      """
      as async await break case catch class const continue default delete do else enum export extends false finally \
      for from function if implements import in instanceof interface let new null of private public readonly return \
      static super switch this throw true try type typeof undefined var void while yield
      """
    case .kotlin:
      """
      as break by catch class companion continue data do else enum false finally for fun if import in interface \
      internal is null object override package private return sealed super suspend this throw true try val var when \
      while
      """
    case .python:
      """
      False None True and as assert async await break class continue def del elif else except finally for from \
      global if import in is lambda nonlocal not or pass raise return try while with yield
      """
    case .ruby:
      """
      and begin break case class def do else elsif end ensure false for if in module next nil not or require rescue \
      return self super then true unless until when while yield
      """
    case .rust:
      """
      as async await break const continue crate dyn else enum extern false fn for if impl in let loop match mod move \
      mut pub ref return self static struct super trait true type unsafe use where while
      """
    case .shell: "case do done elif else esac export fi for function if in local return then until while"
    case .swift:
      """
      actor any as async await break case catch class continue default defer do else enum extension false \
      fileprivate for func guard if import in init inout internal is let mutating nil override private protocol \
      public repeat return self some static struct super switch throw throws true try typealias var where while
      """
    }
  }
}
