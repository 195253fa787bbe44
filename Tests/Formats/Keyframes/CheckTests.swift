import Foundation
import Testing
import WhorlKeyframes
import WhorlSupport

@Suite struct CheckTests {
  /// Text of the fixture, what replaces it, and how the first problem starts. A `'` in the JSON stands for `"`.
  static let faults: [(String, String, String)] = [
    ("'whorl.keyframes'", "'lottie'", "format: expected 'whorl.keyframes'"),
    ("'version': 1", "'version': 2", "version: version 2 is newer"),
    ("'matrix']", "'matrix', 'hologram']", "requires[7]: the file needs the feature 'hologram'"),
    ("'size': [400, 200], 'duration'", "'duration'", "'size' is missing"),
    ("Every feature", #"a\u0007"#, #"title: 'a\#u{7}' holds the control character"#),
    ("'loop': 3", "'loop': 1.5", "loop: expected a whole number"),
    ("'loop': 3", "'loop': 3, 'loop': 4", "'loop' is given twice"),
    ("'poster': 0.5", "'poster': 3", "poster: 3 is above 2"),
    ("'error': 0", "'error': 0.2", "error: 0.2 is above 0.1"),
    ("'time': 0", "'time': null", "markers[0].time: expected a number"),
    ("[0, -10, ", "[", "paths[1][0].points: 12 numbers make no contour"),
    ("'id': 'card'", "'id': 'ring'", "nodes[2].id: the id 'ring' is used twice"),
    ("'ring', 'type': 'ellipse'", "'ring', 'type': 'elipse'", "nodes[1].type: 'elipse' is unknown"),
    ("[70, 70]", "[70, -1]", "nodes[1].size[1]: -1 is below 0"),
    ("[0.1, 0.1, 0.2, 1]", "[0.1, 0.1, 0.2]", "nodes[0].fill: expected 4 numbers, not 3"),
    ("0.58, 1]", "0.58, 1.2]", "nodes[1].trimEnd.keys[0].ease[3]: 1.2 is above 1"),
    ("'t': 1.5, 'v': [60", "'t': 0.4, 'v': [60", "nodes[2].size.keys[1].t: the time falls"),
    ("'cornerRadius': 20", "'trimEnd': 0.5", "nodes[2].trimEnd: a node of type 'rect' cannot"),
    ("'cornerRadius': 20", "'opacity': {'keys': []}", "nodes[2].opacity.keys: there are no keys"),
    ("[[0, 1, 1, 0, 1]", "[[0.5, 1, 1, 0, 1]", "nodes[2].fill.stops.keys[1].v: the offsets differ"),
    ("[1, 0, 0.6, 0, 1]", "[1, 0, 0.6, 0, 1], [0, 0, 0, 0, 0]", "nodes[5].nodes[0].fill.stops: the offsets fall"),
    ("'v': 1, 'ease': 'hold'", "'v': 1", "nodes[3].path: paths 1 and 2 differ in structure"),
    ("'period': 0.5", "'period': 0", "nodes[4].path.period: 0 is below"),
    ("'clip': 0", "'clip': 3", "nodes[5].clip: there is no path 3"),
    ("'opacity': 0.9", "'blur': 1", "nodes[6].blur: a node of type 'group' cannot"),
    ("'gradient', ", "", "nodes[2].fill: the feature 'gradient' is not in 'requires'"),
    ("'clip', ", "", "nodes[5].clip: the feature"), ("'groupOpacity', ", "", "nodes[6].groupOpacity: the feature"),
    (", 'matrix']", "]", "nodes[7].matrix: the feature"), ("'dash', ", "", "nodes[7].dash: the feature"),
    ("'blur', ", "", "nodes[9].blur: the feature"), ("'blend', ", "", "nodes[9].blend: the feature"),
  ]

  @Test(arguments: faults) func brokenRuleIsNamed(old: String, new: String, message: String) throws {
    let text = try everyFeature().replacingOccurrences(
      of: old.replacing("'", with: "\""), with: new.replacing("'", with: "\""))
    let problems = check(text)
    try #require(problems.count == 1)
    #expect(problems[0].message.hasPrefix(message) && problems[0].place != nil && problems[0].hint != nil)
    #expect(throws: problems[0]) { try read(text) }
  }

  @Test func allProblemsAreListedWithTheirPlaces() {
    let text = """
      {"format": "whorl.keyframes", "version": 1, "size": [9, 9], "duration": 0, "later": {"t": -1}, "nodes": [
        {"type": "rect", "size": [1, 1], "opacity": 2, "shadow": true},
        {"type": "path"}]}
      """
    #expect(check(text).map(\.place) == [SourceLocation(line: 2, column: 47), SourceLocation(line: 3, column: 3)])
  }

  @Test func schemaNamesEveryKeyOfTheFormat() throws {
    func keys(in json: JSON) -> [String] {
      (json.members ?? []).flatMap { [$0.key] + keys(in: $0.value) } + (json.array ?? []).flatMap(keys)
    }
    #expect(try Set(keys(in: parse(everyFeature()))).subtracting(keys(in: parse(KeyframeFile.schema))) == [])
  }

  /// Swaps values, since most changes to single bytes would stop at the JSON reader.
  @Test func mutatedFilesAreRefusedOrExportAsValidOnes() throws {
    var seed: [UInt16] = [4, 5, 6]
    let numbers = ["0", "1", "2", "0.5", "-1", "1e-12", "0.001", "1e6", "1e12", "1e300", "0.4", "1.2"]
    let values = try (numbers + numbers + ["null", "[]", "{}", #""hold""#, "[0, 0]", #"{"keys":[{"t":0,"v":1}]}"#])
      .map(parse)
    func mutated(_ json: JSON) -> JSON {
      if nrand48(&seed) % 250 == 0 { return values[nrand48(&seed) % values.count] }
      if let items = json.array { return JSON(.array(items.map(mutated))) }
      guard let members = json.members else { return json }
      return JSON(.object(members.filter { _ in nrand48(&seed) % 300 > 0 }.map { .init($0.key, mutated($0.value)) }))
    }
    let source = try parse(everyFeature())
    var exported = 0
    for _ in 0..<400 {
      do {
        #expect(check(try export(KeyframeFile.composition(from: mutated(source)))) == [])
        exported += 1
      } catch let error as Diagnostic {
        #expect(error.hint != nil)
      }
    }
    #expect((30...300).contains(exported))
  }

  @Test(arguments: [
    ("position", "postion"), ("ease", "easing"), ("poster", "Poster"), ("period", "periode"),
    ("lineWidth", "strokeWidth"),
  ])
  func aMisspeltKeyIsAWarning(key: String, slip: String) throws {
    let text = try everyFeature().replacing("\"\(key)\":", with: "\"\(slip)\":", maxReplacements: 1)
    #expect(check(text).map(\.severity) == [.warning] && check(text).first?.hint == "did you mean '\(key)'?")
    #expect(check(text.replacing(slip, with: "somethingNew")) == [])
  }
}
