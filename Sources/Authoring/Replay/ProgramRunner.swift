import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlScene
import WhorlSupport

/// Runs the user's program, and supplies the colours and pictures that it asks for.
final class ProgramRunner {
  /// An asset that is found may change the layout, and so bring up further ones. This bounds the runs for that.
  private static let mostRunsForAssets: Int = 4

  private let options: Replay.Options
  private var folder: AssetFolder?
  private var colors: [Asset: SceneColor] = [:]
  private var sought: Set<Asset> = []

  /// Once this is set, every later recording gets it.
  var speedAdjustment: SpeedAdjustment?
  private(set) var pictures: [Asset: Picture] = [:]
  /// What the program and the assets had to say. The same may be said several times.
  private(set) var diagnostics: [Diagnostic] = []

  init(options: Replay.Options) {
    self.options = options
    for (name, color) in SceneColor.system { colors[.systemColor(name)] = color }
    for name in SceneColor.uiKitNames { colors[.uiKitColor(name)] = SceneColor.uiKit(named: name) }
  }

  var assetPaths: [String] { folder?.readPaths ?? [] }

  /// A recording that has passed its checks.
  func record(until horizon: Double, in appearance: Appearance, by run: Replay.Run) throws(Diagnostic) -> Recording {
    var recording = try run(request(until: horizon, in: appearance))
    for _ in 1..<Self.mostRunsForAssets {
      guard try findAssets(recording.missingAssets.map(\.asset)) else { break }
      recording = try run(request(until: horizon, in: appearance))
    }

    let remarks = recording.remarks.map(\.diagnostic)
    if let error = remarks.first(where: { $0.severity == .error }) { throw error }
    try recording.check()
    diagnostics += remarks + recording.missingAssets.map(warning)
    return speedAdjustment?.applied(to: recording) ?? recording
  }

  private func request(until horizon: Double, in appearance: Appearance) -> RecordingRequest {
    var request = RecordingRequest(horizon: horizon)
    request.size = options.size
    request.taps = options.taps
    request.font = options.font
    request.isDark = appearance == .dark
    request.colors = colors.mapValues { (appearance == .dark ? $0.dark : $0.light).stops[0] }
    request.otherColors = colors.mapValues { (appearance == .dark ? $0.light : $0.dark).stops[0] }
    request.pictureSizes = pictures.mapValues(\.size)
    return request
  }

  /// Returns whether any of the assets is newly found.
  private func findAssets(_ assets: [Asset]) throws(Diagnostic) -> Bool {
    if let root = options.assetFolder, folder == nil && !assets.isEmpty { folder = try AssetFolder(root) }
    guard let folder else { return false }

    let countBefore = colors.count + pictures.count
    for asset in assets where sought.insert(asset).inserted {
      switch asset {
      case .color(let name):
        colors[asset] = try folder.color(named: name)
      case .image(let name), .symbol(let name):
        guard let (picture, path) = try folder.picture(named: name) else { continue }
        pictures[asset] = picture
        diagnostics += picture.warnings.map { $0.inFile(path) }
      case .systemColor, .uiKitColor:
        break
      }
    }
    return colors.count + pictures.count > countBefore
  }

  private func warning(of missing: MissingAsset) -> Diagnostic {
    func hint(_ file: String) -> String { "put \(file) in a folder, and name that with --assets FOLDER" }

    let warning: Diagnostic =
      switch missing.asset {
      case .image(let name):
        .warning(
          "the image \(name.quoted) is missing, and is drawn as a placeholder", hint: hint("\(name).png or \(name).svg")
        )
      case .symbol(let name):
        .warning("the symbol \(name.quoted) is missing, and is drawn as a placeholder", hint: hint("\(name).svg"))
      case .color(let name):
        .warning("the colour \(name.quoted) is missing, and is drawn grey", hint: hint("\(name).colorset"))
      case .systemColor(let name), .uiKitColor(let name):
        .warning(
          "the system colour \(name.quoted) is not known, and is drawn grey", hint: "give its red, green and blue")
      }
    return Remark(warning, at: missing.source).diagnostic
  }
}
