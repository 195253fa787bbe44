import WhorlGeometry

/// Path data as a key of an animation. Browsers blend the numbers of its commands, and not the points of its curves.
struct WrittenOutline: Hashable {
  /// A change of arcs is followed in this many straight steps, if one step strays from it.
  static let arcSteps: Int = 16

  let path: Path
  /// The commands' letters in lower case. Only outlines with the same letters can be blended.
  let letters: [Unicode.Scalar]
  /// For each command, its numbers with all points made absolute. The list is kept only if there is an arc.
  private let arguments: [[Double]]

  /// Fails for data that has a fault. Empty data is an empty outline.
  init?(data: XMLText) {
    guard let path = try? Path(data: data.string) else { return nil }
    self.path = path

    var reader = PathCommandReader(NumberScanner(data), for: .drawing)
    var pen = PathPen()
    var letters: [Unicode.Scalar] = []
    var arguments: [[Double]] = []
    while let command = try? reader.next(), let letter = reader.letter {
      letters.append(letter)
      arguments.append(pen.follow(command, isRelative: reader.isRelative))
    }
    self.letters = letters
    self.arguments = letters.contains("a") ? arguments : []
  }

  /// Whether the points of its curves do not move in step with its numbers.
  var hasArcs: Bool { !arguments.isEmpty }

  /// About how many points a morph needs for the way to this outline.
  var pointCountInMorph: Int { path.pointCount * (hasArcs ? Self.arcSteps : 1) }

  /// For outlines with arcs and the same letters: this one where `amount` is 0, and `other` where it is 1.
  func mixed(with other: WrittenOutline, by amount: Double) -> Path {
    // An arc's fourth and fifth numbers are flags, which change half way.
    let flagIndices = 3...4
    let commands = zip(letters, zip(arguments, other.arguments)).map { letter, lists in
      let numbers = zip(lists.0, lists.1).enumerated().map { index, pair in
        let number = pair.0 + (pair.1 - pair.0) * amount
        guard letter == "a" && flagIndices.contains(index) else { return String(number) }
        return (amount < 0.5 ? pair.0 : pair.1) == 0 ? "0" : "1"
      }
      return String(letter).uppercased() + numbers.joined(separator: " ")
    }
    return (try? Path(data: commands.joined())) ?? path
  }
}
