import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// The third phase of compiling: which two nodes each hero flies between.
///
/// A hero is Whorl's `matchedGeometryEffect`. Its two ends are laid out where they are written, but the hero draws
/// them and their parents do not.
struct HeroFlights {
  struct Ends {
    let from: NodeIndex
    let to: NodeIndex
  }

  /// How deeply heroes may lie inside the ends of other heroes. Heroes that do so in a circle reach this limit too.
  private static let nestingLimit: Int = 8

  private var endsByHero: [NodeIndex: Ends] = [:]
  private var heroesByEnd: [NodeIndex: NodeIndex] = [:]

  init(_ timeline: Timeline, warnings: WarningLog) throws(Diagnostic) {
    let heroes = timeline.nodes.indices.filter { timeline.nodes[$0].kind == .hero }
    for hero in heroes {
      endsByHero[hero] = Ends(
        from: try claimEnd(.from, of: hero, in: timeline, warnings: warnings),
        to: try claimEnd(.to, of: hero, in: timeline, warnings: warnings))
    }
    for hero in heroes {
      try checkNesting(of: hero, in: timeline.tree)
    }
  }

  /// Nil for a node that is no hero.
  func ends(of hero: NodeIndex) -> Ends? {
    endsByHero[hero]
  }

  func isEnd(_ index: NodeIndex) -> Bool {
    heroesByEnd[index] != nil
  }

  /// Finds the node that the hero's `from` or `to` names, and records that the hero draws it.
  private mutating func claimEnd(
    _ property: Property, of hero: NodeIndex, in timeline: Timeline, warnings: WarningLog
  ) throws(Diagnostic) -> NodeIndex {
    let tree = timeline.tree
    let place = timeline.nodes[hero].place(of: property)
    guard let id = timeline.nodes[hero].initialValue(of: property)?.text else {
      throw .error(
        "a hero needs '\(property.rawValue)'", at: place, hint: "'from' and 'to' are the ids of its two ends")
    }
    guard let end = try tree.index(ofID: id, at: place) else {
      throw .error("the end \(id.quoted) is left out by 'if'", at: place, hint: "give the hero the same 'if'")
    }
    if let fault = Self.fault(ofEnd: end, of: hero, in: tree) {
      throw .error("the end \(id.quoted) \(fault)", at: place, hint: "name the node that should fly")
    }
    guard heroesByEnd.updateValue(hero, forKey: end) == nil else {
      throw .error("\(id.quoted) is the end of a flight twice", at: place, hint: "each end needs a node of its own")
    }

    Self.warnOfOffsets(around: end, of: hero, in: timeline, to: warnings)
    return end
  }

  /// Why a node cannot be an end of the hero, as the end of a sentence.
  private static func fault(ofEnd end: NodeIndex, of hero: NodeIndex, in tree: NodeTree) -> String? {
    if end == hero { return "is the hero itself" }
    if tree.nodes[end].written.kind == .hero { return "is a hero" }
    if tree.pathToCanvas(from: hero).contains(end) { return "holds the hero" }
    return nil
  }

  /// An offset on an end, or on a group that holds the end but not the hero, is usually meant to move the landing
  /// place. As in SwiftUI, it does not.
  private static func warnOfOffsets(
    around end: NodeIndex, of hero: NodeIndex, in timeline: Timeline, to warnings: WarningLog
  ) {
    let aroundHero = timeline.tree.pathToCanvas(from: hero)
    for index in timeline.tree.pathToCanvas(from: end) where !aroundHero.contains(index) {
      let node = timeline.nodes[index]
      guard node.vector(.offset).constant != .zero else { continue }

      let whichEnd = index == end ? "" : " (\(timeline.nodes[end].name))"
      warnings.warn(
        "the offset of \(node.name) moves pixels but not the frame that the hero flies to or from\(whichEnd)",
        at: node.place(of: .offset),
        hint: "nudge it with layout instead: 'padding', 'position', or 'align' in a larger frame")
    }
  }

  /// A hero inside an end is drawn by that end's hero, and so on outward, which has to come to a stop.
  private func checkNesting(of hero: NodeIndex, in tree: NodeTree) throws(Diagnostic) {
    let nestedHeroes = sequence(first: hero) { inner in
      tree.pathToCanvas(from: inner).lazy.compactMap { heroesByEnd[$0] }.first
    }
    guard Array(nestedHeroes.prefix(Self.nestingLimit + 1)).count <= Self.nestingLimit else {
      throw .error(
        "heroes lie inside each other's ends in a circle, or beyond the nesting limit of \(Self.nestingLimit)",
        at: tree.nodes[hero].written.place, hint: "move the hero out of that node")
    }
  }
}
