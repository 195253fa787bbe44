/// A place in a text file. Both numbers count from 1, and columns count Unicode scalars.
package struct SourceLocation: Hashable, Sendable {
  // Every JSON value holds a location, so the numbers are stored small. No file that Whorl reads comes near 2 GB.
  private let storedLine: Int32
  private let storedColumn: Int32

  package init(line: Int, column: Int = 1) {
    storedLine = Int32(truncatingIfNeeded: line)
    storedColumn = Int32(truncatingIfNeeded: column)
  }

  package var line: Int { Int(storedLine) }
  package var column: Int { Int(storedColumn) }

  /// The location `columns` further along the same line.
  package func advanced(by columns: Int) -> SourceLocation {
    SourceLocation(line: line, column: column + columns)
  }
}

extension SourceLocation: Comparable {
  /// Locations are ordered as a file is read.
  package static func < (left: SourceLocation, right: SourceLocation) -> Bool {
    (left.line, left.column) < (right.line, right.column)
  }
}
