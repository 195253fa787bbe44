import Foundation

/// Tiny files in other people's formats. In each, a black dot goes from x = 100 to x = 300 in 2 s, again and again, on
/// a canvas of 400 × 200.
enum Animations {
  static let svg = """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200">
      <circle cx="100" cy="100" r="20"><animate attributeName="cx" to="300" dur="2s" repeatCount="indefinite"/></circle>
    </svg>
    """

  /// A black picture of 3 × 2 pixels, as Pillow saves it.
  static let png: Data =
    Data(base64Encoded: "iVBORw0KGgoAAAANSUhEUgAAAAMAAAACAQAAAAC1D1u3AAAADElEQVR4nGNgYGAAAAAEAAH2FzhVAAAAAElFTkSuQmCC")
    ?? Data()

  /// With an `image`, the Lottie also shows the file at that path.
  static func lottie(showing image: String? = nil) -> String {
    let asset = image.map { #"{"id": "shot", "w": 3, "h": 2, "u": "", "p": "\#($0)"}"# } ?? ""
    let imageLayer = image == nil ? "" : #", {"ty": 2, "refId": "shot", "ip": 0, "op": 60, "st": 0, "ks": {}}"#
    return """
      {"v": "5.7.0", "w": 400, "h": 200, "fr": 30, "ip": 0, "op": 60, "assets": [\(asset)], "layers": [
        {"ty": 4, "ip": 0, "op": 60, "st": 0,
         "ks": {"p": {"a": 1, "k": [
           {"t": 0, "s": [100, 100], "o": {"x": 0, "y": 0}, "i": {"x": 1, "y": 1}}, {"t": 60, "s": [300, 100]}]}},
         "shapes": [
           {"ty": "el", "p": {"a": 0, "k": [0, 0]}, "s": {"a": 0, "k": [40, 40]}},
           {"ty": "fl", "c": {"a": 0, "k": [0, 0, 0, 1]}, "o": {"a": 0, "k": 100}}]}\(imageLayer)]}
      """
  }

  /// A scene that plays a file at half its size, in the node `it`.
  static func scene(playing file: String) -> String {
    #"{"whorl": 1, "size": [200, 100], "nodes": [{"id": "it", "type": "animation", "file": "\#(file)", "size": 200}]}"#
  }
}
