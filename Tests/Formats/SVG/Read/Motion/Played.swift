import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSVG
import WhorlSignal
import WhorlSupport

/// An animated file that has been read.
struct Played {
  let composition: Composition
  let diagnostics: [Diagnostic]

  init(_ body: String, root: String = "viewBox='0 0 100 100'") throws(Diagnostic) {
    let file = try AnimatedSVG.read(svg(body, root: root), typesetter: BoxTypesetter())
    composition = file.composition
    diagnostics = file.diagnostics
  }

  /// A square of 10 at x = 5 that holds these animations.
  init(square animations: String, attributes: String = "") throws(Diagnostic) {
    try self.init("<rect x='5' width='10' height='10' \(attributes)>\(animations)</rect>")
  }

  /// That square with a CSS animation, whose keyframes are named `k`.
  init(css animation: String, keyframes: String = "to { x: 25px }", style: String = "") throws(Diagnostic) {
    let sheet = "<style>rect { animation: \(animation); \(style) } @keyframes k { \(keyframes) }</style>"
    try self.init(sheet + "<rect x='5' width='10' height='10'/>")
  }

  var metadata: Metadata { composition.metadata }
  var warnings: [Diagnostic] { diagnostics.filter { $0.severity == .warning } }

  /// Every layer, each before those inside it.
  var layers: [Layer] {
    func all(in layer: Layer) -> [Layer] { [layer] + layer.children.flatMap(all) }
    return composition.layers.flatMap(all)
  }

  var shapes: [Shape] { layers.compactMap(\.shape) }

  /// The outlines on the canvas of the shapes that are not faded out.
  func outlines(at time: Double) -> [Path] {
    func outlines(in layer: Layer, under outer: Transform) -> [Path] {
      guard layer.opacity.value(at: time) > 0 else { return [] }
      let map = outer * layer.placement.transform(at: time)
      let own = layer.shape.map { [$0.outline.path(at: time).transformed(by: map)] } ?? []
      return own + layer.children.flatMap { outlines(in: $0, under: map) }
    }
    return composition.layers.flatMap { outlines(in: $0, under: .identity) }
  }

  /// Left, top, right and bottom of the first shape.
  func box(at time: Double) -> [Double] { outlines(at: time).first?.box ?? [] }

  /// The left edge of the first shape at each time.
  func lefts(at times: [Double]) -> [Double] { times.map { box(at: $0).first ?? .nan } }
}

/// An `animate` element for `x`.
func slide(_ attributes: String) -> String { "<animate attributeName='x' \(attributes)/>" }

extension Signal {
  /// The values at some times, to three decimals.
  func values(at times: Double...) -> [Double] { times.map { (value(at: $0) * 1000).rounded() / 1000 } }
}
