import WhorlSupport
import WhorlSystem

/// Files to be written together: none is, unless each has a place of its own that is not an input.
package struct Delivery {
  package private(set) var files: [(path: String, bytes: [UInt8])] = []
  private var inputs: Set<Files.Identity> = []

  package init() {}

  package mutating func add(_ bytes: [UInt8], at path: String) { files.append((path, bytes)) }

  package mutating func spare(_ paths: [String]) { inputs.formUnion(paths.compactMap(Files.identity)) }

  /// Makes the folders that are missing. Returns, for each file, whether it changed.
  @discardableResult
  package func write() throws(Diagnostic) -> [Bool] {
    var taken: Set<String> = []
    for (path, _) in files {
      guard taken.insert(path.caseFolded).inserted else {
        throw Diagnostic.error("two scenes would write this file", hint: "rename one, or export them to two folders")
          .inFile(path)
      }
      try Files.checkWritable(path, sparing: inputs)
    }
    for (path, _) in files { try Files.makeFolder(FilePath.folder(of: path)) }
    return try files.map { file throws(Diagnostic) in try Files.write(file.bytes, to: file.path, sparing: inputs) }
  }
}

extension String {
  /// Equal for two names that a disk which ignores letter case takes for one.
  var caseFolded: String {
    utf8.allSatisfy { $0 < 0x80 && $0 &- 0x41 >= 26 } ? self : uppercased().lowercased()
  }
}
