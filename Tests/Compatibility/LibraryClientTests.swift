import Foundation
import Testing
import WhorlKit

/// A node of the client's own.
private struct Badge: Node {
  var body: some Node { Circle().frame(width: 20, height: 20) }
}

/// A node that names its associated type.
private struct Tile: Node {
  typealias Body = AnyNode
  var body: AnyNode { AnyNode(Rectangle()) }
}

private func issue(in body: () throws -> Any) -> WhorlKit.Issue? {
  do {
    _ = try body()
    return nil
  } catch {
    return error as? WhorlKit.Issue
  }
}

private func text(of export: Export) -> String {
  String(decoding: export.bytes, as: UTF8.self)
}

/// A scene of one node, whose id is `it`, in the middle of a canvas of 200 × 100.
private func scene(_ node: some Node, @ListBuilder<Step> timeline: () -> [Step] = { [] }) -> Scene {
  Scene("Test", width: 200, height: 100, nodes: { node.id("it") }, timeline: timeline)
}

/// The x, y, width, height and opacity of a node.
private func state(_ scene: Scene, of id: String = "it", at time: Double = 0) throws -> [Double] {
  let state: Sampler.State = try #require(try scene.sampler().state(of: id, at: time))
  return [state.x, state.y, state.width, state.height, state.opacity]
}

/// Expects a scene built in Swift to look and move like the scene file with these nodes and steps.
private func expect(
  _ scene: Scene, isLike nodes: String, timeline: String = "", sourceLocation: SourceLocation = #_sourceLocation
) throws {
  let file = try Scene(
    json: #"{"whorl": 1, "title": "Test", "size": [200, 100], "nodes": [\#(nodes)], "timeline": [\#(timeline)]}"#)
  let built = try scene.sampler()
  let read = try file.sampler()
  #expect(abs(built.duration - read.duration) < 1e-6, sourceLocation: sourceLocation)

  for time in [0, 0.13, 0.37, 0.71, 1].map({ $0 * read.duration }) {
    let difference = try distance(state(scene, at: time), state(file, at: time))
    #expect(difference < 1e-3, "at \(time) s", sourceLocation: sourceLocation)
  }

  for appearance in [ExportOptions.Appearance.light, .dark] {
    var options = ExportOptions()
    options.appearance = appearance
    let found = try KeyframeFile(scene.export(.keyframes, options: options))
    let expected = try KeyframeFile(file.export(.keyframes, options: options))
    #expect(Set(found.colors) == Set(expected.colors), sourceLocation: sourceLocation)
    #expect(found.styles == expected.styles, sourceLocation: sourceLocation)
  }
}

/// A client of all of WhorlKit 1.0.0: every type, member, label, default argument and conformance.
///
/// Types are spelled out where the client's code could depend on them. Literal numbers follow from the documentation.
@Suite struct LibraryClientTests {
  // MARK: Conformances and signatures

  @Test func typesKeepTheirConformances() {
    let values: [any (Hashable & Sendable).Type] = [
      Animation.self, Spring.self, Fit.self, Fit.Key.self, WhorlKit.Issue.self, Batch.Report.self, UnitPoint.self,
      Format.self, ExportOptions.self, ExportOptions.Appearance.self, Export.self, Sampler.Marker.self,
      Sampler.State.self,
    ]
    let sendables: [any Sendable.Type] = [
      Motion.self, Batch.self, Value.self, Scene.self, Scene.ReducedMotion.self, Step.self, Keyframe.self, Color.self,
      Sampler.self,
    ]
    let nodes: [any Node] = [
      Circle(), Ellipse(), Rectangle(), Path("M0 0h5v5"), Text("a"), Ring(), Flower(), Group {}, HStack {}, VStack {},
      Badge(), Tile(), AnyNode(Badge()),
    ]
    let bodies: [AnyNode] = [
      Circle().body, Ellipse().body, Rectangle().body, Path("M0 0h5v5").body, Text("a").body, Ring().body,
      Flower().body, Group {}.body, HStack {}.body, VStack {}.body, AnyNode(Badge()).body,
    ]
    let _: [AnyNode] = [Hero(from: "a", to: "b").body, Artwork(file: "a.svg").body]
    let _: any (Error & CustomStringConvertible).Type = WhorlKit.Issue.self
    _ = (values, sendables)

    for node in nodes.map({ AnyNode($0) }) + bodies {
      #expect(throws: Never.self) { try scene(node).export(.svg) }
    }
  }

  /// This compiles only while each call throws nothing but an `Issue`.
  @Test func errorsAreTyped() throws(WhorlKit.Issue) {
    let scenes = [
      try Scene(template: "spinner"),
      try Scene(contentsOf: storedFiles.appendingPathComponent("tables/dot.json").path),
      try Scene(json: #"{"template": "pulse"}"#),
    ]
    for scene in scenes {
      let export: Export = try scene.export(.svg)
      let sampler: Sampler = try scene.sampler()
      #expect(!export.bytes.isEmpty && sampler.duration > 0)
    }
    let _: [Spring] = [try Spring(), try Spring(stiffness: 1, damping: 1)]
    let _: [Fit] = [try Motion(.default).fitted(tolerance: 1), try Motion(duration: 1) { $0 }.fitted(tolerance: 1)]
  }

  @Test func anIssueSaysWhereAndWhat() throws {
    let found = try #require(issue { try Scene(json: "{\n  oops") })
    let isError: Bool = found.isError
    let place: [Int?] = [found.line, found.column]
    let file: String? = found.file
    let message: String = found.message
    let hint: String? = issue { try Scene(template: "rnig") }?.hint
    #expect(isError && place == [2, 3] && file == "scene")
    #expect(!message.isEmpty && found.description.hasPrefix("scene:2:3: error: \(message)"))
    #expect(hint?.contains("'ring'") == true)
    #expect(issue { try Scene(contentsOf: "/no/such/file.json") }?.file == "/no/such/file.json")
  }

  // MARK: Motion

  @Test func animationsMatchTheirSpellings() throws {
    let spellings: [(Animation, String)] = [
      (.default, ".default"), (.smooth, ".smooth"), (.snappy, ".snappy"), (.bouncy, ".bouncy"),
      (.smooth(), ".smooth"), (.snappy(), ".snappy"), (.bouncy(), ".bouncy"), (.spring(), ".spring"),
      (.smooth(duration: 0.3, extraBounce: 0.1), ".spring(duration: 0.3, bounce: 0.1)"),
      (.snappy(duration: 0.3, extraBounce: 0.1), ".spring(duration: 0.3, bounce: 0.25)"),
      (.bouncy(duration: 0.3, extraBounce: 0.1), ".spring(duration: 0.3, bounce: 0.4)"),
      (.spring(duration: 0.4, bounce: 0.2), ".spring(duration: 0.4, bounce: 0.2)"),
      (.spring(bounce: 0.2), ".spring(duration: 0.5, bounce: 0.2)"),
      (.spring(response: 0.4), ".spring(response: 0.4, dampingFraction: 0.825)"),
      (.spring(response: 0.4, dampingFraction: 0.6), ".spring(response: 0.4, dampingFraction: 0.6)"),
      (.linear(duration: 2), ".linear(duration: 2)"), (.easeIn(duration: 2), ".easeIn(duration: 2)"),
      (.easeOut(duration: 2), ".easeOut(duration: 2)"), (.easeInOut(duration: 2), ".easeInOut(duration: 2)"),
      (.timingCurve(0.42, 0, 1, 1), ".easeIn"), (.timingCurve(0, 0, 0.58, 1, duration: 2), ".easeOut(duration: 2)"),
      (.linear(duration: 1).delay(1).speed(2), ".linear(duration: 0.5).delay(0.5)"),
      (.easeIn(duration: 1).repeatCount(3), ".easeIn(duration: 1).repeatCount(3, autoreverses: true)"),
      (
        .easeIn(duration: 1).repeatCount(3, autoreverses: false),
        ".easeIn(duration: 1).repeatCount(3, autoreverses: false)"
      ),
      (.easeIn(duration: 1).repeatForever(), ".easeIn(duration: 1).repeatForever(autoreverses: true)"),
      (
        .easeIn(duration: 1).repeatForever(autoreverses: false),
        ".easeIn(duration: 1).repeatForever(autoreverses: false)"
      ),
    ]
    for (animation, spelling) in spellings {
      let built = try Motion(animation)
      let read = try Motion(Animation(spelling))
      let times = [0.1, 0.45, 0.8].map { $0 * read.duration }
      #expect(abs(built.duration - read.duration) < 1e-9, "\(spelling)")
      #expect(distance(times.map(built.value(at:)), times.map(read.value(at:))) < 1e-9, "\(spelling)")
    }
    #expect(Set([Animation.smooth, .smooth(), .bouncy]).count == 2)
    #expect(issue { try Motion(Animation("no such animation")) }?.isError == true)
  }

  @Test func aMotionIsSampledAndFitted() throws {
    let line = try Motion(.linear(duration: 2), from: 10, to: 30)
    let duration: Double = line.duration
    #expect(duration == 2)
    #expect(distance([-1, 0.5, 9].map { line.value(at: $0) }, [10, 15, 30]) < 1e-9)
    #expect(abs(try Motion(.snappy).value(at: 0.105) - 0.4189429) < 1e-6)

    let fit: Fit = try Motion(.easeInOut(duration: 2), to: 100).fitted(tolerance: 0.1)
    let keys: [Fit.Key] = fit.keys
    let error: Double = fit.error
    #expect(keys.map(\.time) == [0, 2] && keys.map(\.value) == [0, 100] && error <= 0.1)
    #expect(distance([keys[0].x1, keys[0].y1, keys[0].x2, keys[0].y2], [0.42, 0, 0.58, 1]) < 1e-3)

    let wave = try Motion(duration: 2, resolution: 0.05, value: { 100 * sin($0 * .pi) })
    #expect(abs(wave.value(at: 0.5) - 100) < 1e-9)
    #expect(try wave.fitted(tolerance: 0.05).error <= 0.05)
    #expect(issue { try wave.fitted(tolerance: 0) } != nil)
    #expect(issue { try Motion(duration: 0) { $0 } } != nil)
  }

  @Test func aSpringHasItsClosedForm() throws {
    let spring = try Spring(duration: 0.4, bounce: 0.3)
    let frequency = 2 * Double.pi / 0.4
    let numbers: [Double] = [spring.duration, spring.bounce, spring.stiffness, spring.damping, spring.settlingDuration]
    #expect(distance(numbers, [0.4, 0.3, frequency * frequency, 2 * 0.7 * frequency, 0.854188]) < 1e-5)
    #expect(try distance([Spring().duration, Spring().bounce], [0.5, 0]) < 1e-9)
    #expect(try Spring(mass: 2, stiffness: 200, damping: 20) == Spring(stiffness: 100, damping: 10))

    // Critically damped with a frequency of 1, the way left to go is (1 + (1 − v)t)e⁻ᵗ.
    let critical = try Spring(stiffness: 1, damping: 2)
    let found: [Double] = [
      critical.value(target: 1, time: 1), critical.velocity(target: 1, time: 1),
      critical.value(target: 1, initialVelocity: 1, time: 1), critical.velocity(target: 1, initialVelocity: 3, time: 0),
    ]
    #expect(distance(found, [1 - 2 / M_E, 1 / M_E, 1 - 1 / M_E, 3]) < 1e-9)
    #expect(issue { try Spring(duration: -1) }?.isError == true)
  }

  // MARK: Building scenes

  @Test func figuresMatchTheirNodes() throws {
    let figures: [(any Node, String)] = [
      (Circle(), #""type": "circle""#),
      (Ellipse(), #""type": "ellipse""#),
      (Rectangle(), #""type": "rect""#),
      (Rectangle(cornerRadius: 9), #""type": "rect", "cornerRadius": 9"#),
      (Path("M0 0h10v20z"), #""type": "path", "d": "M0 0h10v20z""#),
      (Text("$5"), #""type": "text", "text": "$$5", "fontSize": 17"#),
      (Text("Hi", fontSize: 30), #""type": "text", "text": "Hi", "fontSize": 30"#),
      (Text(value: 120), #""type": "text", "value": 120, "format": "integer", "fontSize": 17"#),
      (Text(value: 90, format: "m:ss", fontSize: 9), #""type": "text", "value": 90, "format": "m:ss", "fontSize": 9"#),
      (Ring(), #""type": "ring", "progress": 0, "size": 220, "lineWidth": 12, "color": ".cyan""#),
      (
        Ring(progress: 0.5, size: 60, lineWidth: 4, color: .red, label: "Go"),
        #""type": "ring", "progress": 0.5, "size": 60, "lineWidth": 4, "color": ".red", "label": "Go", "showLabel": true"#
      ),
      (Flower(), #""type": "flower", "petals": 5, "diameter": 80"#),
      (
        Flower(petals: 3, diameter: 20, color: .pink),
        #""type": "flower", "petals": 3, "diameter": 20, "color": ".pink""#
      ),
    ]
    for (node, members) in figures {
      try expect(scene(AnyNode(node)), isLike: #"{"id": "it", \#(members)}"#)
    }

    let logo = Artwork(file: storedFiles.appendingPathComponent("scenes/logo.svg").path)
    #expect(try distance(state(scene(logo)), [100, 50, 40, 40, 1]) < 1.5)
  }

  @Test func modifiersPlaceAndPaint() throws {
    let tile = Tile().frame(width: 40, height: 20)
    let cases: [(AnyNode, [Double])] = [
      (tile, [100, 50, 40, 20, 1]),
      (tile.position(x: 30, y: 40), [30, 40, 40, 20, 1]),
      (tile.aligned(.topLeading).padding(5), [25, 15, 40, 20, 1]),
      (tile.offset(), [100, 50, 40, 20, 1]),
      (tile.offset(x: 3), [103, 50, 40, 20, 1]),
      (tile.offset(y: 4), [100, 54, 40, 20, 1]),
      (tile.rotationEffect(degrees: 90), [100, 50, 20, 40, 1]),
      (tile.scaleEffect(2).anchor(.leading), [120, 50, 80, 40, 1]),
      (tile.opacity(0.25), [100, 50, 40, 20, 0.25]),
      (tile.stroke(.red), [100, 50, 41, 21, 1]),
      (tile.stroke(.red, lineWidth: 4), [100, 50, 44, 24, 1]),
      (tile.setting("scale", to: [2, 0.5]), [100, 50, 80, 10, 1]),
      // A modifier replaces an earlier one of its kind.
      (tile.opacity(0.5).opacity(0.5).offset(x: 10).offset(y: 5), [100, 55, 40, 20, 0.5]),
    ]
    for (node, expected) in cases {
      #expect(try distance(state(scene(node)), expected) < 1e-6, "\(expected)")
    }

    let circle = #""id": "it", "type": "circle", "size": 20"#
    let line = Badge().stroke(.red)
    try expect(scene(Badge().fill(.red).blur(radius: 2)), isLike: #"{\#(circle), "fill": ".red", "blur": 2}"#)
    try expect(scene(line.trim()), isLike: #"{\#(circle), "stroke": ".red"}"#)
    try expect(
      scene(line.trim(from: 0.25, to: 0.5)),
      isLike: #"{\#(circle), "stroke": ".red", "trimStart": 0.25, "trimEnd": 0.5}"#)
  }

  @Test func containersLayOutWhatTheBuilderCollects() throws {
    enum Kind: CaseIterable { case badge, tile }

    @ListBuilder<AnyNode> func items(hasExtra: Bool) -> [AnyNode] {
      for kind in Kind.allCases {
        switch kind {
        case .badge: Badge()
        case .tile: Tile().frame(width: 20, height: 20)
        }
      }
      if hasExtra { Badge() }
    }
    #expect(items(hasExtra: false).count == 2 && items(hasExtra: true).count == 3)

    let pair = { items(hasExtra: false) }
    let sizes: [(any Node, [Double])] = [
      (Group(nodes: pair), [20, 20]),
      (HStack(nodes: pair), [48, 20]), (HStack(spacing: 2, nodes: pair), [42, 20]),
      (VStack(nodes: pair), [20, 48]), (VStack(spacing: 2, nodes: pair), [20, 42]),
    ]
    for (node, size) in sizes {
      #expect(try distance(state(scene(AnyNode(node))), [100, 50] + size + [1]) < 1e-6)
    }

    typealias Steps = ListBuilder<Step>
    let one: [Step] = Steps.buildExpression(.wait(1))
    let parts = [Steps.buildOptional(nil), Steps.buildEither(first: one), Steps.buildEither(second: one)]
    #expect(Steps.buildBlock(one, Steps.buildArray(parts)).count == 3)
    #expect(ListBuilder<AnyNode>.buildExpression(Badge()).count == 1)
  }

  @Test func aHeroFliesOrCrossFades() throws {
    func flight(_ hero: Hero, _ reducedMotion: Scene.ReducedMotion = .poster) -> Scene {
      Scene("Flight", width: 200, height: 100, reducedMotion: reducedMotion) {
        Circle().frame(width: 60, height: 60).position(x: 50, y: 50).id("big")
        Badge().position(x: 150, y: 50).id("small")
        hero.id("hero")
      } timeline: {
        withAnimation(.linear(duration: 1), ["hero.progress": 1])
      }
    }
    func reduced(_ rule: Scene.ReducedMotion, of id: String = "big") throws -> [Double] {
      var options = ExportOptions()
      options.reducesMotion = true
      let export = try flight(Hero(from: "big", to: "small"), rule).export(.keyframes, options: options)
      return try state(Scene(json: text(of: export)), of: id, at: 0.5)
    }

    let scaling = try state(flight(Hero(from: "big", to: "small")), of: "big", at: 0.5)
    let sliding = try state(flight(Hero(from: "big", to: "small", scales: false)), of: "big", at: 0.5)
    #expect(distance(scaling, [100, 50, 40, 40, 0.5]) < 1e-6)
    #expect(distance(sliding, [100, 50, 60, 60, 0.5]) < 1e-6)
    #expect(try distance(reduced(.keep), [100, 50, 40, 40]) < 0.2)
    #expect(try distance(reduced(.crossfade), [50, 50, 60, 60]) < 0.2)
    #expect(try distance(reduced(.poster, of: "small"), [150, 50, 20, 20, 1]) < 0.2)
  }

  @Test func unitPointsKeepTheirPlaces() {
    let named: [UnitPoint] = [
      .topLeading, .top, .topTrailing, .leading, .center, .trailing, .bottomLeading, .bottom, .bottomTrailing,
    ]
    #expect(named == [0, 0.5, 1].flatMap { y in [0, 0.5, 1].map { x in UnitPoint(x: x, y: y) } })

    var point = UnitPoint.center
    point.x = 1
    point.y -= 0.5
    #expect(point == .topTrailing)
  }

  @Test func colorsMatchTheirSpellings() throws {
    let named: KeyValuePairs<String, Color> = [
      "primary": .primary, "secondary": .secondary, "clear": .clear, "black": .black, "white": .white, "gray": .gray,
      "red": .red, "orange": .orange, "yellow": .yellow, "green": .green, "mint": .mint, "teal": .teal, "cyan": .cyan,
      "blue": .blue, "indigo": .indigo, "purple": .purple, "pink": .pink, "brown": .brown,
    ]
    let others: [(Color, String)] = [
      (Color("tomato"), ##""#FF6347""##),
      (Color(red: 1, green: 0.4, blue: 0), ##""#FF6600""##),
      (Color(red: 1, green: 0.4, blue: 0, opacity: 0.2), ##""#FF660033""##),
      (Color.red.opacity(0.5), #"".red.opacity(0.5)""#),
      (Color(light: .black, dark: .yellow), #"{"light": ".black", "dark": ".yellow"}"#),
    ]
    for (color, json) in named.map({ ($0.value, #"".\#($0.key)""#) }) + others {
      try expect(scene(Circle().fill(color)), isLike: #"{"id": "it", "type": "circle", "fill": \#(json)}"#)
    }
  }

  @Test func gradientsKeepTheirEnds() throws {
    let gradients: [(Color, String, [Double])] = [
      (.linearGradient([.red, .blue]), "linear", [0, -50, 0, 50]),
      (.linearGradient([.red, .blue], startPoint: .leading, endPoint: .bottomTrailing), "linear", [-100, 0, 100, 50]),
      (.radialGradient([.red, .blue]), "radial", [0, 0, 100, 0]),
      (.radialGradient([.red, .blue], center: .top, edge: .bottom), "radial", [0, -50, 0, 50]),
    ]
    for (color, type, ends) in gradients {
      let file = try KeyframeFile(scene(Rectangle().fill(color)).export(.keyframes))
      let gradient = try #require(file.root.descendants.first { $0["stops"] != nil })
      #expect(gradient["type"] == .text(type))
      #expect(["start", "end"].flatMap { gradient[$0]?.numbers ?? [] } == ends)
    }
  }

  @Test func valuesSetParameters() throws {
    let dot = try Scene(contentsOf: storedFiles.appendingPathComponent("tables/dot.json").path)
    let ten = 10
    let tens: [Value] = [10, 10.0, "10", "\(ten)", .number(10), .text("10")]
    let spelledOut = [Value(integerLiteral: 10), Value(floatLiteral: 10), Value(stringLiteral: "10")]
    for size in tens + spelledOut {
      #expect(try state(dot.setting("dotSize", to: size), of: "dot")[2] == 10)
    }
    for flag in [true, .flag(true), Value(booleanLiteral: true)] {
      #expect(try abs(state(dot.setting("grows", to: flag), of: "dot", at: 1)[2] - 40) < 1e-6)
    }
    for end in [[70, 30], .point(70, 30), Value(arrayLiteral: 70, 30)] {
      #expect(try distance(state(dot.setting("end", to: end), of: "dot", at: 1), [70, 30]) < 1e-6)
    }

    let white = try KeyframeFile(dot.setting("color", to: .color(.white)).export(.keyframes))
    #expect(white.colors == [[1, 1, 1, 1]])
    #expect(issue { try dot.setting("no such parameter", to: 1).export(.svg) }?.isError == true)
  }

  @Test func stepsMatchTheirTimeline() throws {
    let spring = try Spring(duration: 0.3, bounce: 0.2)
    let changes: [String: Value] = ["it.scale": 2]
    let built = scene(Badge()) {
      Step.wait(0.25)
      withAnimation(.linear(duration: 0.5), changes).named("grow")
      withAnimation(nil, ["it.opacity": 0.5]).starting(with: "grow")
      Step.keyframes(
        "it.offset",
        [
          Keyframe.linear([10, 0], duration: 0.2), .linear([20, 0], duration: 0.2, curve: "easeIn"),
          .cubic([30, 5], duration: 0.3), .cubic([0, 0], duration: 0.4, startVelocity: [5, 0], endVelocity: [0, 9]),
          .move([-9, 0]), .spring([9, 0], duration: 0.6, spring: spring), .spring([0, 0]),
        ]
      ).starting(at: 0.1)
      withAnimation(.default, ["it.rotation": 45])
    }
    try expect(
      built, isLike: #"{"id": "it", "type": "circle", "size": 20}"#,
      timeline: """
        {"wait": 0.25},
        {"name": "grow", "animation": ".linear(duration: 0.5)", "set": {"it.scale": 2}},
        {"at": "grow", "set": {"it.opacity": 0.5}},
        {"at": 0.1, "keyframes": {"it.offset": [
          {"type": "linear", "to": [10, 0], "duration": 0.2},
          {"type": "linear", "to": [20, 0], "duration": 0.2, "curve": "easeIn"},
          {"type": "cubic", "to": [30, 5], "duration": 0.3},
          {"type": "cubic", "to": [0, 0], "duration": 0.4, "startVelocity": [5, 0], "endVelocity": [0, 9]},
          {"type": "move", "to": [-9, 0]},
          {"type": "spring", "to": [9, 0], "duration": 0.6, "spring": {"duration": 0.3, "bounce": 0.2}},
          {"type": "spring", "to": [0, 0]}]}},
        {"animation": ".default", "set": {"it.rotation": 45}}
        """)

    let markers: [Sampler.Marker] = try built.sampler().markers
    #expect(markers.map(\.name) == ["grow"] && markers.map(\.time) == [0.25] && markers.map(\.duration) == [0.5])
  }

  @Test func aSceneCarriesItsHeading() throws {
    let full = Scene(
      "$5", width: 30, height: 20, description: "Words", background: .white, loops: true, poster: 0.5,
      reducedMotion: .keep, nodes: { Badge() }, timeline: { Step.wait(2) })
    let file = try KeyframeFile(full.export(.keyframes))
    #expect(file.root["title"] == .text("$5") && file.root["description"] == .text("Words"))
    #expect(file.root["size"]?.numbers == [30, 20] && file.root["loop"] == .flag(true))
    #expect(file.root["poster"] == .number(0.5) && file.colors.contains([1, 1, 1, 1]))

    let plain = try KeyframeFile(Scene("Plain", width: 30, height: 20) { Badge() }.export(.keyframes))
    #expect(plain.root["duration"] == .number(0) && plain.root["loop"] != .flag(true) && plain.colors.count == 1)
  }

  // MARK: Sampling, exporting and validating

  @Test func aSamplerMeasuresAndChecks() throws {
    let names: [String] = Scene.templateNames
    #expect(names.contains("hero"))

    let hero = try Scene(template: "hero")
    let failures: [WhorlKit.Issue] = try hero.setting("mode", to: "position").sampler().failedExpectations
    #expect(!failures.isEmpty)
    #expect(try hero.sampler().failedExpectations.isEmpty)
    #expect(try hero.sampler().state(of: "no such node", at: 0) == nil)
  }

  @Test func everyFormatExportsAValidFile() throws {
    let formats: [Format] = [.svg, .keyframes, .lottie, .dotLottie]
    #expect(formats.map(\.fileEnding) == [".svg", ".keyframes.json", ".lottie.json", ".lottie"])

    for format in formats {
      let export = try scene(Badge()).export(format)
      let bytes: [UInt8] = export.bytes
      let warnings: [WhorlKit.Issue] = export.warnings
      #expect(!bytes.isEmpty && warnings == [] && validate(bytes) == [])
    }

    let broken = Array("<svg".utf8)
    #expect(validate(broken).first?.file == "file")
    #expect(validate(broken, path: "broken.svg").first?.file == "broken.svg")
  }

  @Test func optionsKeepTheirDefaultsAndEffects() throws {
    let defaults = ExportOptions()
    #expect(defaults.tolerance == 0.1 && defaults.appearance == nil && defaults.stillTime == nil)
    let flags = [
      defaults.reducesMotion, defaults.isStrict, defaults.isPretty, defaults.isLinear, defaults.isInteractive,
    ]
    #expect(flags == [false, false, false, false, false])

    let jumpy = Scene("Jumpy", width: 200, height: 100, loops: true) {
      Badge().id("it")
    } timeline: {
      withAnimation(.easeIn(duration: 1), ["it.offset": [50, 0]]).named("out")
    }
    func export(_ format: Format, with change: (inout ExportOptions) -> Void) throws -> Export {
      var options = ExportOptions()
      change(&options)
      return try jumpy.export(format, options: options)
    }

    #expect(try jumpy.export(.svg).warnings.map(\.isError) == [false])
    #expect(issue { try export(.svg) { $0.isStrict = true } } != nil)
    #expect(try KeyframeFile(export(.keyframes) { $0.tolerance = 0.5 }).root["tolerance"] == .number(0.5))
    #expect(try KeyframeFile(export(.keyframes) { $0.isLinear = true }).styles.contains("ease") == false)
    #expect(try text(of: export(.svg) { $0.isPretty = true }).contains("\n  <"))
    #expect(try text(of: export(.svg) { $0.isInteractive = true }).contains(".click"))
    #expect(try text(of: export(.svg) { $0.stillTime = 0.5 }).contains("<animate") == false)

    for appearance in [ExportOptions.Appearance.light, .dark] {
      let primary: [Double] =
        switch appearance {
        case .light: [0, 0, 0, 1]
        case .dark: [1, 1, 1, 1]
        }
      #expect(try KeyframeFile(export(.keyframes) { $0.appearance = appearance }).colors == [primary])
    }
  }

  @Test func aBatchRunsAndChecks() throws {
    func counts(_ report: Batch.Report) -> [Int] {
      [report.writtenFiles, report.unchangedFiles, report.staleFiles, report.failedRows]
    }
    let sandbox = try Sandbox()
    var batch = Batch(sandbox.path("tables/tabs-utf-16be.txt"), outputFolder: sandbox.path("out"))
    #expect(batch.formats == [.svg] && batch.values.isEmpty && batch.options == ExportOptions() && batch.jobs == nil)

    batch.formats = [.svg, .keyframes]
    batch.values = ["dotSize": 44]
    batch.options.isPretty = true
    batch.jobs = 1

    let stale = batch.check()
    let issues: [WhorlKit.Issue] = stale.issues
    #expect(counts(stale) == [0, 0, 2, 0] && !stale.succeeded && issues.allSatisfy(\.isError))
    #expect(counts(batch.run()) == [2, 0, 0, 0])
    #expect(counts(batch.run()) == [0, 2, 0, 0])
    #expect(batch.check().succeeded)
    #expect(try state(Scene(contentsOf: sandbox.path("out/circle.keyframes.json")), of: "dot")[2] == 44)

    batch.values = ["dotSize": "large"]
    #expect(!batch.run().succeeded)
  }
}
