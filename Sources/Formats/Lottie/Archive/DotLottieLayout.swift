/// The folders in which a version of dotLottie keeps its entries.
struct DotLottieLayout: Equatable {
  static let manifest: String = "manifest.json"
  static let version1: DotLottieLayout = .init(animations: "animations/", images: "images/")
  static let version2: DotLottieLayout = .init(animations: "a/", images: "i/")

  let animations: String
  let images: String

  func entryName(ofAnimation id: String) -> String { "\(animations)\(id).json" }
}
