import WhorlScene
import WhorlSupport

extension ValueReader {
  /// A reader of values that are data, in which `$` means nothing.
  static func forData(in home: Origin) throws(Diagnostic) -> ValueReader {
    ValueReader(bindings: try Bindings([], home: home, arguments: []), home: home, resources: Resources())
  }

  func loop(_ written: Field) throws(Diagnostic) -> LoopChoice {
    let field = try evaluated(written)
    if let flag = field.json.bool { return .plays(flag ? .forever : .once) }
    if let choice = field.json.string.flatMap(LoopChoice.init(word:)) { return choice }
    guard let choice = field.json.number.flatMap(Int.init(exactly:)).flatMap(LoopChoice.init(count:)) else {
      throw field.mismatch(#"true, false, "seamless" or a count from 1 to \#(LoopChoice.counts.upperBound)"#)
    }
    return choice
  }

  /// What a file that fills in a template puts in place of the template's own.
  func overrides(in fields: Fields<TemplateInstanceKey>) throws(Diagnostic) -> Overrides {
    func data(_ key: TemplateInstanceKey) -> Field? { fields[key].map { Field($0.json, origin: home) } }

    var overrides = Overrides()
    if let field = data(.title) { overrides.title = try text(field) }
    if let field = data(.description) { overrides.description = try text(field) }
    if let field = data(.loop) { overrides.loop = try loop(field) }
    if let field = data(.duration) { overrides.duration = try seconds(field, "duration") }
    if let field = data(.pause) { overrides.pause = try seconds(field, "pause") }
    if let field = data(.poster) { overrides.poster = try seconds(field, "poster") }
    if let field = data(.background) { overrides.background = try color(field) }
    if let field = data(.width) { overrides.width = try number(field, "width", in: Overrides.widths) }
    if let field = data(.recolor) {
      overrides.recolorings = try field.members(called: "colours by the colour that they replace").map {
        member throws(Diagnostic) in
        try Recoloring(from: color(field.key(of: member)), to: color(field.value(of: member)))
      }
    }
    return overrides
  }
}

extension SceneColor {
  /// Reads any colour that a scene file may hold, from a value that lies in no file.
  package init(json: JSON) throws(Diagnostic) {
    let home = Origin(file: "", folder: ".")
    do throws(Diagnostic) {
      self = try ValueReader.forData(in: home).color(Field(json, origin: home))
    } catch {
      throw .error(error.message, hint: error.hint)
    }
  }

  /// Reads a colour as an option gives it: as text or, for a gradient or a pair, as JSON.
  package init(option text: String) throws(Diagnostic) {
    do throws(Diagnostic) {
      try self.init(json: text.hasPrefix("{") ? JSON(utf8: Array(text.utf8), dialect: .relaxed) : JSON(.string(text)))
    } catch {
      throw .error(error.message, hint: error.hint)
    }
  }
}
