import WhorlComposition
import WhorlSupport

/// What came of reading a file of finished motion.
package struct MotionReading: Sendable {
  /// Reads the bytes of the file at a path, or throws if they are in no format that holds motion. The pipeline has
  /// the table of formats, and so hands this in.
  package typealias Reader = @Sendable (_ bytes: [UInt8], _ path: String) throws(Diagnostic) -> MotionReading

  /// The most bytes that such a file may have.
  package static let fileSizeLimit: Int = 16_000_000

  package let result: Result<ReadFile, Diagnostic>
  /// The other files that it names, such as images, whether or not they could be read.
  package let nearbyPaths: [String]

  package init(result: Result<ReadFile, Diagnostic>, nearbyPaths: [String]) {
    self.result = result
    self.nearbyPaths = nearbyPaths
  }
}
