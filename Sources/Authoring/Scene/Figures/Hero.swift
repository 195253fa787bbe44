import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

enum HeroMode: String, CaseIterable {
  /// Both ends are fitted into the shared frame.
  case scale
  /// Both ends move at their own sizes, as fixed-size views do under `matchedGeometryEffect`.
  case position
  case crossfade
}

extension Stage {
  /// Takes each hero's ends from their parents.
  func claimHeroEnds() throws(Diagnostic) {
    for hero in heroes {
      for property in [Property.from, .to] {
        let end: Actor = try end(property, of: hero)
        let place: SourceLocation? = hero.node.place(of: property)
        guard end.node.kind != .hero && !hero.lineage.contains(where: { $0 === end }) else {
          let fault: String =
            end === hero ? "is the hero itself" : end.node.kind == .hero ? "is a hero" : "holds the hero"
          throw .error("the end \(end.node.name) \(fault)", at: place, hint: "name the node that should fly")
        }
        guard !end.isHeroEnd else {
          throw .error(
            "\(end.node.name) is the end of a flight twice", at: place, hint: "each end needs a node of its own")
        }
        end.isHeroEnd = true
        warnOfNudges(to: end, from: hero)
      }
    }
    // A hero inside an end is drawn by that end's hero, and so on outward, which must come to a stop.
    for hero in heroes {
      var (current, hops): (Actor, Int) = (hero, 0)
      while let end: Actor = current.lineage.first(where: \.isHeroEnd),
        let owner: Actor = heroes.first(where: { [$0.node[.from]?.text, $0.node[.to]?.text].contains(end.node.id) })
      {
        (current, hops) = (owner, hops + 1)
        guard hops < 8 else {
          throw .error(
            "heroes lie inside each other's ends in a circle, or beyond the nesting limit of 8", at: hero.node.place,
            hint: "move the hero out of that node")
        }
      }
    }
  }

  /// The shared frame, holding both ends. Every mode builds the same layers, so that their exports differ little.
  func flight(of hero: Actor) throws(Diagnostic) -> Layer {
    let (from, to): (Actor, Actor) = (try end(.from, of: hero), try end(.to, of: hero))
    let progress: Signal = hero.number(.progress)
    let origin: Vector = hero.centerOnCanvas
    let (start, landing): (Vector, Vector) = (from.centerOnCanvas - origin, to.centerOnCanvas - origin)
    var leaving: Layer = Layer(children: [try layer(for: from, at: .zero)])
    var arriving: Layer = Layer(children: [try layer(for: to, at: .zero)])
    arriving.opacity = progress.clamped(to: 0, 1)
    leaving.opacity = arriving.opacity.complement
    var placement = Placement()
    var shared: Layer { Layer(children: [leaving, arriving], placement: placement) }
    let mode: HeroMode = hero.word(.mode, or: .scale)
    guard mode != .crossfade else {
      (placement.position, arriving.position) = (start, landing - start)
      return shared
    }
    placement.position = start + (landing - start).scaled(by: progress)
    guard mode == .scale else { return shared }

    let frame: Vector = (from.size + (to.size - from.size).scaled(by: progress)).map { $0.clamped(to: 0) }
    func fit(_ end: Actor, _ property: Property) throws(Diagnostic) -> Signal {
      guard let factor: Signal = frame.scaleToFit(end.size) else {
        throw .error(
          "the end \(end.node.name) has no size to scale from", at: hero.node.place(of: property),
          hint: "give it a \"size\", or use the mode 'position'")
      }
      return factor
    }
    let (first, second): (Signal, Signal) = (try fit(from, .from), try fit(to, .to))
    if let a: Point = from.size.constant, let b: Point = to.size.constant, abs(a.cross(b)) < 1e-9 {
      // Ends of one shape keep their ratio, so one scale carries both.
      (placement.scale, arriving.scale) = (Vector(both: first), Vector(both: Signal(a.length / b.length)))
    } else {
      (leaving.scale, arriving.scale) = (Vector(both: first), Vector(both: second))
    }
    return shared
  }

  private func end(_ property: Property, of hero: Actor) throws(Diagnostic) -> Actor {
    let place: SourceLocation? = hero.node.place(of: property)
    guard let id: String = hero.node[property]?.text else {
      throw .error(
        "a hero needs '\(property.rawValue)'", at: place, hint: "'from' and 'to' are the ids of its two ends")
    }
    guard let actor: Actor = try actor(named: id, at: place) else {
      throw .error("the end \(id.quoted) is left out by 'if'", at: place, hint: "give the hero the same 'if'")
    }
    return actor
  }

  private func warnOfNudges(to end: Actor, from hero: Actor) {
    let shared: [Actor] = hero.lineage
    for actor in end.lineage where !shared.contains(where: { $0 === actor }) {
      guard actor.vector(.offset).constant != .zero else { continue }
      warnings.append(
        .warning(
          "the offset of \(actor.node.name) moves pixels but not the frame that the hero flies to or from"
            + (actor === end ? "" : " (\(end.node.name))"), at: actor.node.place(of: .offset),
          hint: "nudge it with layout instead: 'padding', 'position', or 'align' in a larger frame"))
    }
  }
}

extension Actor {
  /// Itself and its ancestors, innermost first.
  fileprivate var lineage: [Actor] { Array(sequence(first: self) { $0.parent }) }

  /// By layout alone: offsets, scales and rotations move no frame.
  fileprivate var centerOnCanvas: Vector { parent.map { $0.centerOnCanvas + center } ?? .zero }
}
