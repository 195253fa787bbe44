import Testing
import WhorlGeometry
import WhorlSignal

@testable import WhorlComposition

@Suite struct FrameTests {
  private func onlyShape(of shape: Shape, at time: Double = 0) throws -> PaintedShape {
    try #require(composition(Layer(shape: shape)).frame(at: time).items.shapes.first)
  }

  @Test func placementsApplyFromTheInsideOut() {
    let inner = Layer(shape: square(10), placement: Placement(position: Vector(ramp(0, 40), 0)))
    let outer = Layer(
      children: [inner], placement: Placement(position: Vector(50, 50), rotation: 90, scale: Vector(2, 2)))

    // At a quarter of a second the square is 10 to the right, which the group doubles and turns downward.
    let bounds = composition(outer).frame(at: 0.25).visibleBounds
    #expect((bounds.min - Point(40, 60)).length < 1e-9 && (bounds.max - Point(60, 80)).length < 1e-9)
  }

  @Test func aMultipliedOpacityReachesThePaintsAndACompositedOneStaysOnItsGroup() throws {
    var inner = Layer(children: [Layer(shape: square(10), opacity: 0.5)], opacity: 0.4)
    inner.opacityRole = .composited
    let items = composition(Layer(children: [inner], opacity: 0.5)).frame(at: 0).items

    guard case .faded(let content, let opacity) = items.first, case .shape(let shape) = content.first else {
      Issue.record("expected a faded group around a shape, not \(items)")
      return
    }
    #expect(opacity == 0.4 && shape.fill?.opacity == 0.25)
  }

  @Test func aClipIsInTheCoordinatesOfTheCanvas() {
    var layer = Layer(shape: square(10), placement: Placement(position: Vector(30, 0)))
    layer.effects = [.clip(Clip(path: .rectangle(size: Point(4, 4)), rule: .evenodd))]

    guard case .clipped(_, let clip) = composition(layer).frame(at: 0).items.first else {
      Issue.record("expected a clipped item")
      return
    }
    #expect(clip.path.bounds == Rect(min: Point(28, -2), max: Point(32, 2)) && clip.rule == .evenodd)
  }

  @Test func aTrimCutsTheStrokeAndNotTheFill() throws {
    var shape = square(10)
    shape.stroke = Paint(.black)
    shape.trimEnd = ramp(0, 1)
    let painted = try onlyShape(of: shape, at: 0.25)
    #expect(try abs(#require(painted.stroke).path.length - 10) < 1e-6)
    #expect(try abs(#require(painted.fill).path.length - 40) < 1e-6)
  }

  @Test(arguments: [(0.0, 0.0), (0.5, 1)])
  func aFlatEllipseHasNoStroke(time: Double, opacity: Double) throws {
    let shape = Shape(.ellipse(size: Vector(20, ramp(0, 20))), stroke: Paint(.black))
    #expect(try onlyShape(of: shape, at: time).stroke?.opacity == opacity)
  }

  @Test func aGradientOfNoLengthIsItsLastColour() throws {
    let paint = Paint(Brush(.gradient(gradient(from: .zero, to: Vector(ramp(0, 10), 0)))))
    let fill = try #require(onlyShape(of: square(10, fill: paint)).fill)
    guard case .solid(let color) = fill.ink else {
      Issue.record("expected a solid colour, not \(fill.ink)")
      return
    }
    #expect(color == Color(red: 0, green: 0, blue: 1) && fill.opacity == 0.5)
  }

  @Test func eachAppearanceHasItsOwnPaint() {
    let picture = composition(Layer(shape: square(10, fill: Paint(Brush(.black), dark: Brush(.clear)))))
    #expect(picture.frame(at: 0, appearance: .light).visibleBounds.size == Point(10, 10))
    #expect(picture.frame(at: 0, appearance: .dark).visibleBounds.isEmpty)
  }

  @Test func aHiddenLayerIsStillMeasured() throws {
    let hidden = Layer(id: "box", shape: square(ramp(10, 30)), opacity: 0)
    let picture = composition(Layer(children: [hidden], placement: Placement(position: Vector(5, 5))))
    let measurement = try #require(picture.measurer(for: "box")).measurement(at: 0.5)
    #expect(measurement.bounds == Rect(center: Point(5, 5), size: Point(20, 20)) && measurement.opacity == 0)
    #expect(picture.measurer(for: "other") == nil)
  }

  @Test(arguments: [(360.0, false), (90, false), (45, true)])
  func aTurnedSquareJumpsAtTheSeamOnlyIfItLooksDifferent(degrees: Double, jumps: Bool) {
    let layer = Layer(shape: square(40), placement: Placement(rotation: ramp(0, degrees)))
    #expect(composition(layer).jumpsAtSeam == jumps)
  }

  @Test(arguments: [(0.0, false), (20, true)])
  func aMovedEllipseJumpsAtTheSeamOnlyIfItIsWideEnoughToBeDrawn(width: Double, jumps: Bool) {
    let ellipse = Shape(.ellipse(size: Vector(Point(width, 40))), stroke: Paint(.black))
    let layer = Layer(shape: ellipse, placement: Placement(position: Vector(ramp(0, 40), 0)))
    #expect(composition(layer).jumpsAtSeam == jumps)
  }

  @Test func aJumpInTheDarkAppearanceAloneCounts() {
    let dark = Brush(.solid(RGB(red: ramp(0, 1), green: 0, blue: 0)))
    #expect(composition(Layer(shape: square(10, fill: Paint(Brush(.black), dark: dark)))).jumpsAtSeam)
  }
}
