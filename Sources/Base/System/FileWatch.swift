import Foundation

/// Notices when one of some files is saved, made or removed.
package struct FileWatch {
  /// Few enough that a save seems to be noticed at once.
  private static let secondsBetweenPolls: Double = 0.1

  private var paths: [String] = []
  /// What was at each path when it was added, or after the last change.
  private var stamps: [Files.Stamp?] = []

  package init(_ paths: [String]) {
    add(paths)
  }

  package mutating func add(_ others: [String]) {
    for path in others where !paths.contains(path) {
      paths.append(path)
      stamps.append(Files.stamp(of: path))
    }
  }

  /// An editor's save may leave a file missing or half written for a moment, so this also waits until the files rest.
  package mutating func waitForChange() {
    while !pollFindsChange() {}
    while pollFindsChange() {}
  }

  private mutating func pollFindsChange() -> Bool {
    Thread.sleep(forTimeInterval: Self.secondsBetweenPolls)
    let before = stamps
    stamps = paths.map(Files.stamp)
    return stamps != before
  }
}
