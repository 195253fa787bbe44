import WhorlSupport
import WhorlSystem

/// Reads the files that an input names, such as a Lottie's images, and remembers which they were.
///
/// An input may come from anyone, so it reaches only the ordinary files under its own folder.
final class NearbyFiles {
  /// The most bytes that one input may read from other files, all together.
  static let sizeLimit: Int = 64_000_000

  /// The files that were asked for, whether or not they could be read.
  private(set) var paths: [String] = []
  /// Nil for an input that is no file.
  private let folder: String?
  private var contents: [String: [UInt8]] = [:]
  private var bytesLeft: Int = NearbyFiles.sizeLimit

  /// `inputPath` is nil for standard input, and for bytes that a program holds.
  init(besideFileAt inputPath: String?) {
    folder = inputPath.flatMap { Self.isInAFolder($0) ? FilePath.folder(of: $0) : nil }
  }

  func read(_ relativePath: String) throws(Diagnostic) -> [UInt8] {
    if let known = contents[relativePath] { return known }

    do {
      let bytes = try Files.read(try realPath(of: relativePath), limit: bytesLeft)
      bytesLeft -= bytes.count
      contents[relativePath] = bytes
      return bytes
    } catch {
      throw .error("\(relativePath.quoted): \(error.message)", hint: error.hint)
    }
  }

  /// Where a path leads once its links are followed, if that is a file which the input may read.
  private func realPath(of relativePath: String) throws(Diagnostic) -> String {
    try Self.checkSpelling(of: relativePath)
    guard let folder else {
      throw .error("the input has no folder in which to look for it", hint: "name the input by its path, or embed this")
    }

    let path = FilePath.joined(folder, relativePath)
    if !paths.contains(path) { paths.append(path) }

    let realPath = try Files.realPath(of: path)
    let realFolder = FilePath.joined(try Files.realPath(of: folder), "")
    guard realPath.utf8.starts(with: realFolder.utf8) else {
      throw Self.refusal("a link leads out of the input's folder")
    }
    guard Files.kind(of: realPath) == .file else { throw Self.refusal("it is not an ordinary file") }
    return realPath
  }

  private static func checkSpelling(of path: String) throws(Diagnostic) {
    let slash = UInt8(ascii: "/")
    let parts = path.utf8.split(separator: slash)

    guard let first = parts.first, !path.unicodeScalars.contains(where: \.isControl) else {
      throw refusal("it is not a file's name")
    }
    if first.contains(UInt8(ascii: ":")) || path.hasPrefix("//") { throw refusal("Whorl never loads an address") }
    if path.utf8.first == slash || parts.contains(where: { $0.elementsEqual("..".utf8) }) {
      throw refusal("it is outside the input's folder")
    }
  }

  private static func refusal(_ reason: String) -> Diagnostic {
    .error(reason, hint: "embed it, or keep it under the input's folder and name it from there")
  }

  /// A pipe is in no folder of the user's, and nor is a file that is reached as an open descriptor.
  private static func isInAFolder(_ path: String) -> Bool {
    Files.kind(of: path) == .file && path != StandardInput.path && FilePath.folder(of: path) != "/dev/fd"
  }
}
