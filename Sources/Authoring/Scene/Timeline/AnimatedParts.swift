import WhorlMotion
import WhorlSupport

/// A part of artwork that some step changes.
struct AnimatedPart {
  /// The element's id in its file.
  let id: String
  /// The node that stands for the part. See `PartDirectory.node(for:)`.
  let node: AnimatedNode
}

/// What the timeline does to the parts of one `svg` node's artwork.
struct AnimatedParts {
  let owner: NodeIndex
  let directory: PartDirectory
  /// The parts that some step changes.
  let nodesByID: [String: AnimatedNode]
  /// The scene's duration, until which endless animations run.
  let duration: Double
  let cache: MotionCache

  /// Whether this id means an element of this drawing. Where several drawings have one id, it means the first's.
  func isPart(_ id: String, of drawing: Drawing) -> Bool {
    directory.drawing(with: Part(owner: owner, id: id)) === drawing
  }

  /// Nil if no step changes the part.
  func animatedPart(withID id: String) -> AnimatedPart? {
    nodesByID[id].map { AnimatedPart(id: id, node: $0) }
  }

  /// The names that mean the part and nothing else, the shortest first.
  func names(ofPart id: String) -> [String] {
    directory.names(of: Part(owner: owner, id: id))
  }

  /// Plays the changes of several motions of one property, such as those of a shape and of the groups around it, from
  /// the shape's own first value.
  func merge(_ motions: [PropertyMotion], from initialValue: Value) throws(Diagnostic) -> PropertyMotion {
    try PropertyPlayer(merging: motions, from: initialValue, until: duration, cache: cache).motion
  }
}
