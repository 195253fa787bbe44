import Foundation
import WhorlGeometry

/// Numbers from the C library's 48-bit generator, which gives the same ones everywhere.
struct Dice {
  private var state: [UInt16]

  init(seed: Int) { state = [0x330E, UInt16(seed), UInt16(seed) &* 40503] }

  mutating func number(_ low: Double, _ high: Double) -> Double { low + (high - low) * erand48(&state) }
  mutating func below(_ limit: Int) -> Int { nrand48(&state) % limit }
  mutating func point() -> Point { Point(number(-50, 50), number(-50, 50)) }

  /// The text with a few bytes replaced, inserted or removed.
  mutating func mutate(_ text: String, alphabet: String) -> String {
    var bytes = Array(text.utf8)
    let letters = Array(alphabet.utf8)
    for _ in 0...below(3) where !bytes.isEmpty {
      let index = below(bytes.count)
      bytes.replaceSubrange(index..<index + below(2), with: (0..<below(3)).map { _ in letters[below(letters.count)] })
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}

func near(_ a: Point, _ b: Point, within tolerance: Double = 1e-9) -> Bool { (a - b).length <= tolerance }

func near(_ rect: Rect, _ edges: [Double], within tolerance: Double = 1e-9) -> Bool {
  near(rect.min, Point(edges[0], edges[1]), within: tolerance)
    && near(rect.max, Point(edges[2], edges[3]), within: tolerance)
}

extension Contour {
  func samples(each count: Int) -> [Point] {
    [start] + segments.flatMap { curve in (1...count).map { curve.point(at: Double($0) / Double(count)) } }
  }
}
