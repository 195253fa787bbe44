import WhorlGeometry

/// What an import that keeps a file's animations knows about them. An import of a still drawing has none.
final class FileMotion {
  /// One property of one element.
  struct Target: Hashable {
    let tag: XMLTag
    let property: XMLText
  }

  let ledger: MotionLedger = .init()
  /// SMIL's animations in document order, by the element that they change.
  var smil: [XMLTag: [WrittenAnimation]] = [:]
  /// The size that percentages in inherited properties refer to.
  var viewport: Point = .zero
  /// The animated properties of the elements that have been styled, each with an element for a warning to point at.
  var met: [Target: XMLTag] = [:]
  /// Those of them that have become motion, or that need not.
  var used: Set<Target> = []
}

/// The animations that concern one element.
struct ElementMotion {
  let tag: XMLTag
  /// The element's own: SMIL's in document order, and then CSS's in the order of their list.
  let animations: [WrittenAnimation]

  func animates(_ property: XMLText) -> Bool { animations.contains { $0.property == property } }
}
