import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// The items of a shape layer, sorted into who paints what.
///
/// A paint or a modifier applies to every figure before it in its list, and to those in the groups before it. A modifier
/// also changes what paints before it draw. So nothing can be drawn until all the items have been read.
struct ShapeTree {
  /// A shape item, which modifiers change in place.
  final class Member {
    /// There is one, unless a trim across several shapes leaves two parts of this one.
    var figures: [Figure]
    var modifierCount: Int = 0

    init(_ figure: Figure) {
      figures = [figure]
    }
  }

  /// A member as a paint or a modifier sees it.
  struct PlacedMember {
    let member: Member
    /// Those of the groups in between, outermost first.
    var placements: [Placement] = []
  }

  indirect enum Node {
    case paint(JSONView, [PlacedMember])
    /// Painted in order, so the first is on top.
    case group([Node], Wrapping)
    /// The copies of a repeater, of which the first is on top.
    case copies([Node], [Wrapping])
  }

  /// What a group, or a copy, does to the nodes in it.
  struct Wrapping {
    /// Outermost first.
    var placements: [Placement] = []
    var opacity: Signal = 1
    var blend: Blend?
    /// For a copy: 1 while the repeater makes that many, and 0 otherwise.
    var presence: Signal = 1
  }

  /// Each modifier may double a path's segments.
  private static let mostModifiers: Int = 10
  private static let sequentialTrimCode: Int = 2
  /// The merge modes that subtract, intersect and exclude. The others look much the same when they are ignored.
  private static let booleanMergeCodes: ClosedRange<Int> = 3...5
  private static let unknownModifiers: [String: String] = [
    "op": "an offset path", "pb": "pucker and bloat", "zz": "a zigzag", "tw": "a twist",
  ]

  private(set) var nodes: [Node] = []
  private var members: [PlacedMember] = []
  private var wrapping: Wrapping = .init()
  /// The most repeaters that any of the nodes is under.
  private var repeaterCount: Int = 0
  private let reader: PropertyReader

  init(items: JSONView?, reader: PropertyReader) {
    self.reader = reader
    for item in items.itemList {
      guard reader.log.grants(1, .items, for: item) else { return }
      add(item, ofType: item["ty"]?.string ?? "")
    }
  }

  /// The nodes under the transform that is among the items, if there is one.
  var root: Node { .group(nodes, wrapping) }

  /// All the figures as one path, which is what a glyph is.
  var path: MovingPath {
    let paths = members.lazy.flatMap { one in one.member.figures.lazy.map { $0.cutPath.placed(by: one.placements) } }
    return reader.joined(paths, for: reader.layer)
  }

  private mutating func add(_ item: JSONView, ofType type: String) {
    // lottie-web heeds `hd` only on figures and paints.
    let isHidden = item.isSet("hd")
    switch type {
    case "gr":
      addGroup(item)
    case "tr":
      wrapping.placements = reader.placements(of: item)
      wrapping.opacity = reader.fraction(item["o"])
    case "fl", "st", "gf", "gs":
      guard !isHidden && reader.log.grants(members.count, .items, for: item) else { return }
      nodes.append(.paint(item, members))
    case "tm":
      trim(by: item)
    case "rd":
      let radius = reader.number(item["r"])
      modify(for: item) { [$0.withCornersRounded(by: radius)] }
    case "rp":
      repeatAll(by: item)
    case "mm":
      guard let mode = item.code("mm"), Self.booleanMergeCodes.contains(mode), !isHidden else { return }
      reader.log.warn(
        item, "paths are not subtracted or intersected, as they are not in lottie-web", hint: "merge them in the editor"
      )
    case "no":
      break
    default:
      if let figure = reader.figure(item, ofType: type) {
        if !isHidden { members.append(PlacedMember(member: Member(figure))) }
      } else {
        let name = Self.unknownModifiers[type] ?? "an item of the unknown type \(type.quoted)"
        reader.log.warn(item, "\(name) is left out", hint: "turn it into a plain path in the editor")
      }
    }
  }

  private mutating func addGroup(_ item: JSONView) {
    var inner = ShapeTree(items: item["it"], reader: reader)
    inner.wrapping.blend = item.blend
    nodes.append(inner.root)
    repeaterCount = max(repeaterCount, inner.repeaterCount)
    members += inner.members.map {
      PlacedMember(member: $0.member, placements: inner.wrapping.placements + $0.placements)
    }
  }

  /// Changes each figure so far, once, however many copies of it there are.
  private func modify(for item: JSONView, by change: (Figure) -> [Figure]) {
    for member in distinctMembers {
      member.modifierCount += 1
      if member.modifierCount > Self.mostModifiers { refuseModifier(item) }
      guard reader.log.grants(member.figures.count, .items, for: item) else { return }
      member.figures = member.figures.flatMap(change)
    }
  }

  private func refuseModifier(_ item: JSONView) {
    reader.log.refuse(
      item, "more than the limit of \(Self.mostModifiers) modifiers change one shape",
      hint: "apply some of them in the editor")
  }

  private var distinctMembers: [Member] {
    var seen: Set<ObjectIdentifier> = []
    return members.map(\.member).filter { seen.insert(ObjectIdentifier($0)).inserted }
  }

  private func trim(by item: JSONView) {
    let trim = reader.trim(item)
    let figures = distinctMembers.flatMap(\.figures)
    guard item.code("m") == Self.sequentialTrimCode && figures.count > 1 && !trim.isWhole else {
      return modify(for: item) { [$0.trimmed(by: trim)] }
    }

    // The figures are one long path. Each is measured before the transforms of its groups.
    let paths = figures.map(\.cutPath)
    if paths.contains(where: { $0.still == nil }) {
      reader.log.warn(
        item, "a trim across several changing shapes keeps the shares that they have at first",
        hint: "trim the shapes individually")
    }
    var lengths = paths.map { $0.path(at: reader.clock.start).length }[...]
    let total = lengths.reduce(0, +)
    var travelled = 0.0
    modify(for: item) { figure in
      let start = travelled
      travelled += lengths.removeFirst()
      guard travelled / total > start / total + Signal.instant else { return [] }
      return trim.parts(within: start / total..<travelled / total).map(figure.trimmed)
    }
  }

  private mutating func repeatAll(by item: JSONView) {
    repeaterCount += 1
    if repeaterCount > Self.mostModifiers { refuseModifier(item) }
    let copies = reader.copies(of: item)
    guard reader.log.grants(copies.count * members.count, .items, for: item) else { return }
    nodes = [.copies(nodes, copies)]
    // In lottie-web a later paint draws the original too. That shows if an offset leaves no copy in its place.
    let originals = copies.contains(where: \.placements.isEmpty) || copies.isEmpty ? [] : members
    members =
      originals
      + copies.flatMap { copy in
        members.map { PlacedMember(member: $0.member, placements: copy.placementsOfFigures + $0.placements) }
      }
  }
}

extension ShapeTree.Wrapping {
  /// A paint after a repeater draws the copies' figures without their opacities, so one that is not there has no size.
  fileprivate var placementsOfFigures: [Placement] {
    presence.constant == 1 ? placements : placements + [Placement(scale: Vector(both: presence))]
  }
}

extension JSONView {
  /// The blend mode of a layer, a group or a paint, unless it is the normal one.
  var blend: Blend? { isSet("bm") ? choice("bm", by: \Blend.lottieCode) : nil }
}
