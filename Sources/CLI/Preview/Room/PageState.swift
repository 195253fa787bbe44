import WhorlGeometry
import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

/// How a page's controls stand. The page sends all of it with each request, so any number of tabs can be open.
///
/// `{ "values": { "petals": "7" }, "format": "svg", "isDark": false, "isReduced": false, "point": [9, 9], "time": 1 }`
struct PageState {
  /// What messages call the place that the values come from.
  private static let label: String = "<page>"

  /// The parameters that differ from how the command started. Each value is text, as `--set` takes it.
  private(set) var arguments: [Argument] = []
  private(set) var format: FileFormat = FormatTable.standard.defaultFormat
  private(set) var isDark: Bool = false
  private(set) var isReduced: Bool = false
  /// Where on the canvas the pointer is.
  private(set) var point: Point = .zero
  /// The seconds that the picture shows.
  private(set) var time: Double = 0

  /// The state of a page on which nothing has been changed.
  init() {}

  init(_ request: Request) throws(Refusal) {
    do throws(Diagnostic) {
      let json = try JSON(utf8: request.body, dialect: .relaxed)
      for member in try Self.expect(json.members, "the request", toBe: "an object") { try read(member) }
    } catch {
      throw Refusal(.badRequest, error.description)
    }
  }

  /// A value from the page. A file that it names is looked for from the current folder, as with `--set`.
  static func argument(named name: String, text: String) -> Argument {
    var argument = Argument(name: name, value: JSON(.string(text)), file: label, place: nil, folder: ".")
    argument.isFromPage = true
    return argument
  }

  private mutating func read(_ member: JSON.Member) throws(Diagnostic) {
    let name = member.key
    let json = member.value

    switch name {
    case "values":
      arguments = try Self.expect(json.members, name, toBe: "an object").map(Self.argument)
    case "format":
      let table = FormatTable.standard
      format = try Self.expect(table.all.first { $0.name == json.string }, name, toBe: table.names.asAlternatives)
    case "isDark":
      isDark = try Self.expect(json.bool, name, toBe: "true or false")
    case "isReduced":
      isReduced = try Self.expect(json.bool, name, toBe: "true or false")
    case "point":
      let numbers = json.array?.compactMap(\.finiteNumber) ?? []
      point = try Self.expect(numbers.count == 2 ? Point(numbers[0], numbers[1]) : nil, name, toBe: "two numbers")
    case "time":
      time = try Self.expect(json.finiteNumber, name, toBe: "a number")
    default:
      throw .error("unknown key \(name.quoted)")
    }
  }

  private static func argument(from member: JSON.Member) throws(Diagnostic) -> Argument {
    let text = try expect(member.value.string, member.key, toBe: "text")
    guard !text.utf8.contains(0) else { throw .error("\(member.key.quoted) holds a zero byte, as no command can") }
    return argument(named: member.key, text: text)
  }

  private static func expect<Value>(_ value: Value?, _ name: String, toBe wanted: String) throws(Diagnostic) -> Value {
    guard let value else { throw .error("\(name) must be \(wanted)") }
    return value
  }
}

extension JSON {
  fileprivate var finiteNumber: Double? { number?.isFinite == true ? number : nil }
}
