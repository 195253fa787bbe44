import WhorlGeometry
import WhorlMotion
import WhorlRecorder
import WhorlRecording
import WhorlScene
import WhorlSupport

/// The options that say what `record` records.
extension Option {
  static let recording: [Option] = [.view, .size, .tap, .assets, .font, .timeLimit]

  fileprivate static let view: Option = .init(
    name: "view", value: .text(placeholder: "EXPRESSION"), help: "The view, in Swift (the live view or first preview)")
  fileprivate static let size: Option = .init(
    name: "size", value: .parsed(placeholder: "WxH") { text throws(Diagnostic) in _ = try Point(size: text) },
    help: "The canvas (the view's own size, or \(RecordingRequest.screenSize.asSize))")
  fileprivate static let tap: Option = .init(
    name: "tap",
    value: .parsed(placeholder: "SECONDS[@X,Y|@LABEL]") { text throws(Diagnostic) in _ = try Tap(option: text) },
    help: "Tap the frontmost view, a point or a label; may be repeated")
  fileprivate static let assets: Option = .init(
    name: "assets", value: .path, help: "The folder of the images, symbols and colours that views name")
  fileprivate static let font: Option = .init(
    name: "font", value: .path, help: "A font file or an installed family, for all text (Whorl's typeface)")
  fileprivate static let timeLimit: Option = .init(
    name: "time-limit", value: .number(placeholder: "SECONDS", 0.1...3600),
    help: "How long one run of the code may take (\(Recorder.defaultTimeLimit.plain))")
}

extension Invocation {
  /// A recorder of the operands. Every value has been checked already.
  var recorder: Recorder {
    var recorder = Recorder(paths: operands.map(\.text))
    recorder.view = text(.view)
    recorder.timeLimit = number(.timeLimit) ?? Recorder.defaultTimeLimit
    recorder.options.size = text(.size).flatMap { try? Point(size: $0) }
    recorder.options.taps = words(.tap).compactMap { try? Tap(option: $0.text) }.sorted { $0.time < $1.time }
    recorder.options.assetFolder = text(.assets)
    recorder.options.font = text(.font)
    recorder.options.duration = overrides.duration
    recorder.options.loop = overrides.loop
    recorder.options.pauses = overrides.pause != nil
    return recorder
  }
}

extension Point {
  fileprivate var asSize: String { "\(x.plain)x\(y.plain)" }

  fileprivate init(size text: String) throws(Diagnostic) {
    guard let size = Point(text, separatedBy: "xX×") else {
      throw .error("it is not two numbers", hint: "write WxH, as in 200x120")
    }
    let sides = Overrides.widths
    guard sides.contains(size.x) && sides.contains(size.y) else {
      throw .error("a side is out of range", hint: "give from \(sides.lowerBound.plain) to \(sides.upperBound.plain)")
    }
    self = size
  }

  /// Nil unless the text is two numbers with one of the separators between them.
  fileprivate init?(_ text: String, separatedBy separators: String) {
    let parts = text.split(omittingEmptySubsequences: false, whereSeparator: separators.contains)
    let numbers = parts.compactMap { try? CellValue.number(String($0)) }
    guard parts.count == 2 && numbers.count == 2 else { return nil }
    self.init(numbers[0], numbers[1])
  }
}

extension Tap {
  fileprivate init(option text: String) throws(Diagnostic) {
    let hint = "write it like 1, 1.5@120,300 or 2@Start"
    let parts = text.split(separator: "@", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    guard let time = try? CellValue.number(parts[0]), (0...Animation.longestDuration).contains(time) else {
      throw .error("it does not start with a time from 0 to \(Animation.longestDuration.plain) s", hint: hint)
    }

    switch parts.dropFirst().first {
    case nil: self.init(at: time)
    case "": throw .error("nothing follows the @", hint: hint)
    case let place?: self.init(at: time, on: Point(place, separatedBy: ",").map(Target.point) ?? .label(place))
    }
  }
}
