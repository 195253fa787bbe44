import WhorlSignal

extension Layer {
  /// A copy in which `change` has edited every layer, each before its children, in paint order.
  ///
  /// What `change` returns for a layer is handed to that layer's children. A shared layer stays shared: it is edited
  /// once, with what its first instance hands down. The layers of a mask are left alone.
  package func rewritten<Inherited, Failure>(
    inheriting first: Inherited, by change: (inout Layer, Inherited) throws(Failure) -> Inherited
  ) throws(Failure) -> Layer {
    var rewrittenShared: [ObjectIdentifier: SharedLayer] = [:]

    func rewrite(_ source: Layer, inheriting outer: Inherited) throws(Failure) -> Layer {
      var layer = source
      let inner = try change(&layer, outer)
      switch layer.content {
      case .shape, .image:
        break
      case .group(let children):
        layer.content = .group(try children.map { child throws(Failure) in try rewrite(child, inheriting: inner) })
      case .instance(let shared):
        if let known = rewrittenShared[ObjectIdentifier(shared)] {
          layer.content = .instance(known)
        } else {
          let new = SharedLayer(try rewrite(shared.layer, inheriting: inner))
          rewrittenShared[ObjectIdentifier(shared)] = new
          layer.content = .instance(new)
        }
      }
      return layer
    }
    return try rewrite(self, inheriting: first)
  }

  /// A copy in which `change` has edited every layer, each before its children, in paint order.
  package func rewritten(by change: (inout Layer) -> Void) -> Layer {
    rewritten(inheriting: ()) { layer, _ in change(&layer) }
  }

  /// A copy that can stand beside the original, since ids and aliases have to be unique.
  package var withoutNames: Layer {
    rewritten { layer in
      layer.id = nil
      layer.aliases = []
    }
  }

  /// Replaces the layer's own signals, its shape's and its masks', but not those of the layers inside it.
  package mutating func replaceOwnSignals(by transform: (Signal) -> Signal) {
    placement = placement.mapSignals(transform)
    opacity = transform(opacity)
    effects = effects.map { $0.mapSignals(transform) }
    if case .shape(let shape) = content {
      content = .shape(shape.mapSignals(transform))
    }
  }
}

extension Layer: Animated {
  package func mapSignals(_ transform: (Signal) -> Signal) -> Layer {
    rewritten { $0.replaceOwnSignals(by: transform) }
  }
}
