import WhorlComposition
import WhorlMotion
import WhorlScene
import WhorlSupport

extension SceneSource {
  /// Reads the scene with these values for its parameters, and computes its motion.
  ///
  /// - Parameters:
  ///   - arguments: Of two with one name, the later wins.
  ///   - overrides: These win over those of the files that fill in the scene.
  ///   - isReduced: Whether the arguments include those of `reducedMotion`.
  package func compile(
    with arguments: [Argument], overrides: Overrides = Overrides(), resources: Resources, cache: MotionCache,
    isReduced: Bool = false
  ) throws(Diagnostic) -> CompiledScene {
    do {
      return try readAndCompile(
        with: presets + arguments, overrides: self.overrides.overridden(by: overrides), resources: resources,
        cache: cache, isReduced: isReduced)
    } catch var error {
      if error.file == nil { error = error.placed(at: root.place) }
      if isReduced { error.message += " (under reducedMotion)" }
      throw error.inFile(name)
    }
  }

  private func readAndCompile(
    with arguments: [Argument], overrides: Overrides, resources: Resources, cache: MotionCache, isReduced: Bool
  ) throws(Diagnostic) -> CompiledScene {
    let bindings = try Bindings(parameters, home: home, arguments: arguments)
    let reader = SceneReader(values: ValueReader(bindings: bindings, home: home, resources: resources))
    // The keys were checked when the source was made.
    let fields = try Fields<SceneKey>(withAnyKeys: Field(root), called: "a scene")

    var scene = try reader.scene(from: fields)
    scene.overrides = overrides
    scene.isBuiltIn = isBuiltIn
    scene.isReduced = isReduced
    let reducedMotion = try reader.reducedMotion(fields[.reducedMotion], parameters: parameters)

    var diagnostics = notes + reader.values.diagnostics
    do {
      let played = try scene.compile(cache: cache, warnings: &diagnostics)
      return CompiledScene(
        composition: played.composition, asWritten: played.asWritten, expectations: scene.expectations,
        diagnostics: diagnostics.map { $0.inFile(name) },
        reducedMotion: reducedMotion)
    } catch {
      throw tracing(error, to: arguments)
    }
  }

  /// Moves an error in a value that is only `$name`, or a part of what `let` read from `$name`, to the argument which
  /// gave that value.
  private func tracing(_ error: Diagnostic, to arguments: [Argument]) -> Diagnostic {
    guard error.file == nil, let place = error.place, let written = root.string(writtenAt: place) else { return error }

    let constant = root[SceneKey.let.rawValue]?.members?.first { written.hasPrefix("$\($0.key).") }
    let sources = [written] + (constant?.value.members ?? []).compactMap(\.value.string)
    guard let argument = arguments.last(where: { sources.contains("$" + $0.name) }) else { return error }

    var moved = error
    moved.file = argument.file
    moved.place = argument.value.place
    return moved
  }
}

extension JSON {
  /// The string, anywhere inside this value, that starts at `target`.
  fileprivate func string(writtenAt target: SourceLocation) -> String? {
    if let string { return place == target ? string : nil }

    for child in array ?? members?.map(\.value) ?? [] {
      if let found = child.string(writtenAt: target) { return found }
    }
    return nil
  }
}
