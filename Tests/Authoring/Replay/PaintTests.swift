import Foundation
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlSupport

@Suite struct PaintTests {
  private func gradient(_ paint: (Sketch) -> RecordedPaint) throws -> (
    start: Point, end: Point, stops: [PaintedShape.Stop]
  ) {
    let shape = try Replayed { s in [s.shape(.rectangle, in: s.track([0, 0, 200, 100]), paint: paint(s))] }.shapes()[0]
    guard case .gradient(_, let start, let end, let stops) = shape.fill?.ink else {
      throw Diagnostic.error("no gradient")
    }
    return (shape.transform.apply(to: start), shape.transform.apply(to: end), stops)
  }

  @Test func coloursBlendInOklab() throws {
    // Half of Oklab's lightness is an eighth of the light, which sRGB writes as 0.3886.
    let gray = Color(red: 0.3886, green: 0.3886, blue: 0.3886)
    let fade = try Replayed { s in
      let colors = s.track(from: Color.black.numbers, to: Color.white.numbers, "linear(duration: 1)")
      return [s.shape(paint: RecordedPaint(.solid, offsets: [0], colors: colors))]
    }
    #expect(fade.shapes(at: 0.5)[0].color.isNear(gray))

    let linear = try gradient { $0.gradient(.linear($0.track([0, 0, 1, 1])), .black, .white) }
    #expect(linear.start == .zero && linear.end == Point(200, 100))
    #expect(linear.stops.first { $0.offset == 0.5 }?.color.isNear(gray) == true)
  }

  @Test func aGradientFadesToClearWithoutDarkening() throws {
    let stops = try gradient { $0.gradient(.linear($0.track([0, 0, 1, 0])), .pureRed, .clear) }.stops
    #expect(stops.count == 2 && stops[1].color.isNear(Color.pureRed.opacity(0)))
  }

  @Test func aStartRadiusMovesTheStopsOutwards() throws {
    let radial = try gradient { $0.gradient(.radial($0.track([0.5, 0.5, 20, 80])), .pureRed, .pureBlue) }
    #expect(radial.start == Point(100, 50) && radial.end == Point(180, 50))
    #expect(radial.stops[0].offset == 0.25 && radial.stops[0].color.isNear(.pureRed))

    let inwards = try gradient { $0.gradient(.radial($0.track([0.5, 0.5, 80, 20])), .pureRed, .pureBlue) }
    #expect(inwards.stops[0].offset == 0.25 && inwards.stops[0].color.isNear(.pureBlue))
  }

  /// The directions in which the first and the last stop lie.
  @Test(arguments: [(0.0, 0.0, 0.0, 0.0), (90, 90, 90, 90), (90, 180, 90, 180), (180, 90, 90, 180)])
  func anAngularGradientRunsBetweenItsAngles(start: Double, end: Double, first: Double, last: Double) throws {
    let angular = try gradient { $0.gradient(.angular($0.track([0.5, 0.5, start, end])), .pureRed, .pureBlue) }
    let ray = angular.end - angular.start
    let directions = [angular.stops[0], angular.stops[angular.stops.count - 1]].map {
      atan2(ray.y, ray.x) * 180 / .pi + 360 * $0.offset
    }
    #expect(zip(directions, [first, last]).allSatisfy { abs(($0 - $1).remainder(dividingBy: 360)) < 1e-6 })
    #expect(angular.stops[0].color.isNear(end < start ? .pureBlue : .pureRed))
  }

  /// The expected colours follow from the matrices of CSS's filters.
  @Test(arguments: [
    (ColorFilter.hueRotation, [180.0], [0, 0.426, 0.426]), (.hueRotation, [90], [0, 0.356, 0]),
    (.brightness, [0.25], [1, 0.25, 0.25]), (.contrast, [0.5], [0.75, 0.25, 0.25]),
    (.saturation, [0], [0.213, 0.213, 0.213]), (.invert, [1], [0, 1, 1]),
    (.multiply, Color(red: 0.5, green: 1, blue: 1).numbers, [0.5, 0, 0]),
  ])
  func aFilterChangesThePaintsBeneathIt(filter: ColorFilter, amount: [Double], channels: [Double]) throws {
    let result = try Replayed { s in
      [s.layer(.filter(filter, amount: s.track(amount)), [s.shape(paint: s.solid(.pureRed))])]
    }
    #expect(result.shapes()[0].color.isNear(Color(red: channels[0], green: channels[1], blue: channels[2])))
  }

  // MARK: Light and dark

  private func systemColor(_ name: String, in s: Sketch) -> Color {
    s.recording.dependsOnAppearance = true
    return s.request.colors[.systemColor(name)] ?? .clear
  }

  @Test func paintsArePairedWhereNothingElseDiffers() throws {
    let result = try Replayed { s in
      let fading = s.gradient(.linear(s.track([0, 0, 1, 0])), systemColor("primary", in: s), systemColor("red", in: s))
      let shapes = [s.shape(paint: s.solid(systemColor("blue", in: s))), s.shape(paint: fading)]
      return [s.transform(.offset(s.sampled { [40 * sin(2 * .pi * $0), 0] }), s.layer(.group, shapes))]
    }
    #expect(result.requests.map(\.isDark) == [false, true] && result.requests[1].horizon < 1.5)
    #expect(result.composition.frame(at: 0).items.shapes.count == 2)
    #expect(result.shapes()[0].color.isNear(Color(hex: 0x007AFF)))
    #expect(result.shapes(at: 0, .dark)[0].color.isNear(Color(hex: 0x0A84FF)))
    #expect(try result.svg().contains("prefers-color-scheme"))
  }

  @Test func whatDiffersInMoreThanColourShowsInOneAppearance() throws {
    let result = try Replayed { s in
      s.recording.dependsOnAppearance = true
      return [s.shape(in: s.track(s.request.isDark ? [0, 0, 50, 50] : [100, 100, 10, 10])), s.shape()]
    }
    #expect(result.shapes().map(\.bounds.size.x) == [10, 20])
    #expect(result.shapes(at: 0, .dark).map(\.bounds.size.x) == [50, 20])
    #expect(result.composition.layers.count == 3)
  }

  @Test(arguments: Appearance.allCases)
  func oneAppearanceTakesOneRun(appearance: Appearance) throws {
    let result = try Replayed {
      $0.appearances = [appearance]
    } draw: { s in
      [s.shape(paint: s.solid(systemColor("primary", in: s)))]
    }
    #expect(result.requests.count == 1 && result.requests[0].colors[.uiKitColor("systemRed")] != nil)
    #expect(result.shapes(at: 0, appearance)[0].color.isNear(appearance == .dark ? .white : .black))
  }
}
