import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSupport

extension LottiePrinter {
  /// ThorVG moves a filled rectangle to whole pixels unless it has a corner radius. This one cannot be seen.
  private static let leastCornerRadius: Double = 0.01

  /// Lottie paints the first item on top.
  func add(_ groups: [LottieGroup], to json: inout JSONWriter) {
    for group in groups.reversed() {
      addGroup(name: group.name, pose: group.pose, to: &json) { json in
        if let shape: KeyedShape = group.shape { addItems(of: shape, to: &json) }
        add(group.children, to: &json)
      }
    }
  }

  func addGroup(
    name: String? = nil, pose: LottiePose = LottiePose(), opacity: Track? = nil, to json: inout JSONWriter,
    items: (inout JSONWriter) -> Void
  ) {
    addItem("gr", to: &json) { json in
      if let name: String { json.member("nm", name) }
      json.array("it") { json in
        items(&json)
        addItem("tr", to: &json) { json in
          add(pose, to: &json)
          add("o", opacity, or: 100, unit: .percent, to: &json)
        }
      }
    }
  }

  func add(_ pose: LottiePose, to json: inout JSONWriter) {
    if let position: Track = pose.position { add("p", position, to: &json) }
    if let rotation: Track = pose.rotation { add("r", rotation, to: &json) }
    if let scale: Track = pose.scale { add("s", scale, unit: .percent, to: &json) }
    if let anchor: Track = pose.anchor { add("a", anchor, to: &json) }
  }

  func addItems(of shape: KeyedShape, to json: inout JSONWriter) {
    if let corners: LottieCorners = LottieCorners(of: shape) { return add(corners, to: &json) }
    if case .rect(_, nil) = shape.outline, shape.fill != nil && shape.stroke != nil {
      // The fill needs the least corner radius, which the stroke must not have.
      let (stroked, filled): (KeyedShape, KeyedShape) = (shape.copy(), shape.copy())
      (stroked.fill, filled.stroke) = (nil, nil)
      for part in [stroked, filled] { addGroup(to: &json) { addItems(of: part, to: &$0) } }
      return
    }
    addOutline(of: shape, to: &json)
    if shape.isTrimmed {
      addItem("tm", to: &json) { json in
        add("s", shape.trimStart, or: 0, unit: .percent, to: &json)
        add("e", shape.trimEnd, or: 100, unit: .percent, to: &json)
        add("o", constant: 0, to: &json)
        json.member("m", 1)
      }
    }
    if let stroke: KeyedPaint = shape.stroke {
      addItem(stroke.gradient == nil ? "st" : "gs", to: &json) { json in
        add(stroke, to: &json)
        addPen(of: shape, to: &json)
      }
    }
    if let fill: KeyedPaint = shape.fill {
      addItem(fill.gradient == nil ? "fl" : "gf", to: &json) { json in
        add(fill, to: &json)
        if shape.fillRule == .evenodd { json.member("r", 2) }
      }
    }
  }

  private func add(_ corners: LottieCorners, to json: inout JSONWriter) {
    guard let square: (shape: KeyedShape, opacity: Track) = corners.square else {
      return addItems(of: corners.rounded, to: &json)
    }
    let (stroked, filled): (KeyedShape, KeyedShape) = (corners.rounded.copy(), corners.rounded.copy())
    (stroked.fill, filled.stroke) = (nil, nil)
    addGroup(opacity: square.opacity, to: &json) { addItems(of: square.shape, to: &$0) }
    addGroup(opacity: square.opacity.mapped { 1 - $0[$1] }, to: &json) { addItems(of: stroked, to: &$0) }
    if filled.fill != nil { addGroup(to: &json) { addItems(of: filled, to: &$0) } }
  }

  private func addItem(_ type: String, to json: inout JSONWriter, members: (inout JSONWriter) -> Void) {
    json.object { json in
      json.member("ty", type)
      members(&json)
    }
  }

  private func addOutline(of shape: KeyedShape, to json: inout JSONWriter) {
    func addFrame(_ size: Track, to json: inout JSONWriter) {
      addConstant("p", to: &json) { $0.literal("[0,0]") }
      add("s", size, to: &json)
    }
    switch shape.outline {
    case .ellipse(let size): addItem("el", to: &json) { addFrame(size, to: &$0) }
    case .rect(let size, let radius):
      addItem("rc", to: &json) { json in
        addFrame(size, to: &json)
        // Any radius would round a stroke's corners.
        add("r", radius, or: shape.stroke == nil ? LottiePrinter.leastCornerRadius : 0, to: &json)
      }
    case .path(let track):
      for (index, contour) in file.paths[Int(track.still[0])].path.contours.enumerated() {
        addItem("sh", to: &json) { add("ks", contour: index, of: track, isClosed: contour.isClosed, to: &$0) }
      }
    }
  }

  /// One contour of a track of paths, which all have one structure.
  func add(_ name: String, contour index: Int, of track: Track, isClosed: Bool, to json: inout JSONWriter) {
    func path(_ value: ArraySlice<Double>) -> RoundedPath { file.paths[Int(value[value.startIndex])] }
    // Lottie closes a contour with a curve, so a last point that repeats the first is left out: in all keys or none.
    let returns: Bool =
      isClosed
      && track.allValues { value in
        let contour: Contour = path(value).path.contours[index]
        return contour.points.count > 1 && contour.start == contour.end
      }
    addProperty(name, track, to: &json) { value, isKey, json in
      let rounded: RoundedPath = path(value)
      let points: [Point] = rounded.path.contours[index].points
      func addList(_ name: String, to json: inout JSONWriter, point: (Int) -> Point) {
        json.array(name) { json in
          for vertex in stride(from: 0, to: points.count - (returns ? 1 : 0), by: 3) {
            let point: Point = point(vertex)
            json.array { json in
              json.number(point.x, decimals: rounded.decimals)
              json.number(point.y, decimals: rounded.decimals)
            }
          }
        }
      }
      func addBezier(to json: inout JSONWriter) {
        json.object(inline: true) { json in
          json.key("c")
          json.bool(isClosed)
          addList("v", to: &json) { points[$0] }
          addList("i", to: &json) {
            $0 > 0 ? points[$0 - 1] - points[$0] : returns ? points[points.count - 2] - points[0] : .zero
          }
          addList("o", to: &json) { $0 + 1 < points.count ? points[$0 + 1] - points[$0] : .zero }
        }
      }
      if isKey { json.array { addBezier(to: &$0) } } else { addBezier(to: &json) }
    }
  }

  private func addPen(of shape: KeyedShape, to json: inout JSONWriter) {
    add("w", shape.lineWidth, or: 1, to: &json)
    json.member("lc", shape.cap == .butt ? 1 : shape.cap == .round ? 2 : 3)
    json.member("lj", shape.join == .miter ? 1 : shape.join == .round ? 2 : 3)
    if shape.join == .miter { json.member("ml", shape.miterLimit, decimals: 4) }
    guard let dashes: Track = shape.dashes else { return }
    json.array("d") { json in
      // lottie-web draws nothing unless each entry has a name of its own.
      for (index, length) in dashes.still.enumerated() {
        json.object(inline: true) { json in
          json.member("n", index % 2 == 0 ? "d" : "g")
          json.member("nm", String(index))
          addConstant("v", to: &json) { $0.number(length, decimals: dashes.decimals) }
        }
      }
      // rlottie takes the last entry for the offset, whatever it is.
      json.object(inline: true) { json in
        json.member("n", "o")
        json.member("nm", "o")
        add("v", shape.dashOffset, or: 0, to: &json)
      }
    }
  }
}
