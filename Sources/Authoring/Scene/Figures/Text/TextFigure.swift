import WhorlComposition
import WhorlSupport

/// Lines of text, or a number that counts.
enum TextFigure: Figure {
  static let properties: [Property] =
    [.text, .fontSize, .weight, .fill, .font, .textAlign, .lineHeight, .maxWidth, .value, .format] + Counter.properties
    + [.italic, .fontDesign, .ligatures, .language, .caretColor, .caretOpacity] + TextPainter.properties

  static func draw(_ node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> DrawnFigure {
    guard node.has(.text) != node.has(.value) else {
      throw .error("\(node.name) needs either 'text' or 'value'", hint: "'value' is a number that can count")
    }
    if node.has(.text), let stray = ([.format] + Counter.properties).first(where: node.has) {
      throw .error("'\(stray.rawValue)' needs a 'value'", at: node.place(of: stray), hint: "replace 'text' by 'value'")
    }
    if node.has(.value), let stray = TextPainter.properties.first(where: node.has) {
      throw .error("'\(stray.rawValue)' needs a 'text'", at: node.place(of: stray), hint: "replace 'value' by 'text'")
    }

    let lettering = try Lettering(
      node, weight: node.word(.weight) ?? .regular, fontSize: node.length(.fontSize), color: .fill, in: context)
    let text =
      node.has(.text)
      ? try lettering.texts(of: .text)
      : try lettering.digits(of: Counter(node.number(.value), format: node.word(.format) ?? .integer, of: node))
    return DrawnFigure(layer: Layer(children: text.layers), size: text.size)
  }
}
