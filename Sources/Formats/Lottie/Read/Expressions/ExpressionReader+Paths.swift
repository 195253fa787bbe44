import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

// After Effects' "Trace Path" links a layer to a place on another layer's path.
extension ExpressionReader {
  enum PathMethod: String {
    /// Of a path, at a share of its length.
    case pointOnPath, tangentOnPath
    /// Of a layer: a point of it in the composition's coordinates.
    case toComp
  }

  /// A tangent is taken over this share of the path.
  private static let tangentSpan: Double = 0.001

  func apply(_ method: PathMethod, of owner: Meaning, to arguments: [Meaning]) -> Meaning? {
    guard arguments.count == 1, let numbers = numbers(of: arguments[0]), Arithmetic.canAfford(numbers) else {
      return nil
    }
    guard method != .toComp else { return inComposition(numbers, of: owner).map(Meaning.numbers) }

    guard let segments = path(of: owner)?.still?.contours.flatMap(\.segments), !segments.isEmpty,
      reader.log.grants(segments.count * max(numbers[0].pieceCount, Route.mostLines), .pieces, for: property)
    else { return nil }
    let route = Route(along: segments)

    @Sendable func value(atShare share: Double) -> Point {
      guard method == .tangentOnPath else { return route.point(atShare: share) }
      let start = min(share, 1 - Self.tangentSpan)
      let step = route.point(atShare: start + Self.tangentSpan) - route.point(atShare: start)
      return step == .zero ? step : step * (1 / step.length)
    }
    let share = numbers[0].clamped(to: 0, 1)
    return .numbers((0..<2).map { axis in share.map(detail: Double(segments.count)) { value(atShare: $0)[axis] } })
  }

  private func inComposition(_ point: [Signal], of owner: Meaning) -> [Signal]? {
    guard case .link(let link) = owner, link.json == link.layer, point.count >= 2 else { return nil }
    var placements: [Placement] = []
    for layer in sequence(first: link.layer, next: reader.siblings.parent).prefix(LayerReader.depthLimit) {
      guard let other = reader(of: layer), reader.log.grants(1, .items, for: property) else { return nil }
      placements = other.placements + placements
    }

    let dot = MovingPath(of: point) { Path(contours: [Contour(points: [Point($0[0], $0[1])])]) }.placed(by: placements)
    guard Arithmetic.canAfford(dot.inputs) else { return nil }
    return (0..<2).map { axis in Signal.combine(dot.inputs) { dot.draw($0).contours[0].start[axis] } }
  }

  /// "Trace Path" loops its progress if a checkbox in the same effect is on, and the progress has keys:
  /// `if (thisProperty.propertyGroup(1)(CHECKBOX) == true && …) { LOOP } else { VALUE }`. This is the part that applies.
  func branch(ofLoopSwitch tokens: [Token]) -> ArraySlice<Token>? {
    let opening: [Token] = ["if", "(", "thisProperty", ".", "propertyGroup", "(", .number(1), ")", "("]
    let middle: [Token] = [")", "==", "true", "&&", "thisProperty", ".", "numKeys", ">", .number(1), ")", "{"]
    let rest = tokens.drop { $0 == "var" || $0 == .word(Self.resultName) || $0 == ";" }
    guard rest.starts(with: opening), case .text(let name) = rest.dropFirst(opening.count).first,
      case let body = rest.dropFirst(opening.count + 1), body.starts(with: middle), body.last == "}"
    else { return nil }

    let branches = body.dropFirst(middle.count).dropLast().split(separator: ["}", "else", "{"])
    let effect = reader.layer["ef"].itemList.first { $0["ef"].itemList.contains { $0["v"] == property } }
    guard branches.count == 2, let checkbox = effect.flatMap({ Link($0, in: reader).child(.text(name)) }),
      let isOn = numbers(of: .link(checkbox))?[0].constant
    else { return nil }
    return branches[isOn == 1 ? 0 : 1]
  }
}
