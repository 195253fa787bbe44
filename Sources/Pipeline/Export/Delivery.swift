import WhorlSupport
import WhorlSystem

/// Files that are saved together. None is saved unless each has a path of its own, and none would replace an input.
package struct Delivery {
  package struct File {
    package let path: String
    package let bytes: [UInt8]
  }

  package private(set) var files: [File] = []
  private var inputs: Set<Files.Identity> = []

  package init() {}

  package mutating func add(_ bytes: [UInt8], at path: String) {
    files.append(File(path: path, bytes: bytes))
  }

  /// Marks the files at these paths as inputs, under whatever name or link they are reached.
  package mutating func protectFromOverwrite(_ paths: [String]) {
    inputs.formUnion(paths.compactMap(Files.identity))
  }

  /// Saves the files in the order in which they were added, and makes the folders that are missing.
  /// - Returns: For each file, whether it changed.
  @discardableResult
  package func write() throws(Diagnostic) -> [Bool] {
    try checkPaths()
    for file in files {
      try Files.makeFolder(FilePath.folder(of: file.path))
    }
    return try files.map { file throws(Diagnostic) in try Files.write(file.bytes, to: file.path, sparing: inputs) }
  }

  private func checkPaths() throws(Diagnostic) {
    var taken: Set<String> = []
    for file in files {
      guard taken.insert(file.path.caseFolded).inserted else {
        throw Diagnostic.error("two scenes would write this file", hint: "rename one, or export them to two folders")
          .inFile(file.path)
      }
      try Files.checkWritable(file.path, sparing: inputs)
    }
  }
}

extension String {
  /// A text that is equal for two names which a disk that ignores letter case takes for one.
  var caseFolded: String {
    let capitals = UInt8(ascii: "A")...UInt8(ascii: "Z")
    let isFolded = utf8.allSatisfy { Unicode.ASCII.isASCII($0) && !capitals.contains($0) }
    return isFolded ? self : uppercased().lowercased()
  }
}
