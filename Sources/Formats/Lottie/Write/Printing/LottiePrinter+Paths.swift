import WhorlGeometry
import WhorlKeying
import WhorlSupport

extension LottiePrinter {
  /// One contour of a track of paths, which all have one structure.
  func add(_ name: JSONKey, contour index: Int, of paths: PathTrack, isClosed: Bool, to json: inout JSONWriter) {
    // Lottie closes a contour with a curve, so a last point that repeats the first is left out: in all keys or in none.
    let dropsLastPoint = isClosed && paths.indices.allSatisfy { file.paths[$0].path.contours[index].endsAtItsStart }

    addProperty(name, paths.track, to: &json) { value, isInKey, json in
      let rounded = file.paths[PathTrack.index(in: value)]
      let bezier = Bezier(
        points: rounded.path.contours[index].points, decimals: rounded.decimals, isClosed: isClosed,
        dropsLastPoint: dropsLastPoint)
      if isInKey {
        json.array { bezier.add(to: &$0) }
      } else {
        bezier.add(to: &json)
      }
    }
  }
}

/// A contour as Lottie has it: vertices, each with the handles that lead in and out, relative to the vertex.
private struct Bezier {
  /// A start, then two handles and an end for each segment.
  let points: [Point]
  let decimals: Int
  let isClosed: Bool
  let dropsLastPoint: Bool

  func add(to json: inout JSONWriter) {
    json.object(inline: true) { json in
      json.key("c")
      json.bool(isClosed)
      addList("v", to: &json) { points[$0] }
      addList("i", to: &json, point: handleIn)
      addList("o", to: &json, point: handleOut)
    }
  }

  private func handleIn(at vertex: Int) -> Point {
    if vertex > 0 { return points[vertex - 1] - points[vertex] }
    return dropsLastPoint ? points[points.count - 2] - points[0] : .zero
  }

  private func handleOut(at vertex: Int) -> Point {
    vertex + 1 < points.count ? points[vertex + 1] - points[vertex] : .zero
  }

  private func addList(_ name: JSONKey, to json: inout JSONWriter, point: (_ vertex: Int) -> Point) {
    json.array(name) { json in
      for vertex in stride(from: 0, to: dropsLastPoint ? points.count - 1 : points.count, by: 3) {
        let point = point(vertex)
        json.array { json in
          json.number(point.x, decimals: decimals)
          json.number(point.y, decimals: decimals)
        }
      }
    }
  }
}

extension Contour {
  fileprivate var endsAtItsStart: Bool { points.count > 1 && start == end }
}
