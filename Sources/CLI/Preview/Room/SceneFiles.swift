import Synchronization
import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

/// Decides which files a served scene may open. A page's value can reach a file's name in many ways, such as through
/// `let`, a table's cell or `"icons/$name.svg"`. So no value is judged: a file is opened only if it is on a list.
///
/// The list holds the files that the scene opens without any text or number from the page. The scene's reader adds
/// the names that it finds written out in full.
final class SceneFiles: Sendable {
  private let input: SceneInput
  private let arguments: [Argument]
  private let options: PipelineOptions
  private let permitted: PermittedFiles = .init()
  private let limitedResources: Resources
  /// The switches and choices whose files were last added to the list.
  private let lastSelection: Mutex<[[String]]?> = .init(nil)

  /// `arguments` are the command line's.
  init(of input: SceneInput, arguments: [Argument], options: PipelineOptions) {
    self.input = input
    self.arguments = arguments
    self.options = options
    limitedResources = .standard(limitedTo: permitted)
  }

  /// What to compile the scene with when a page has set these arguments.
  func resources(for pageArguments: [Argument]) -> Resources {
    let selection = pageArguments.filter(onlySelects)
    lastSelection.withLock { last in
      guard last != selection.spellings else { return }
      for path in paths(openedWith: selection) { permitted.add(path) }
      last = selection.spellings
    }
    return limitedResources
  }

  /// Whether the argument is for a switch or a choice, whose every value the scene itself has written down.
  private func onlySelects(_ argument: Argument) -> Bool {
    guard let parameter = input.parameters.first(where: { $0.name == argument.name }) else { return false }
    return parameter.defaultValue.bool != nil || !parameter.choices.isEmpty
  }

  private func paths(openedWith selection: [Argument]) -> [String] {
    let resources = Resources.standard()

    // An error is not reported here: the compile for the page comes upon it too.
    var log = DiagnosticLog(isStrict: false)
    log.attempt { log throws(Diagnostic) in
      var compilation = try Compilation(
        input, arguments: arguments + selection, name: input.name, options: options, resources: resources, log: &log)
      _ = try compilation.reducedMotion()
    }
    return resources.namedPaths
  }
}

extension [Argument] {
  /// The name and the text of each argument, for comparing.
  var spellings: [[String]] { map { [$0.name, $0.value.asArgumentText] } }
}
