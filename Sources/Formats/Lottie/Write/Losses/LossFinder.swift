import WhorlComposition
import WhorlKeying
import WhorlSignal
import WhorlSupport

/// Tries every `LossRule` on every node, and reports each loss once for each id.
struct LossFinder {
  /// What a node and its ancestors do to its content.
  struct Context {
    /// The nearest id.
    var id: String?
    /// The product of the scales at the poster.
    var scale: Double = 1
    var isScaledUnevenly: Bool = false
    /// Whether the content's axes are ever other than the screen's.
    var isTurned: Bool = false
    /// The clips that a blend mode would have to pass.
    var clips: [KeyedClip] = []

    fileprivate mutating func enter(_ node: KeyedNode) {
      id = node.id ?? id
      if let factors = node.placement.scale {
        scale *= max(abs(factors.still[0]), abs(factors.still[1]))
        isScaledUnevenly = isScaledUnevenly || !factors.staysEven
      }
      if let rotation = node.placement.rotation, !rotation.staysUpright { isTurned = true }
      // In a group that is one picture, shapes blend only with each other.
      if node.opacity != nil || node.effect?.isolates == true {
        clips = []
      } else if case .clip(let clip) = node.effect {
        clips.append(clip)
      }
    }
  }

  private let paths: [RoundedPath]
  private var found: LossList = .init()

  static func losses(in file: KeyedComposition) -> [Loss] {
    var finder = LossFinder(paths: file.paths)
    if case .count(let count) = file.metadata.loop {
      finder.found.add(
        Loss(.loopCount, message: "Lottie has no loop count, so the file holds one of the \(count) loops"))
    }
    for node in file.nodes { finder.visit(node, in: Context()) }
    return finder.found.losses
  }

  private mutating func visit(_ node: KeyedNode, in outer: Context) {
    var context = outer
    context.enter(node)
    report(LossRule.nodeRules, about: node, in: context)
    if let mode = node.groupBlend ?? node.shape?.blend, mode != .normal {
      report(LossRule.blendRules, about: mode, in: context)
    }

    switch node.content {
    case .shape(let shape):
      let subject = ShapeInContext(shape: shape, context: context, paths: paths)
      report(LossRule.shapeRules, about: subject, in: context)
    case .group(let children):
      for child in children { visit(child, in: context) }
    case .image:
      report(LossRule.imageRules, about: context, in: context)
    }
    if let mask = node.mask { visit(mask, in: context) }
  }

  private mutating func report<Subject>(_ rules: [LossRule<Subject>], about subject: Subject, in context: Context) {
    for index in rules.indices where rules[index].applies(subject) {
      let name = context.id?.quoted ?? "a node without an id"
      found.add(Loss(rules[index].kind, layerID: context.id, message: "\(name) \(rules[index].message)"))
    }
  }
}

extension Track {
  /// Nobody sees that a stroke has one width all round, if its scales differ by less than one part in this many.
  private static let evenParts: Double = 100
  private static let halfTurn: Double = 180

  /// Whether a rotation is always none, or always a half turn.
  fileprivate var staysUpright: Bool { !isAnimated && still[0].remainder(dividingBy: Track.halfTurn) == 0 }

  /// Whether a scale is always the same both ways. A flip is even at both ends, but flat between them.
  fileprivate var staysEven: Bool {
    let isEvenAtKeys = allValues { value in
      let across = abs(value[value.startIndex])
      let down = abs(value[value.startIndex + 1])
      return abs(across - down) <= max(across, down) / Track.evenParts
    }
    guard isEvenAtKeys, let keys else { return isEvenAtKeys }

    return keys.indices.dropLast().allSatisfy { index in
      let jumps = keys[index].departure == .hold || keys[index].time == keys[index + 1].time
      let flipsOneWay = (keys.value(ofKey: index) + keys.value(ofKey: index + 1)).reduce(1, *) < 0
      return jumps || !flipsOneWay
    }
  }
}
