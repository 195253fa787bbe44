import WhorlKeying
import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

/// The options that several commands take.
extension Option {
  static let help: Option = .init(name: "help", letter: "h", help: "Show this help")

  /// `-o`, whose help differs from command to command.
  static func output(_ help: String) -> Option {
    Option(name: "output", letter: "o", value: .path, help: help)
  }

  static let format: Option = .init(
    name: "format", letter: "f", value: .formats,
    help: FormatTable.standard.all
      .map { $0 == FormatTable.standard.defaultFormat ? "\($0.name) (the default)" : $0.name }
      .asAlternatives)

  // MARK: Compiling

  /// What every command that compiles takes.
  static let compiling: [Option] = [.set, .tolerance, .appearance, .reduceMotion, .reducedMotion, .strict] + overrides

  static let set: Option = .init(name: "set", value: .assignment, help: "Give a parameter a value; may be repeated")
  static let tolerance: Option = .init(
    name: "tolerance", value: .number(placeholder: "PX", PipelineOptions.tolerances),
    help: "How far a point may stray (0.1; for Lottie or SVG, 1/2000 of the longer side)")
  static let appearance: Option = .init(
    name: "appearance", value: .choice(PipelineOptions.AppearanceChoice.allCases.map(\.rawValue)),
    help: "auto (the default) puts both in one \(formatHeadings(with: .bothAppearances)); both writes two files")
  static let reduceMotion: Option = .init(name: "reduce-motion", help: "Use what viewers who ask for less motion get")
  static let reducedMotion: Option = .init(
    name: "reduced-motion", value: .choice(PipelineOptions.ReducedMotionChoice.allCases.map(\.rawValue)),
    help: "Replace the scene's rule for those viewers")
  static let strict: Option = .init(name: "strict", help: "Make every warning an error")

  // MARK: Writing

  static let pretty: Option = .init(name: "pretty", help: "Indent the output")
  static let linear: Option = .init(
    name: "linear", help: "\(formatHeadings(with: .linear)): write straight segments only")
  static let interactive: Option = .init(
    name: "interactive", help: "\(formatHeadings(with: .interactive)): a click plays the next named step")
  static let frameRate: Option = .init(
    name: "fps", value: .number(placeholder: "RATE", ExportSettings.frameRates),
    help: "\(formatHeadings(with: .frameRate)): frames a second (50, and 60 for video)")
  static let idPrefix: Option = .init(
    name: "id-prefix", value: .identifier(placeholder: "NAME"),
    help: "\(formatHeadings(with: .idPrefix)): start ids and classes with this")
  static let dotLottieVersion: Option = .init(
    name: "dotlottie-version", value: .choice(DotLottieVersion.allCases.map(\.rawValue)),
    help: "dotLottie: 2 (the default), or 1 for lottie-ios before 4.5.2")
  static let snippet: Option = .init(
    name: "snippet", value: .choice(Snippet.Language.allCases.map(\.rawValue)),
    help: "Print what to paste into a page to show the image; mkdocs and sphinx write two files")
  static let snippetPage: Option = .init(
    name: "snippet-page", value: .path, help: "The page that gets the snippet, whose paths then start from there")

  private static func formatHeadings(with traits: FileFormat.Traits) -> String {
    FormatTable.standard.formats(with: traits).map(\.wording.heading).asAlternatives
  }
}

/// The values of the shared options.
extension Invocation {
  var output: String? { text(.output("")) }

  /// The formats of every `-f`, or nil if there is none.
  var formats: [FileFormat]? {
    try? FormatTable.standard.formats(namedIn: words(.format).map(\.text).joined(separator: ","))
  }

  /// The values of `--set`, each with its place on the command line.
  var arguments: [Argument] {
    words(.set).map { word in
      let name = word.text.unicodeScalars.prefix { $0 != "=" }
      let value = word.dropFirst(name.count + 1)
      return Argument(
        name: String(name), value: JSON(.string(value.text), at: value.place), file: Word.fileName, place: word.place,
        folder: ".")
    }
  }

  var snippetLanguage: Snippet.Language? { choice(.snippet) }

  /// One file for both appearances follows the reader's system, so a site's theme switch needs a file for each.
  private var defaultAppearance: PipelineOptions.AppearanceChoice {
    snippetLanguage?.isForThemedSite == true ? .both : .auto
  }

  var pipelineOptions: PipelineOptions {
    var options = PipelineOptions()
    options.appearance = choice(.appearance) ?? defaultAppearance
    options.reducesMotion = has(.reduceMotion)
    options.reducedMotion = choice(.reducedMotion)
    options.isStrict = has(.strict)
    options.overrides = overrides

    options.tolerance = number(.tolerance)
    options.settings.isPretty = has(.pretty)
    options.settings.isLinear = has(.linear)
    options.settings.isInteractive = has(.interactive)
    options.settings.idPrefix = text(.idPrefix)
    if let version: DotLottieVersion = choice(.dotLottieVersion) { options.settings.dotLottieVersion = version }
    options.settings.frameRate = number(.frameRate)
    return options
  }
}
