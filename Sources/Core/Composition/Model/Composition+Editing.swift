import WhorlGeometry
import WhorlSignal

// Changes to a whole composition, which any input can be given.

extension Composition {
  /// The paint of the first layer, if that is an opaque rectangle that always fills the canvas.
  package var background: Paint? {
    guard !layers.isEmpty, case .shape(let shape) = layers[0].content, case .rect(let size, let radius) = shape.outline,
      shape.fill?.light.alpha.constant == 1, radius.constant == 0, size.constant == metadata.size
    else { return nil }

    let placement = layers[0].placement
    let isInPlace = !placement.isAnimated && placement.transform(at: 0) == .translation(metadata.size * 0.5)
    return isInPlace && layers[0].opacity.constant == 1 ? shape.fill : nil
  }

  /// The composition from `start` on. Markers and the poster keep their moments, as far as those are left.
  package func dropping(before start: Double) -> Composition {
    guard start > 0 else { return self }

    var later = Composition(metadata: metadata, layers: layers.map { $0.mapSignals { $0.delayed(by: -start) } })
    later.metadata.duration -= start
    later.metadata.poster = max(metadata.poster - start, 0)
    later.metadata.markers = metadata.markers.compactMap { marker in
      let time = max(marker.time - start, 0)
      let end = marker.time + marker.duration - start
      guard end > Signal.instant || marker.time >= start else { return nil }
      return Marker(name: marker.name, time: time, duration: end - time)
    }
    return later
  }

  /// The composition with its last picture held for `seconds` more.
  package func pausing(for seconds: Double) -> Composition {
    let end = metadata.duration
    // A jump at the very end of an endless loop belongs to the next round.
    let isEndShown = metadata.loop != .forever
    let stopped = layers.map { $0.mapSignals { $0.stopped(at: end, inclusive: isEndShown) } }

    var paused = Composition(metadata: metadata, layers: stopped)
    paused.metadata.duration += seconds
    return paused
  }

  /// The whole picture, canvas included, `factor` times as large.
  package func scaled(by factor: Double) -> Composition {
    let group = Layer(children: layers, placement: Placement(scale: Vector(both: Signal(factor))))
    var scaled = Composition(metadata: metadata, layers: [group])
    scaled.metadata.size = metadata.size * factor
    return scaled
  }
}
