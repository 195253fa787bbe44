import Foundation
import WhorlSupport

/// What a chart needs of a table that has labels in its first column, and numbers in the others.
struct ChartSeries {
  /// The most decimals that a counter shows.
  private static let mostDecimals: Int = 6
  /// Numbers such as a third are rounded to this many decimals, unless some are too small for that.
  private static let usualDecimals: Int = 2
  /// A summary is read aloud, so it stops after this many rows.
  private static let summarisedRows: Int = 12

  private let labels: [JSON]
  private let names: [String]
  /// For each column, its numbers as they are written: 12% is 12.
  private let values: [[Double]]
  private let unit: String

  init(_ table: DataTable) throws(Diagnostic) {
    guard table.columns.count > 1 else {
      throw .error(
        "the table has no column of numbers", at: table.columns.first?.place,
        hint: "put labels in the first column, and numbers in the others")
    }
    let isInPercent = table.rows.contains { $0.cells.dropFirst().contains { $0?.isPercentage == true } }

    labels = table.rows.map { $0.cells[0] ?? JSON(.string("")) }
    names = table.columns.dropFirst().map(\.name)
    unit = isInPercent ? "%" : ""
    values = try table.columns.indices.dropFirst().map { column throws(Diagnostic) in
      try table.rows.indices.map { row throws(Diagnostic) in
        let number = try table.number(row, column)
        guard isInPercent && number != 0, let cell = table.rows[row].cells[column] else { return number }
        guard cell.isPercentage else {
          throw .error(
            "\(number.plain) is no percentage, but other cells are", at: cell.place,
            hint: "a chart has one axis, so write all its numbers with % or all without")
        }
        return (number * 100).rounded(decimals: Double.maximumDecimals)
      }
    }
  }

  var json: JSON {
    let words = labels.compactMap(\.plainText).flatMap { $0.split(separator: " ") }
    return .object(of: [
      "labels": .array(labels),
      "longestWord": .number(Double(words.map(\.count).max() ?? 0)),
      "names": .array(names.map { JSON(.string($0)) }),
      "values": .array(values.map { numbers in JSON(.array(numbers.map { JSON(.number($0)) })) }),
      "decimals": .number(Double(decimals)),
      "unit": .string(unit),
      "summary": .string(summary),
    ])
  }

  /// As many as the numbers have, or else enough for two digits of the smallest.
  private var decimals: Int {
    let numbers = values.joined()
    let smallest = numbers.map(\.magnitude).filter { $0 > 0 }.min() ?? 1
    let forTwoDigits = 1 - Int(log10(smallest).rounded(.down))
    let most = min(max(forTwoDigits, Self.usualDecimals), Self.mostDecimals)
    return (0..<most).first { count in numbers.allSatisfy { $0.rounded(decimals: count) == $0 } } ?? most
  }

  /// Such as `Linux: W1 312, W2 280. macOS: W1 420, W2 395.`
  private var summary: String {
    let decimals = decimals
    let ending = labels.count > Self.summarisedRows ? " and \(labels.count - Self.summarisedRows) more." : "."
    let sentences = zip(names, values).map { name, numbers in
      let rows = zip(labels.prefix(Self.summarisedRows), numbers).map {
        "\($0.plainText ?? "") \($1.rounded(decimals: decimals).plain)\(unit)"
      }
      return "\(name): \(rows.joined(separator: ", "))\(ending)"
    }
    return sentences.joined(separator: " ")
  }
}

extension JSON {
  fileprivate var isPercentage: Bool { string?.contains("%") == true }
}
