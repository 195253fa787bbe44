import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

/// The `whorl export` command that makes what a page shows.
struct PageCommand {
  /// What the command asks of the pipeline.
  private(set) var options: PipelineOptions
  /// Each word is quoted already.
  private var words: [String] = ["whorl", ExportCommand.syntax.name]

  /// `arguments` are those of the command line that the scene takes.
  init(operand: String, arguments: [Argument], invocation: Invocation, state: PageState) {
    options = invocation.pipelineOptions

    let looksLikeOption = operand.utf8.first == UInt8(ascii: "-") && operand != StandardInput.operand
    words.append((looksLikeOption ? "./" + operand : operand).asShellWord)

    let unchanged = arguments.filter { argument in !state.arguments.contains { $0.name == argument.name } }
    for argument in unchanged + state.arguments {
      words += ["--\(Option.set.name)", "\(argument.name)=\(argument.value.asArgumentText.asShellWord)"]
    }

    for option in Option.compiling where option.name != Option.set.name {
      for word in invocation.words(option) { add(option, word.text) }
    }
    addView(of: state)
    if state.format != FormatTable.standard.defaultFormat { words += ["-f", state.format.name] }
  }

  /// The command as a POSIX shell reads it.
  var text: String { words.spaced }

  /// A format that cannot follow the viewer's settings is asked for what the page is set to.
  private mutating func addView(of state: PageState) {
    let traits = state.format.traits
    if state.isDark && options.appearance == .auto && !traits.contains(.bothAppearances) {
      options.appearance = .dark
      add(.appearance, options.appearance.rawValue)
    }
    if state.isReduced && !options.reducesMotion && !traits.contains(.reducedMotion) {
      options.reducesMotion = true
      add(.reduceMotion, "")
    }
  }

  /// A flag's value is left out.
  private mutating func add(_ option: Option, _ value: String) {
    let name = "--\(option.name)"
    if option.value == nil {
      words.append(name)
    } else if value.isEmpty || value.hasPrefix("-") {
      // As a word of its own, such a value would be lost or taken for an option.
      words.append("\(name)=\(value.asShellWord)")
    } else {
      words += [name, value.asShellWord]
    }
  }
}

extension JSON {
  /// The value as `--set` takes it.
  var asArgumentText: String {
    if let string { return string }

    var writer = JSONWriter()
    writer.value(self)
    return String(decoding: writer.bytes, as: UTF8.self)
  }
}
