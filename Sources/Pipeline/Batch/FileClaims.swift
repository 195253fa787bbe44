/// Gives each output file to the first row that would write it, and records the later rows that would too.
struct FileClaims {
  struct Clash: Sendable {
    /// The index of the row that has the file.
    let earlierRow: Int
    /// The file, as the later row spells it.
    let file: String
  }

  /// The first clash of each row that has one, by the row's index.
  private(set) var clashes: [Int: Clash] = [:]
  /// The row that has each file. Letter case is ignored, as many disks ignore it.
  private var owners: [String: Int]
  private let variants: [PipelineOptions.Variant]

  init(rowCount: Int, variants: [PipelineOptions.Variant]) {
    owners = Dictionary(minimumCapacity: rowCount)
    self.variants = variants
  }

  mutating func add(_ row: BatchRow, index: Int) {
    let foldedStem = row.stem.caseFolded
    for format in row.formats {
      for variant in variants {
        let file = foldedStem + variant.infix + format.ending
        guard let owner = owners[file] else {
          owners[file] = index
          continue
        }
        if clashes[index] == nil {
          clashes[index] = Clash(earlierRow: owner, file: row.stem + variant.infix + format.ending)
        }
      }
    }
  }
}
