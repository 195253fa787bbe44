import WhorlSceneFile
import WhorlSupport

extension SceneInput {
  /// False for finished motion, which has neither parameters nor expectations.
  package var isScene: Bool {
    if case .scene = content { true } else { false }
  }

  package var parameters: [Parameter] {
    guard case .scene(let source) = content else { return [] }
    return source.parameters
  }

  /// The value that a parameter has unless an argument sets it.
  package func defaultValue(of parameter: Parameter) -> JSON {
    guard case .scene(let source) = content else { return parameter.defaultValue }
    return source.defaultValue(of: parameter)
  }

  /// Those of the arguments that set one of the input's parameters.
  package func accepted(_ arguments: [Argument]) -> [Argument] {
    arguments.filter { argument in parameters.contains { $0.name == argument.name } }
  }
}

extension [Argument] {
  /// Refuses an argument that has none of `names`, which are the parameters of all the scenes in a run.
  package func checkNames(among names: [String]) throws(Diagnostic) {
    guard let unknown = first(where: { !names.contains($0.name) }) else { return }

    var seen: Set<String> = []
    let distinctNames = names.filter { seen.insert($0).inserted }
    throw Diagnostic.error(
      "unknown parameter \(unknown.name.quoted)", at: unknown.place,
      hint: Suggestion.hint(for: unknown.name, among: distinctNames)
    ).inFile(unknown.file)
  }
}
