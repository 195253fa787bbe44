import WhorlExpression
import WhorlSupport

/// The values that `$name` stands for while a scene is read: its parameters, and the counters of its repeats.
final class Bindings: Variables {
  /// The names of the counters, from the innermost repeat outwards.
  static let counterNames: [String] = ["i", "j"]

  private let parameters: [Parameter]
  /// The value of each parameter.
  private let fields: [Field]
  /// The counters of the enclosing repeats, innermost last.
  var counters: [Int] = []

  /// Checks each argument against its parameter. Of two with one name, the later wins. `home` is where the defaults
  /// are written.
  init(_ parameters: [Parameter], home: Origin, arguments: [Argument]) throws(Diagnostic) {
    var fields = parameters.map { Field($0.defaultValue, origin: home) }
    for argument in arguments {
      do {
        let index = try Self.index(of: argument, among: parameters)
        let value = try parameters[index].accepting(argument.value, decimalComma: argument.decimalComma)
        fields[index] = Field(value, origin: argument.origin)
      } catch {
        throw error.inFile(argument.file)
      }
    }

    self.parameters = parameters
    self.fields = fields
  }

  func value(named name: String) throws(Diagnostic) -> JSON.Value { try field(named: name).json.value }

  /// The value of `$name`, with where it was written.
  func field(named name: String) throws(Diagnostic) -> Field {
    if let index = parameters.indices.first(where: { parameters[$0].name.isSameKey(as: name) }) { return fields[index] }

    guard let level = Self.counterNames.firstIndex(of: name) else {
      let hint = Suggestion.nearest(to: name, among: parameters.map(\.name)).map { "did you mean '$\($0)'?" }
      throw .error(
        "unknown parameter \(("$" + name).quoted)",
        hint: hint ?? "declare it under \"params\", or write $$ for a dollar sign")
    }
    guard let counter = counters.dropLast(level).last else {
      throw .error(
        "$\(name) has no repeat to count", hint: "$i counts the innermost \"repeat\", and $j the one around it")
    }
    return Field(JSON(.number(Double(counter))))
  }

  private static func index(of argument: Argument, among parameters: [Parameter]) throws(Diagnostic) -> Int {
    guard let index = parameters.firstIndex(where: { $0.name == argument.name }) else {
      throw .error(
        "unknown parameter \(argument.name.quoted)", at: argument.place,
        hint: Suggestion.hint(for: argument.name, among: parameters.map(\.name)))
    }
    return index
  }
}
