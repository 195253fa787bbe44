import Testing
import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlLottie
import WhorlSVG
import WhorlSupport

/// Parts of Lottie files, as text. A file is 200 px square, and lasts for 100 frames of 1/10 s.
enum Written {
  static let dot = #"{"ty":"el","p":{"k":[0,0]},"s":{"k":[20,20]}}"#
  static let fill = #"{"ty":"fl","c":{"k":[1,0,0,1]},"o":{"k":100}}"#
  static let steady = #""o":{"x":0,"y":0},"i":{"x":1,"y":1}"#
  /// From x = 0 to x = 100 in the first 100 frames, so that x is the frame.
  static let slide = #"{"k":[{"t":0,"s":[0,0],\#(steady)},{"t":100,"s":[100,0]}]}"#

  static func file(_ layers: String..., assets: String = "", header: String = #""ip":0,"op":100"#) -> String {
    #"{"v":"5.9.0","w":200,"h":200,"fr":10,\#(header),"assets":[\#(assets)],"layers":[\#(layers.joined(separator: ","))]}"#
  }

  static func shapes(_ items: String = "\(dot),\(fill)", at position: String = slide, _ members: String = "") -> String
  {
    #"{\#(members)"ty":4,"ip":-1000,"op":1000,"ks":{"p":\#(position)},"shapes":[\#(items)]}"#
  }

  static func precomposition(_ id: String, _ members: String = "") -> String {
    #"{\#(members)"ty":0,"refId":"\#(id)","w":200,"h":200,"ip":0,"op":1000,"ks":{}}"#
  }

  static func asset(_ id: String, _ layers: String...) -> String {
    #"{"id":"\#(id)","layers":[\#(layers.joined(separator: ","))]}"#
  }

  static func read(_ text: String, in surroundings: Surroundings = .none) throws(Diagnostic) -> ReadFile {
    try LottieReader.read(json: Array(text.utf8), in: surroundings)
  }

  static func svg(_ text: String) throws -> String {
    let file = try SVGWriter.write(read(text).composition, reducedMotion: .keep, settings: ExportSettings())
    return String(decoding: file.bytes, as: UTF8.self)
  }
}

extension ReadFile {
  /// The centre of all that shows at a frame.
  func center(atFrame frame: Double) -> Point { composition.frame(at: frame / 10).visibleBounds.center }
}
