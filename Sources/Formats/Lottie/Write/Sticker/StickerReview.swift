import WhorlKeying
import WhorlSupport

/// Holds a scene to Telegram's rules. It speaks of the scene's nodes, where the validator speaks of a file's JSON.
struct StickerReview {
  /// A rule that the scene breaks, and how to keep it.
  private struct Breach {
    let fault: String
    let remedy: String
  }

  /// What a sticker cannot have.
  private enum Feature: String, CaseIterable {
    case image = "an image"
    case blur = "a blur"
    case shadow = "a shadow"

    var remedy: String {
      switch self {
      case .image: "draw the image with shapes, or import it as SVG"
      case .blur: "remove the blur, or fade the edge with a radial gradient"
      case .shadow: "remove the shadow, or draw it as a translucent shape"
      }
    }
  }

  static let lossKinds: [Loss.Kind] = [.stickerMask, .stickerGradientStroke, .stickerJump]
  /// A message names this many of the nodes that break one rule, and counts the rest.
  private static let mostNamedNodes: Int = 3

  private let file: KeyedComposition
  private let byteCount: Int
  /// The names of the nodes that have each feature, in paint order.
  private var owners: [Feature: [String]] = [:]
  private var found: LossList = .init()

  init(of file: KeyedComposition, byteCount: Int) {
    self.file = file
    self.byteCount = byteCount
    for node in file.nodes { visit(node, nearestID: nil) }
  }

  var losses: [Loss] { found.losses }

  /// One error for all the broken rules. If there are several, a number pairs each with its remedy.
  var refusal: Diagnostic? {
    let breaches = [lengthBreach, sizeBreach].compactMap(\.self) + Feature.allCases.compactMap(breach(by:))
    guard let first = breaches.first else { return nil }
    if breaches.count == 1 {
      return .error("the scene breaks one of Telegram's rules for stickers: \(first.fault)", hint: first.remedy)
    }

    return .error(
      "the scene breaks \(breaches.count) of Telegram's rules for stickers: \(Self.numbered(breaches.map(\.fault)))",
      hint: Self.numbered(breaches.map(\.remedy)))
  }

  mutating func reportJumpAtSeam() {
    let message = "Telegram repeats a sticker, and this scene ends differently from how it starts, so it jumps"
    found.add(Loss(.stickerJump, message: message))
  }

  // MARK: The whole file

  private var lengthBreach: Breach? {
    let seconds = FrameClock(file.metadata).endFrame / FrameClock.framesPerSecond
    guard seconds > Sticker.longestDuration else { return nil }

    let limit = Sticker.longestDuration.plain
    return Breach(
      fault: "it lasts \(file.metadata.duration.plain) s, and the limit is \(limit) s",
      remedy: "make it faster, or cut it off with --duration \(limit)")
  }

  private var sizeBreach: Breach? {
    guard byteCount > Sticker.sizeLimit else { return nil }
    return Breach(
      fault: "it packs into \(byteCount) bytes, and the limit is \(Sticker.sizeLimit)",
      remedy: "raise --tolerance, or draw less")
  }

  // MARK: Nodes

  private mutating func visit(_ node: KeyedNode, nearestID: String?) {
    let id = node.id ?? nearestID
    let name = id?.quoted ?? "a node without an id"

    switch node.effect {
    case .blur:
      owners[.blur, default: []].append(name)
    case .shadow:
      owners[.shadow, default: []].append(name)
    case .clip, .mask:
      found.add(Loss(.stickerMask, layerID: id, message: "\(name) is masked or clipped, which Telegram may refuse"))
    case nil, .blend:
      break
    }

    if case .image = node.content { owners[.image, default: []].append(name) }
    if node.shape?.blur != nil { owners[.blur, default: []].append(name) }
    if node.shape?.stroke?.paint.gradient != nil {
      let message = "\(name) has a gradient on its stroke, which Telegram may refuse"
      found.add(Loss(.stickerGradientStroke, layerID: id, message: message))
    }

    for child in node.children { visit(child, nearestID: id) }
    if let mask = node.mask { visit(mask, nearestID: id) }
  }

  private func breach(by feature: Feature) -> Breach? {
    guard let owners = owners[feature] else { return nil }

    var seen: Set<String> = []
    let names = owners.filter { seen.insert($0).inserted }
    let listed = names.prefix(Self.mostNamedNodes).joined(separator: ", ")
    let rest = names.count > Self.mostNamedNodes ? " and \(names.count - Self.mostNamedNodes) more" : ""
    return Breach(fault: "it has \(feature.rawValue), in \(listed)\(rest)", remedy: feature.remedy)
  }

  private static func numbered(_ texts: [String]) -> String {
    texts.enumerated().map { "(\($0.offset + 1)) \($0.element)" }.joined(separator: "; ")
  }
}

extension Player {
  fileprivate static let telegram: Player = .init("Telegram")
}

extension Loss.Kind {
  fileprivate static let stickerMask: Loss.Kind = .init(
    "A mask or a clip, which Telegram's rules leave out", .dropped, in: [.telegram],
    hint: "draw only the part that shows, or try the sticker in Telegram")
  fileprivate static let stickerGradientStroke: Loss.Kind = .init(
    "A gradient on a stroke, which Telegram's rules leave out", .dropped, in: [.telegram],
    hint: "give the stroke one colour, or try the sticker in Telegram")
  fileprivate static let stickerJump: Loss.Kind = .init(
    "Stopping on a last picture that differs from the first", .dropped, in: [.telegram],
    hint: "end it as it starts, or accept the jump with --loop forever; --pause rests on the last picture")
}
