import Synchronization
import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

/// One of the scenes that the server offers. Its files are read again whenever its page is loaded.
final class ServedScene: Sendable {
  private let latest: Mutex<SceneEdition>

  /// The scenes that a command line names, or else every template. Throws if one cannot be read.
  static func all(for invocation: Invocation) throws(Diagnostic) -> [ServedScene] {
    let operands = invocation.operands.isEmpty ? Word.placing(SceneSource.templateNames) : invocation.operands
    let inputs = try operands.map { operand throws(Diagnostic) in try operand.readScene() }
    try invocation.arguments.checkNames(among: inputs.flatMap(\.parameters).map(\.name))

    return zip(operands, inputs).map { operand, input in
      ServedScene(SceneEdition(input, operand: operand.text, invocation: invocation))
    }
  }

  private init(_ edition: SceneEdition) {
    latest = Mutex(edition)
  }

  var edition: SceneEdition { latest.withLock { $0 } }

  /// Writes what the scene's page is built from. If the scene can no longer be read, the last edition stays.
  func readAgain(describingTo json: inout JSONWriter) {
    var log = DiagnosticLog(isStrict: false)
    let old = edition
    if !old.operand.namesStream {
      log.attempt { _ throws(Diagnostic) in
        let new = SceneEdition(try SceneInput(operand: old.operand), operand: old.operand, invocation: old.invocation)
        latest.withLock { $0 = new }
      }
    }

    Preview.write(log.diagnostics, to: &json)
    edition.describe(to: &json)
  }
}
