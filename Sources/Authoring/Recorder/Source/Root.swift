import WhorlSupport

/// The view that is recorded, and the file that must name it, since it may be private.
struct Root {
  enum Kind {
    /// The expression of `--view`, read as the closure of a preview.
    case expression(SourceFile)
    case liveView
    case previewMacro(Outline.PreviewMacro)
    case previewProvider(name: String)
    /// A view that is made without arguments.
    case view(name: String)
  }

  /// A longer list of views is cut short.
  private static let mostViewsListed: Int = 8

  let kind: Kind
  /// An index into the files.
  let file: Int
  /// Where in that file the root was found.
  let offset: Int

  /// Takes the expression, else a playground's live view, else the first preview, else the only likely view.
  static func chosen(among files: [SourceFile], expression: SourceFile?) throws(Diagnostic) -> Root {
    if let expression { return root(for: expression, among: files) }

    for (index, file) in files.enumerated() {
      if let offset = file.outline.liveView { return Root(kind: .liveView, file: index, offset: offset) }
    }
    if let preview = firstPreview(among: files) { return preview }
    return try onlyView(among: files)
  }

  private static func root(for expression: SourceFile, among files: [SourceFile]) -> Root {
    let named = types(in: files).filter { expression.outline.mentions($0.type.ownName) }
    let home = named.first(where: \.type.isPrivate) ?? named.first
    return Root(kind: .expression(expression), file: home?.file ?? 0, offset: 0)
  }

  private static func firstPreview(among files: [SourceFile]) -> Root? {
    let providers = types(in: files).filter(\.type.isPreview).map { file, type in
      Root(kind: .previewProvider(name: type.name), file: file, offset: type.range.lowerBound)
    }
    let macros = files.enumerated().flatMap { index, file in
      file.outline.previewMacros.map { Root(kind: .previewMacro($0), file: index, offset: $0.range.lowerBound) }
    }
    return (providers + macros).min { ($0.file, $0.offset) < ($1.file, $1.offset) }
  }

  private static func onlyView(among files: [SourceFile]) throws(Diagnostic) -> Root {
    let views = types(in: files).filter(\.type.isView)
    let likely = views.count == 1 ? views : views.filter { $0.type.name == "ContentView" }
    if let (file, type) = likely.first {
      return Root(kind: .view(name: type.name), file: file, offset: type.range.lowerBound)
    }

    guard let first = views.first else {
      throw Diagnostic.error(
        "there is no view to record",
        hint: "name a file that declares a View or has a #Preview, or write a view in --view, as in --view 'Circle()'"
      ).inFile(files[0].path)
    }
    let names = views.prefix(mostViewsListed).map(\.type.name) + (views.count > mostViewsListed ? ["another"] : [])
    throw Diagnostic.error(
      "there is no preview to say which view to record: \(names.asAlternatives)",
      hint: "choose one, as in --view '\(first.type.name)()', or add a #Preview"
    ).inFile(files[first.file].path)
  }

  private static func types(in files: [SourceFile]) -> [(file: Int, type: Outline.TypeDeclaration)] {
    files.enumerated().flatMap { index, file in file.outline.types.map { (index, $0) } }
  }
}
