import Testing
import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlSignal
import WhorlSupport

@Suite struct RoundTripTests {
  private func dot(_ animation: String, duration: Double) throws -> Composition {
    var x = Channel(50)
    _ = try x.animate(to: 350, at: 0, with: Animation(parsing: animation), horizon: duration, cache: MotionCache())
    var layer = Layer(id: "dot", shape: Shape(.ellipse(size: Vector(20, 20)), fill: Paint(Color(hex: 0x32ADE6))))
    layer.placement.position = Vector(x.signal, 50)
    return Composition(metadata: Metadata(size: Point(400, 100), duration: duration), layers: [layer])
  }

  @Test func easedDotIsWrittenAsDocumented() throws {
    let expected = """
      {"format":"whorl.keyframes","version":1,"size":[400,100],"duration":2.5,"loop":false,"poster":0,\
      "tolerance":0.1,"error":0,"requires":[],"markers":[],"paths":[],"nodes":[{"id":"dot","type":"ellipse",\
      "size":[20,20],"position":{"keys":[{"t":0,"v":[50,50],"ease":[0.42,0,0.58,1]},{"t":1,"v":[350,50]}]},\
      "fill":[0.196,0.678,0.902,1]}]}

      """
    let composition = try dot("easeInOut(duration: 1)", duration: 2.5)
    #expect(try export(composition) == expected)
    let pretty = try export(composition) { $0.isPretty = true }
    #expect(pretty.contains("\n  \"version\": 1,\n") && pretty.filter { !$0.isWhitespace } + "\n" == expected)
  }

  @Test(
    arguments: ["bouncy", "spring(bounce: 0.7).delay(0.123)", "easeIn(duration: 0.1).repeatForever()"], [false, true])
  func motionComesBackWithinTheStatedError(animation: String, isLinear: Bool) throws {
    for tolerance in [1, 0.1, 0.01] {
      let exact = try dot(animation, duration: 3)
      let text = try export(exact) { ($0.isLinear, $0.keying.tolerance) = (isLinear, tolerance) }
      let (back, stated) = try (read(text).layers[0].placement.position, #require(parse(text)["error"]?.number))
      let misses = stride(from: 0, through: 3, by: 0.0013).map {
        (back.value(at: $0) - exact.layers[0].placement.position.value(at: $0)).length
      }
      #expect(try #require(misses.max()) <= stated + 1e-6 && stated <= tolerance)
      #expect(text.contains(#""ease":["#) != isLinear)
    }
  }

  @Test func jumpAtTheVeryEndIsReached() throws {
    let text = try export(dot("none.delay(2 / 3)", duration: 2 / 3))
    let back = try read(text)
    #expect(back.layers[0].placement.position.x.value(at: back.metadata.duration) == 350)
  }

  @Test func everyFeatureSurvives() throws {
    let first = try read(everyFeature())
    let text = try export(first)
    let second = try read(text)
    #expect(check(text) == [] && second.ids == first.ids)
    #expect(text.contains(#""requires":["blend","blur","clip","dash","gradient","groupOpacity","matrix"]"#))
    #expect(second["skewed"]?.shape?.style == first["skewed"]?.shape?.style)
    #expect(second["window"]?.effects == first["window"]?.effects && second["glow"]?.shape?.blend == .screen)
    for id in first.ids {
      let (before, after) = try (
        #require(first.measurer(for: id)).measurement, #require(second.measurer(for: id)).measurement
      )
      for time in stride(from: 0.013, to: 2, by: 0.11) where !before(time).bounds.isEmpty {
        let (a, b) = (before(time), after(time))
        #expect(max((a.bounds.min - b.bounds.min).length, (a.bounds.max - b.bounds.max).length) < 0.15, "\(id)")
        #expect(abs(a.opacity - b.opacity) < 1 / 255)
      }
    }
    guard case .gradient(let gradient)? = second["card"]?.shape?.fill?.light.ink else { throw Diagnostic.error("lost") }
    #expect(
      gradient.stops.flatMap { $0.color.channels + [$0.alpha] }.map { $0.value(at: 1) } == [
        1, 0.5, 0, 1, 0, 0.5, 1, 0.75,
      ])
    #expect(gradient.end.value(at: 1) == Point(30, 15))
  }
}
