import Synchronization
import WhorlComposition
import WhorlScene
import WhorlSceneFile
import WhorlSupport

/// An input that holds finished motion. It is read when it is first asked for, so a batch can list its inputs on one
/// thread and read them on many.
final class MotionFile: Sendable {
  let format: FileFormat
  /// Where the file is, or nil if it is in no folder.
  let path: String?
  private let bytes: [UInt8]
  private let read: FileFormat.Read
  private let known: Mutex<MotionReading?> = .init(nil)

  /// Nil if the format has no reader.
  init?(_ bytes: [UInt8], format: FileFormat, path: String?) {
    guard let read = format.read else { return nil }
    self.bytes = bytes
    self.format = format
    self.path = path
    self.read = read
  }

  var reading: MotionReading {
    known.withLock { known in
      let reading = known ?? readAfresh()
      known = reading
      return reading
    }
  }

  private func readAfresh() -> MotionReading {
    let nearbyFiles = NearbyFiles(besideFileAt: path)
    let surroundings = Surroundings(withInstalledFontsAnd: nearbyFiles.read)
    let result = Result { () throws(Diagnostic) in try read(bytes, surroundings) }
    return MotionReading(result: result, nearbyPaths: nearbyFiles.paths)
  }
}
