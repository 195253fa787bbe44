import WhorlSupport

/// The values that `$name` stands for.
struct Bindings {
  private let parameters: [Parameter]
  private var values: [Field]
  /// The counters of the enclosing repeats, innermost last.
  var counters: [Int] = []

  init(_ parameters: [Parameter], home: Origin, arguments: [Argument]) throws(Diagnostic) {
    self.parameters = parameters
    values = parameters.map { Field($0.defaultValue, origin: home) }
    for argument in arguments {
      do throws(Diagnostic) {
        guard let index: Int = parameters.firstIndex(where: { $0.name == argument.name }) else {
          throw .error(
            "unknown parameter \(argument.name.quoted)", at: argument.place,
            hint: Suggestion.hint(for: argument.name, among: parameters.map(\.name)))
        }
        let value: JSON = try parameters[index].accepting(argument.value, decimalComma: argument.decimalComma)
        values[index] = Field(value, origin: argument.origin)
      } catch {
        throw error.inFile(argument.origin.file)
      }
    }
  }

  func value(of name: String) throws(Diagnostic) -> Field {
    for index in parameters.indices where parameters[index].name.isSameKey(as: name) { return values[index] }
    guard name == "i" || name == "j" else {
      let hint: String =
        Suggestion.nearest(to: name, among: parameters.map(\.name)).map { "did you mean '$\($0)'?" }
        ?? "declare it under \"params\", or write $$ for a dollar sign"
      throw .error("unknown parameter \(("$" + name).quoted)", hint: hint)
    }
    guard let count: Int = counters.dropLast(name == "j" ? 1 : 0).last else {
      throw .error(
        "$\(name) has no repeat to count", hint: "$i counts the innermost \"repeat\", and $j the one around it")
    }
    return Field(JSON(.number(Double(count))))
  }
}
