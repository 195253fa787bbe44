import Foundation
import Testing
import WhorlGeometry

@testable import WhorlComposition

/// The signed area of the polygon through a contour's points.
private func area(of contour: Contour) -> Double {
  zip(contour.points, contour.points.dropFirst() + [contour.start]).reduce(0) { (sum: Double, edge: (Point, Point)) in
    sum + (edge.0.x * edge.1.y - edge.0.y * edge.1.x) / 2
  }
}

@Suite struct MorphTests {
  let dark = "<rect x='1' y='1' width='2' height='2'/>"
  let light = "<rect x='3' y='3' width='6' height='6' fill='white'/>"

  func becoming(_ body: String) -> String { #""logo.source": "\#(drawing(body))""# }

  @Test func outlinesBlendAndColorsTravelThroughOklab() throws {
    let exported = try ExportedScene(artwork(dark), oneSecondStep(becoming(light)))
    let half = exported.marks(at: 0.5)
    #expect(half.count == 1 && near(half[0].bounds, [20, 20, 60, 60]))
    // Lightness 0.5 is 0.125 in linear light.
    let grey = 1.055 * pow(0.125, 1 / 2.4) - 0.055
    #expect(near(half[0].fill, [grey, grey, grey, 1]))
    #expect(near(exported.exact.measurer(for: "logo")!.measurement(at: 0.5).bounds, [20, 20, 60, 60]))
  }

  @Test(arguments: [false, true]) func aHoleStaysOpenWhicheverRuleMakesIt(isReversed: Bool) throws {
    var frames = ["<path d='M1 1H9V9H1ZM3 3V7H7V3Z'/>", "<path d='M0 0H10V10H0ZM2 2H8V8H2Z' fill-rule='evenodd'/>"]
    if isReversed { frames.reverse() }
    let exported = try ExportedScene(artwork(frames[0]), oneSecondStep(becoming(frames[1])))

    let fills = exported.exact.frame(at: 0.5, appearance: .light).items.shapes.compactMap(\.fill).filter {
      $0.opacity > 0
    }
    #expect(!fills.isEmpty)
    for fill in fills {
      // Two squares, of which the inner one runs the other way and has 5/9 of the outer one's side.
      let areas = fill.path.contours.map(area)
      #expect(areas.count == 2 && abs(areas[1] / areas[0] + 25.0 / 81) < 0.01)
    }
  }

  @Test func aHoleThatTouchesItsOutlineStaysOpen() throws {
    let touching = "<path d='M1 1H9V9H1ZM5 1L9 5L5 9L1 5Z' fill-rule='evenodd'/>"
    let exported = try ExportedScene(
      artwork(touching), oneSecondStep(becoming("<path d='M1 1H9V9H1ZM5 2L2 5L5 8L8 5Z'/>")))
    let areas = exported.exact.frame(at: 0.5, appearance: .light).items.shapes[0].fill?.path.contours.map(area)
    #expect(near(areas, [64, -24.5]))
  }

  @Test func aShapeWithoutAPartnerGrowsAndKeepsItsDepth() throws {
    let exported = try ExportedScene(artwork(light), oneSecondStep(becoming(dark + light)))
    let half = exported.marks(at: 0.5)
    #expect(half.count == 2 && near(half[0].bounds, [15, 15, 25, 25]) && near(half[1].bounds, [30, 30, 90, 90]))
  }

  @Test func bothRestingPicturesAreTheDrawingsAfterInterruptedSprings() throws {
    let rich =
      "<clipPath id='c'><circle cx='5' cy='5' r='3'/></clipPath><radialGradient id='g'><stop/>"
      + "<stop offset='1' stop-color='red'/></radialGradient><g clip-path='url(#c)' opacity='.5'>\(dark)\(light)</g>"
      + "<circle cx='5' cy='5' r='2' fill='url(#g)' stroke='blue'/>"
    let exported = try ExportedScene(
      artwork(dark),
      #"{"at": 1, "animation": "bouncy", "set": {\#(becoming(light))}},"#
        + #"{"at": 1.2, "animation": "bouncy", "set": {\#(becoming(rich))}}"#)
    for (body, time) in [(dark, 0.5), (rich, exported.written.metadata.duration + 0.01)] {
      let found = exported.marks(at: time)
      let expected = try ExportedScene(artwork(body)).marks(at: 0)
      #expect(found.map(\.fill) == expected.map(\.fill))
      #expect(
        found.elementsEqual(expected) {
          near($0.bounds, [$1.bounds.min.x, $1.bounds.min.y, $1.bounds.max.x, $1.bounds.max.y])
        })
    }
  }

  @Test func aPathKeepsItsMomentumWhenItsMorphIsInterrupted() throws {
    func outline(_ right: Int) -> String { right == 60 ? "M10 10H60V50L30 70L10 50Z" : "M10 10H\(right)V50H10Z" }
    func steps(_ change: (Int) -> String) -> String {
      #"{"animation": "bouncy", "set": {\#(change(90))}}, {"at": 0.2, "animation": "bouncy", "set": {\#(change(60))}}"#
    }
    let path = try ExportedScene(
      #"{"id": "a", "type": "path", "d": "\#(outline(30))"}"#, steps { #""a.d": "\#(outline($0))""# })
    let dot = try ExportedScene(
      #"{"id": "a", "type": "circle", "size": 1, "position": [30, 0]}"#, steps { #""a.position": [\#($0), 0]"# })
    for time in stride(from: 0, through: 1.5, by: 0.05) {
      #expect(abs(path.marks(at: time)[0].bounds.max.x - dot.bounds("a", at: time).center.x) < 0.3, "at \(time)")
    }
  }

  /// The width of each clip that shows half way.
  private func clipWidths(_ exported: ExportedScene) -> [Double] {
    func visit(_ layer: Layer, _ outer: Transform) -> [Double] {
      guard layer.opacity.value(at: 0.5) > 0 else { return [] }
      let transform = outer * layer.placement.transform(at: 0.5)
      let widths = layer.effects.compactMap { effect in
        if case .clip(let clip) = effect { clip.path.transformed(by: transform).bounds.size.x } else { nil }
      }
      return widths + layer.children.flatMap { visit($0, transform) }
    }
    return exported.written.layers.flatMap { visit($0, .identity) }
  }

  @Test func aShapeThatLeavesTheViewBoxMorphsInsideIt() throws {
    let exported = try ExportedScene(
      artwork(dark), oneSecondStep(becoming("<rect x='3' y='3' width='10' height='6'/>")))
    let half = exported.marks(at: 0.5)
    #expect(half.count == 1 && near(half[0].bounds, [20, 20, 80, 60]) && near(clipWidths(exported), [100]))
  }

  @Test func aBowTieThroughFourCornersKeepsClipping() throws {
    let clipped = "<clipPath id='c'><path d='M0 0L8 8V0L0 8Z'/></clipPath><g clip-path='url(#c)'>\(dark)</g>"
    let exported = try ExportedScene(artwork(clipped), oneSecondStep(becoming(light)))
    #expect(near(clipWidths(exported), [80]))
  }

  @Test func aFrameThatWouldCutThePartnerFadesOnTheMovingOutline() throws {
    let framed = "<svg width='2' height='10'>\(dark)</svg>"
    let exported = try ExportedScene(artwork(framed), oneSecondStep(becoming(light)))
    let half = exported.marks(at: 0.5)
    #expect(
      half.count == 2 && half.allSatisfy { near($0.bounds, [20, 20, 60, 60]) } && near(clipWidths(exported), [20]))
  }
}
