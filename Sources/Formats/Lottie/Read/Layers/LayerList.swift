import WhorlSupport

/// The layers of the file or of one precomposition. The first is on top.
final class LayerList {
  /// The root or the asset.
  let owner: JSONView
  let layers: [JSONView]
  private let byIndex: [Int: JSONView]
  private(set) lazy var byName: [String: JSONView] = Dictionary(firstOf: layers.map { ($0["nm"]?.string, $0) })

  init(of owner: JSONView) {
    self.owner = owner
    layers = owner["layers"].itemList
    byIndex = Dictionary(firstOf: layers.map { ($0.code("ind"), $0) })
  }

  /// The layer with this `ind`.
  func layer(withIndex index: Int?) -> JSONView? { index.flatMap { byIndex[$0] } }

  func parent(of layer: JSONView) -> JSONView? { self.layer(withIndex: layer.code("parent")) }
}
