import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension LayerContent {
  /// An image fills the size that its asset states. What is left over at two sides is cut off.
  var image: Layer? {
    guard let asset = file.asset(of: json).map(file.filled), let bitmap = bitmap(of: asset) else { return nil }
    let size = asset.size ?? bitmap.size
    let scale = max(size.x / bitmap.size.x, size.y / bitmap.size.y)
    let overhang = bitmap.size * scale - size

    let fit = Placement(position: Vector(overhang * -0.5), scale: Vector(both: Signal(scale)))
    let layer = Layer(image: bitmap).placed(by: [fit])
    return overhang.length > stage.tolerance ? layer.with([.clip(Clip(Rect(min: .zero, max: size)))]) : layer
  }

  private func bitmap(of asset: JSONView) -> Bitmap? {
    if let known = file.images[asset] { return known }
    var bitmap: Bitmap?
    do {
      bitmap = try read(asset)
    } catch {
      file.log.warn(
        asset, "an image is left out", detail: error.message, hint: error.hint ?? "embed it, or keep it beside the file"
      )
    }
    file.images[asset] = .some(bitmap)
    return bitmap
  }

  private func read(_ asset: JSONView) throws(Diagnostic) -> Bitmap {
    let name = asset["p"]?.string ?? ""
    guard !name.hasPrefix("data:") else { return try Bitmap(dataURL: name) }
    // Exporters often start the folder with a slash, and mean the one beside the file.
    let folder = asset["u"]?.string?.trimmingPrefix("/") ?? ""
    return try Bitmap(file: file.surroundings.nearbyFile(folder + name))
  }
}
