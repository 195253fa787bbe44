import Foundation
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlKeyframes
import WhorlKeying
import WhorlMotion
import WhorlSceneFile
import WhorlSupport

/// A scene on a 100 × 100 canvas, exact and as its keyframe file plays it.
struct ExportedScene {
  struct Mark {
    var bounds: Rect
    /// Red, green, blue and alpha, with the groups' opacity. A gradient has those four for each stop.
    var fill: [Double]?
    var lineWidth: Double
    var trimEnd: Double
  }

  let exact: Composition
  let written: Composition
  let warnings: [Diagnostic]

  init(_ nodes: String, _ timeline: String = "", folder: String = ".") throws(Diagnostic) {
    let text = #"{"whorl": 1, "size": [100, 100], "nodes": [\#(nodes)], "timeline": [\#(timeline)]}"#
    let compiled = try SceneSource(bytes: Array(text.utf8), name: "scene.json", folder: folder)
      .compile(with: [], resources: Resources(), cache: MotionCache())
    let file = try KeyframesWriter.write(compiled.composition, settings: ExportSettings())
    exact = compiled.composition
    written = try KeyframeFile.composition(from: JSON(utf8: file.bytes, dialect: .strict))
    warnings = compiled.diagnostics + file.losses.map(\.warning)
  }

  func bounds(_ id: String, at time: Double) -> Rect {
    written.measurer(for: id)?.measurement(at: time).bounds ?? .empty
  }

  /// The shapes that show, in paint order.
  func marks(at time: Double) -> [Mark] {
    func visit(_ layer: Layer, _ outer: Transform, _ inherited: Double) -> [Mark] {
      let transform = outer * layer.placement.transform(at: time)
      let opacity = inherited * layer.opacity.value(at: time)
      guard opacity > 0 else { return [] }
      guard let shape = layer.shape else { return layer.children.flatMap { visit($0, transform, opacity) } }
      var fill: [Double]?
      if let brush = shape.fill?.light {
        switch brush.ink {
        case .solid(let color):
          fill = color.channels.map { $0.value(at: time) } + [brush.alpha.value(at: time) * opacity]
        case .gradient(let gradient):
          fill = gradient.stops.flatMap { $0.color.channels + [$0.alpha] }.map { $0.value(at: time) }
        }
      }
      let width = shape.stroke == nil ? 0 : shape.lineWidth.value(at: time) * abs(transform.determinant).squareRoot()
      let bounds = shape.outline.path(at: time).transformed(by: transform).bounds
      return [Mark(bounds: bounds, fill: fill, lineWidth: width, trimEnd: shape.trimEnd.value(at: time))]
    }
    return written.layers.flatMap { visit($0, .identity, 1) }
  }
}

/// SVG text in which one unit is 10 px of the canvas.
func drawing(_ body: String) -> String { "<svg width='100' height='100' viewBox='0 0 10 10'>\(body)</svg>" }

/// An `svg` node that shows `drawing(body)`. `more` holds further members, each followed by a comma.
func artwork(_ body: String, id: String = "logo", _ more: String = "") -> String {
  #"{"id": "\#(id)", "type": "svg", \#(more) "source": "\#(drawing(body))"}"#
}

/// A step that makes these changes at an even pace in one second.
func oneSecondStep(_ changes: String) -> String { #"{"animation": "linear(duration: 1)", "set": {\#(changes)}}"# }

func near(_ found: [Double]?, _ expected: [Double], within tolerance: Double = 0.01) -> Bool {
  found?.elementsEqual(expected) { abs($0 - $1) <= tolerance } == true
}

/// Whether the left, top, right and bottom edges are within the 0.1 px that an export promises.
func near(_ box: Rect, _ expected: [Double]) -> Bool {
  near([box.min.x, box.min.y, box.max.x, box.max.y], expected, within: 0.101)
}

/// The error that a scene is refused with, if it is.
func refusal(_ nodes: String, _ timeline: String = "", folder: String = ".") -> Diagnostic? {
  do { _ = try ExportedScene(nodes, timeline, folder: folder) } catch { return error }
  return nil
}
