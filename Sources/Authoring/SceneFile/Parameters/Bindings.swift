import WhorlExpression
import WhorlSupport

/// The values that `$name` stands for while a scene is read: its parameters, its `let`, and its repeats.
final class Bindings: Variables {
  /// The names of the counters, from the innermost repeat outwards.
  static let counterNames: [String] = ["i", "j"]

  /// The name of the current item of the innermost repeat over a list.
  private static let itemName: String = "item"
  private static let constantLimit: Int = 256
  /// The most values that may be waiting for another to be computed. The limit keeps the recursion short.
  private static let longestChain: Int = 16
  /// The most items of lists that a scene's expressions may go through.
  private static let visitLimit: Int = 10_000_000

  private enum Constant {
    case written(JSON)
    case beingComputed
    case known(Field)
  }

  private let parameters: [Parameter]
  /// The value of each parameter.
  private let fields: [Field]
  private let home: Origin
  private let arguments: [Argument]
  /// The counters of the enclosing repeats, innermost last.
  var counters: [Int] = []
  /// The current items of the enclosing repeats over lists, innermost last.
  var items: [Field] = []
  private var constants: [String: Constant] = [:]
  /// Set while `define` runs.
  private var computeConstant: ((JSON) throws(Diagnostic) -> Field)?
  /// The error where it arose, before the values that needed that one moved it to their own places.
  private var firstFailure: Diagnostic?
  private var waitingCount: Int = 0
  private var visitCount: Int = 0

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
    self.home = home
    self.arguments = arguments
  }

  /// Whether a parameter has this name, and its value stands in a file or on the command line just as it is.
  func isWrittenOut(parameterNamed name: String) -> Bool {
    guard parameters.contains(where: { $0.name == name }) else { return false }
    guard let argument = arguments.last(where: { $0.name == name }) else { return true }

    // The scene's own arguments are those of `reducedMotion`, which may be computed from any other value.
    return !argument.isFromPage && argument.origin !== home
  }

  func value(named name: String) throws(Diagnostic) -> JSON.Value { try field(named: name).json.value }

  func visit(items count: Int) throws(Diagnostic) {
    visitCount += count
    guard visitCount <= Self.visitLimit else {
      throw .error(
        "expressions go through more than the limit of \(Self.visitLimit) items of lists",
        hint: "compute the value once, under \"let\"")
    }
  }

  /// Gives each name its value. One that another needs is computed first.
  func define(_ members: [JSON.Member], by compute: @escaping (JSON) throws(Diagnostic) -> Field) throws(Diagnostic) {
    for member in members {
      let name = member.key
      guard name.isVariableName, !Self.counterNames.contains(name), !parameters.contains(where: { $0.name == name })
      else {
        throw .error(
          "\(name.quoted) cannot name a value", at: member.place,
          hint: "use letters, digits and _, and no parameter's name; i and j count repeats")
      }
      guard constants.count < Self.constantLimit else {
        throw .error(
          "'let' has more than the limit of \(Self.constantLimit) values", at: member.place, hint: "use fewer")
      }
      constants[name] = .written(member.value)
    }

    computeConstant = compute
    defer { computeConstant = nil }
    do {
      for member in members { _ = try constant(named: member.key) }
    } catch {
      throw firstFailure ?? error
    }
  }

  private func constant(named name: String) throws(Diagnostic) -> Field? {
    switch constants[name] {
    case nil:
      return nil
    case .known(let field):
      return field
    case .beingComputed:
      throw .error("\(("$" + name).quoted) is computed from itself", hint: "break the circle under \"let\"")
    case .written(let json):
      guard waitingCount < Self.longestChain else {
        throw .error(
          "more than the limit of \(Self.longestChain) values wait for one another",
          hint: "under \"let\", write each value after those that it uses")
      }
      waitingCount += 1
      defer { waitingCount -= 1 }
      constants[name] = .beingComputed
      let field: Field?
      do {
        field = try computeConstant?(json)
      } catch {
        firstFailure = firstFailure ?? error
        throw error
      }
      constants[name] = field.map(Constant.known)
      return field
    }
  }

  /// The value of `$name`, with where it was written.
  func field(named name: String) throws(Diagnostic) -> Field {
    if let index = parameters.indices.first(where: { parameters[$0].name.isSameKey(as: name) }) { return fields[index] }

    guard let level = Self.counterNames.firstIndex(of: name) else {
      if let constant = try constant(named: name) { return constant }
      if name == Self.itemName, let item = items.last { return item }

      let hint = Suggestion.nearest(to: name, among: parameters.map(\.name) + constants.keys.sorted()).map {
        "did you mean '$\($0)'?"
      }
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
