import WhorlSupport
import WhorlSystem

/// One thread's access to the folder that a batch writes to, or checks.
///
/// No link inside the folder is followed, since a link could lead out of it, or give two rows one file.
struct OutputFolder {
  private let path: String
  private var knownInputs: Set<Files.Identity>
  private let allInputs: DeferredInputs
  private var enteredSubfolders: Set<String> = []

  init(path: String, knownInputs: Set<Files.Identity>, allInputs: DeferredInputs) {
    self.path = path
    self.knownInputs = knownInputs
    self.allInputs = allInputs
  }

  mutating func protectFromOverwrite(_ paths: [String]) {
    knownInputs.formUnion(paths.compactMap(Files.identity))
  }

  /// Saves the files of one row, and leaves alone those that would not change.
  mutating func save(_ files: [OutputFile], stem: String, counts: inout FileCounts) throws(Diagnostic) {
    try enterSubfolders(of: stem, makingThem: true)

    let fullStem = FilePath.joined(path, stem)
    for file in files {
      let hasChanged = try Files.write(
        file.bytes, to: file.path(stem: fullStem), sparing: knownInputs, followsLinks: false)
      if hasChanged {
        counts.written += 1
      } else {
        counts.unchanged += 1
      }
    }
  }

  /// Logs each file of one row that is missing or out of date.
  mutating func check(
    _ files: [OutputFile], stem: String, counts: inout FileCounts, log: inout DiagnosticLog
  ) throws(Diagnostic) {
    try enterSubfolders(of: stem, makingThem: false)

    let fullStem = FilePath.joined(path, stem)
    for file in files {
      let filePath = file.path(stem: fullStem)
      switch Self.compare(file, with: filePath) {
      case .same:
        counts.unchanged += 1
      case .missing:
        counts.stale += 1
        log.add(.error("'\(filePath)' is missing"))
      case .different:
        // A file that could never be written is the row's fault, and a run without the check would not mend it.
        try Files.checkWritable(filePath, sparing: allInputs.find(), followsLinks: false)
        counts.stale += 1
        log.add(.error("'\(filePath)' is out of date"))
      }
    }
  }

  /// Compares bytes, and where those differ, contents if the format knows how.
  private static func compare(_ file: OutputFile, with filePath: String) -> Files.Comparison {
    let comparison = Files.compare(file.bytes, with: filePath)
    guard comparison == .different, let haveSameContents = file.format.haveSameContents,
      !Files.isLink(filePath), Files.kind(of: filePath) == .file,
      let saved = try? Files.read(filePath, limit: Validation.sizeLimit)
    else { return comparison }

    return haveSameContents(saved, file.bytes) ? .same : .different
  }

  /// Refuses a link on the way to `item`, which is a path inside the output folder.
  private mutating func enterSubfolders(of item: String, makingThem makesFolders: Bool) throws(Diagnostic) {
    guard item.utf8.contains(UInt8(ascii: "/")) else { return }
    let subfolder = FilePath.folder(of: item)
    guard !enteredSubfolders.contains(subfolder) else { return }
    try enterSubfolders(of: subfolder, makingThem: makesFolders)

    let fullPath = FilePath.joined(path, subfolder)
    guard !Files.isLink(fullPath) else {
      throw .error(
        "\(fullPath.quoted) is a link, which may lead anywhere", hint: "give -o the folder that the link leads to")
    }
    if makesFolders { try Files.makeFolder(fullPath) }
    enteredSubfolders.insert(subfolder)
  }
}
