import WhorlGeometry
import WhorlKeying
import WhorlSupport

extension LottiePrinter {
  /// ThorVG moves a filled rectangle to whole pixels unless it has a corner radius. This one cannot be seen.
  private static let leastCornerRadius: Double = 0.01
  private static let miterLimitDecimals: Int = 4

  /// Lottie paints the first item on top, so the groups are written last first.
  func add(_ groups: [LottieGroup], to json: inout JSONWriter) {
    for group in groups.reversed() {
      addGroup(name: group.name, placement: group.placement, to: &json) { json in
        switch group.content {
        case .shape(let shape): addItems(of: shape, to: &json)
        case .groups(let children): add(children, to: &json)
        case .image: preconditionFailure("an image has a layer of its own")
        }
      }
    }
  }

  func addGroup(
    name: String? = nil, placement: KeyedPlacement = .identity, opacity: Track? = nil, to json: inout JSONWriter,
    items: (inout JSONWriter) -> Void
  ) {
    addItem("gr", to: &json) { json in
      if let name { json.member("nm", name) }
      json.array("it") { json in
        items(&json)
        addItem("tr", to: &json) { json in
          add(placement, to: &json)
          add("o", opacity, or: 100, unit: .percent, to: &json)
        }
      }
    }
  }

  func add(_ placement: KeyedPlacement, to json: inout JSONWriter) {
    if let position = placement.position { add("p", position, to: &json) }
    if let rotation = placement.rotation { add("r", rotation, to: &json) }
    if let scale = placement.scale { add("s", scale, unit: .percent, to: &json) }
    if let anchor = placement.anchor { add("a", anchor, to: &json) }
  }

  /// The outline, the trim, the stroke and the fill.
  func addItems(of shape: KeyedShape, to json: inout JSONWriter) {
    if let parts = shape.rectParts {
      for part in parts {
        addGroup(opacity: part.opacity, to: &json) { addItems(of: part.shape, to: &$0) }
      }
      return
    }
    if let rounded = shape.withTinyCornersRounded { return addItems(of: rounded, to: &json) }

    addOutline(of: shape, to: &json)
    if let stroke = shape.stroke {
      if stroke.isTrimmed { addTrim(of: stroke, to: &json) }
      add(stroke, to: &json)
    }
    if let fill = shape.fill {
      addItem(fill.paint.gradient == nil ? "fl" : "gf", to: &json) { json in
        add(fill.paint, to: &json)
        if fill.rule == .evenodd { json.member("r", LottieCode.evenOddRule) }
      }
    }
  }

  private func addItem(_ type: String, to json: inout JSONWriter, members: (inout JSONWriter) -> Void) {
    json.object { json in
      json.member("ty", type)
      members(&json)
    }
  }

  private func addOutline(of shape: KeyedShape, to json: inout JSONWriter) {
    switch shape.outline {
    case .ellipse(let size):
      addItem("el", to: &json) { addCentered(size: size, to: &$0) }
    case .rect(let size, let radius):
      addItem("rc", to: &json) { json in
        addCentered(size: size, to: &json)
        // Any radius would round a stroke's corners.
        add("r", radius, or: shape.stroke == nil ? LottiePrinter.leastCornerRadius : 0, to: &json)
      }
    case .path(let paths):
      for (index, contour) in file.paths[paths.stillIndex].path.contours.enumerated() {
        addItem("sh", to: &json) { add("ks", contour: index, of: paths, isClosed: contour.isClosed, to: &$0) }
      }
    }
  }

  private func addCentered(size: Track, to json: inout JSONWriter) {
    addConstant("p", to: &json) { $0.literal("[0,0]") }
    add("s", size, to: &json)
  }

  private func addTrim(of stroke: KeyedStroke, to json: inout JSONWriter) {
    addItem("tm", to: &json) { json in
      add("s", stroke.trimStart, or: 0, unit: .percent, to: &json)
      add("e", stroke.trimEnd, or: 100, unit: .percent, to: &json)
      add("o", stroke.trimOffset, or: 0, unit: .degreesOfTurn, to: &json)
      json.member("m", LottieCode.parallelTrim)
    }
  }

  private func add(_ stroke: KeyedStroke, to json: inout JSONWriter) {
    addItem(stroke.paint.gradient == nil ? "st" : "gs", to: &json) { json in
      add(stroke.paint, to: &json)
      add("w", stroke.width, or: 1, to: &json)
      json.member("lc", stroke.cap.lottieCode)
      json.member("lj", stroke.join.lottieCode)
      if stroke.join == .miter { json.member("ml", stroke.miterLimit, decimals: LottiePrinter.miterLimitDecimals) }
      if let dashes = stroke.dashes {
        json.array("d") { add(dashes: dashes, offset: stroke.dashOffset, to: &$0) }
      }
    }
  }

  private func add(dashes: Track, offset: Track?, to json: inout JSONWriter) {
    // lottie-web draws nothing unless each entry has a name of its own.
    for index in dashes.still.indices {
      json.object(inline: true) { json in
        json.member("n", index.isMultiple(of: 2) ? "d" : "g")
        json.member("nm", String(index))
        add("v", dashes.component(index), to: &json)
      }
    }
    // rlottie takes the last entry for the offset, whatever it is.
    json.object(inline: true) { json in
      json.member("n", "o")
      json.member("nm", "o")
      add("v", offset, or: 0, to: &json)
    }
  }
}
