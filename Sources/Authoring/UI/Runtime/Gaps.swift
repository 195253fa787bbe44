import WhorlRecording
import WhorlSupport

/// An API that compiles, but does not do all that it does in SwiftUI. It is reported when a pass meets it.
enum Gap {
  /// The picture lacks something.
  case notDrawn(String)
  /// The picture has something else, which looks different.
  case replaced(String, by: String)
  /// A control of the system's is drawn more plainly.
  case standIn(String)
  /// It waits for an input that a recording never gives.
  case neverTriggered(String)

  private static let hint: String = "docs/record.md lists what is supported"

  func report(at source: SourceLine?) {
    let journal = Stage.current.journal
    switch self {
    case .notDrawn(let name):
      journal.report(.warning("\(name) is not drawn", hint: Self.hint), at: source)
    case .replaced(let name, let replacement):
      journal.report(.warning("\(name) is drawn as \(replacement)", hint: Self.hint), at: source)
    case .standIn(let name):
      journal.report(.note("\(name) is drawn as a plain stand-in"), at: source)
    case .neverTriggered(let name):
      journal.report(.note("\(name) never happens in a recording, which has only taps"), at: source)
    }
  }
}

extension SourceLine {
  init(_ file: String, _ line: Int) {
    self.init(file: file, line: line, column: 1)
  }
}

extension View {
  func reporting(_ gap: Gap?, at source: SourceLine?) -> some View {
    changingSite { site in
      let isReported = site.node.memory(Remembered(false))
      guard let gap, !isReported.value else { return }
      isReported.value = true
      gap.report(at: source)
    }
  }
}
