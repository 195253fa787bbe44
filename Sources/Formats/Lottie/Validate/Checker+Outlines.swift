import WhorlSupport

// The rules for faults that show only on some outlines: a direction that rlottie loses, and a stroke without a cap.
//
// Whether they show depends on the items around them. That takes a second walk over a layer's shapes, which is made
// only for a layer that has such a fault.
extension Checker {
  /// What the items of a list so far hand to the paints and modifiers after them.
  private struct Outlines {
    var count: Int = 0
    var hasOpenPath: Bool = false
    /// The outlines whose direction is lost, and of which nothing so far shows it.
    var reversed: [JSONView] = []
    /// The strokes without a cap, of which nothing so far shows an end.
    var capless: [JSONView] = []
    var isTrimmed: Bool = false

    mutating func include(_ inner: Outlines) {
      count += inner.count
      hasOpenPath = hasOpenPath || inner.hasOpenPath
      reversed += inner.reversed
      capless += inner.capless
      isTrimmed = isTrimmed || inner.isTrimmed
    }
  }

  static let reversedDirection: Double = 3
  private static let evenOddRule: Double = 2

  /// Whether the item is reversed by a `d` before its `ty`, which is where After Effects writes that of an ellipse.
  private static func losesDirection(_ item: JSONView) -> Bool {
    guard let direction = item["d"], let type = item["ty"] else { return false }
    return direction.number == reversedDirection && direction.precedes(type)
  }

  mutating func checkOutlines(ofLayer shapes: JSONView) {
    let outlines = walkOutlines(shapes.items)
    if outlines.isTrimmed { reportMissingCaps(outlines.capless) }
  }

  private mutating func walkOutlines(_ items: JSONView.Children) -> Outlines {
    var outlines = Outlines()
    for item in items {
      guard let type = item["ty"]?.string.flatMap(ShapeType.init) else { continue }
      switch type {
      case .group:
        if let list = item["it"] { outlines.include(walkOutlines(list.items)) }
      case .ellipse, .rectangle, .star:
        outlines.count += 1
        if Self.losesDirection(item) { outlines.reversed.append(item) }
      case .path:
        outlines.count += 1
        if !Self.isClosed(path: item) { outlines.hasOpenPath = true }
      case .trim:
        outlines.isTrimmed = true
        reportLostDirections(in: &outlines)
      case .fill, .gradientFill:
        // Under the nonzero rule, a reversed outline cuts a hole in another.
        if outlines.count > 1 && item["r"]?.number != Self.evenOddRule { reportLostDirections(in: &outlines) }
      case .stroke, .gradientStroke:
        let isDashed = item["d"]?.items.isEmpty == false
        if isDashed { reportLostDirections(in: &outlines) }
        guard type == .stroke && !item.has("lc") else { continue }
        if isDashed || outlines.hasOpenPath {
          reportMissingCaps([item])
        } else {
          outlines.capless.append(item)
        }
      case .transform:
        break
      }
    }
    return outlines
  }

  private static func isClosed(path item: JSONView) -> Bool {
    guard let content = item["ks"]?["k"] else { return true }
    let path = isKeyframeList(content) ? content.firstItem?["s"]?.firstItem : content
    return path?["c"]?.bool == true
  }

  private mutating func reportLostDirections(in outlines: inout Outlines) {
    for outline in outlines.reversed {
      findings.error(
        outline, "'d' comes before 'ty', so rlottie does not reverse the outline, which moves a trim, dashes or a hole",
        for: .rlottie, fix: #"write "ty" first"#)
    }
    outlines.reversed = []
  }

  private mutating func reportMissingCaps(_ strokes: [JSONView]) {
    for stroke in strokes {
      findings.error(
        stroke, "'lc' is missing, so rlottie and lottie-android draw other caps than the rest",
        for: [.rlottie, .lottieAndroid], fix: #"add "lc": 1 for flat ends, or 2 for round"#)
    }
  }
}
