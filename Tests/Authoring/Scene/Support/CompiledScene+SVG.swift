import WhorlKeying
import WhorlSVG
import WhorlSceneFile

extension CompiledScene {
  /// The scene as an SVG file with the default settings and nothing for reduced motion.
  func svgText() throws -> String {
    let file = try SVGWriter.write(composition, reducedMotion: .keep, settings: ExportSettings())
    return String(decoding: file.bytes, as: UTF8.self)
  }
}
