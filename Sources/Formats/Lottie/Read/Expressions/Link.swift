import WhorlSignal
import WhorlSupport

/// A place in the property's own composition that an expression has named so far.
struct Link {
  /// The members that expressions name, by the keys that they have in a file. The first key that is there counts.
  fileprivate static let keys: [String: [StaticString]] = [
    "transform": ["ks", "tr"], "position": ["p"], "anchorPoint": ["a"], "scale": ["s"], "rotation": ["r", "rz"],
    "zRotation": ["rz"], "opacity": ["o"], "skew": ["sk"], "skewAxis": ["sa"], "timeRemap": ["tm"],
    "size": ["s"], "roundness": ["r"], "radius": ["r"], "color": ["c"], "strokeWidth": ["w"],
    "start": ["s"], "end": ["e"], "offset": ["o"], "copies": ["c"], "points": ["pt"],
    "innerRadius": ["ir"], "outerRadius": ["or"], "startPoint": ["s"], "endPoint": ["e"],
    "path": ["ks"], "ADBE Vector Shape": ["ks"], "maskPath": ["pt"],
    "effect": ["ef"], "Effects": ["ef"], "ADBE Effect Parade": ["ef"], "mask": ["masksProperties"], "layer": ["layers"],
    "content": ["shapes", "it"], "Contents": ["shapes", "it"],
    "ADBE Root Vectors Group": ["shapes"], "ADBE Vectors Group": ["it"],
  ]

  fileprivate(set) var json: JSONView
  /// The layer that the place is in.
  fileprivate(set) var layer: JSONView
  private let siblings: LayerList

  init(_ json: JSONView, in reader: PropertyReader) {
    self.json = json
    layer = reader.layer
    siblings = reader.siblings
  }

  /// An effect's control stands for its value.
  var property: JSONView? { json.has("k") || json.isSet("s") ? json : json["v"] }

  /// The layer, item, effect or member with a name, or the one with a number, which counts from 1.
  func child(_ selector: ExpressionReader.Meaning) -> Link? {
    let list = json["ef"] ?? json["it"] ?? json
    switch selector {
    case .text(let name):
      if json == siblings.owner["layers"] { return siblings.byName[name].map(toLayer) }
      let item = list.items.first { $0["nm"]?.string == name || $0["mn"]?.string == name }
      return item.map(to) ?? member(name) ?? member(Self.memberName(for: name))

    case .numbers(let numbers):
      guard let number = numbers[0].constant.flatMap(Int.init(exactly:)), number > 0 else { return nil }
      if json == siblings.owner["layers"] { return siblings.layer(withIndex: number).map(toLayer) }
      return list.items.dropFirst(number - 1).first.map(to)

    case .link:
      return nil
    }
  }

  /// "Skew Axis" is `skewAxis`.
  private static func memberName(for label: String) -> String {
    label.prefix(1).lowercased() + label.dropFirst().filter { $0 != " " }
  }

  fileprivate func member(_ name: String) -> Link? {
    if name == "parent" { return siblings.parent(of: json).map(toLayer) }
    if name == "transform", let transform = json["it"]?.items.last { return to(transform) }
    if name == "xPosition" || name == "yPosition" { return json["p"]?[name == "xPosition" ? "x" : "y"].map(to) }

    // A layer offers the members of its transform as its own.
    let owners = json == layer ? [json, json["ks"]] : [json]
    return owners.lazy.compactMap { owner in Self.keys[name]?.lazy.compactMap { owner?[$0] }.first }.first.map(to)
  }

  private func to(_ json: JSONView) -> Link {
    var link = self
    link.json = json
    return link
  }

  private func toLayer(_ layer: JSONView) -> Link {
    var link = to(layer)
    link.layer = layer
    return link
  }
}

extension ExpressionReader {
  func member(_ name: String, of link: Link) -> Meaning? {
    let frameDuration = 1 / reader.file.frameRate
    let number: Double? =
      switch name {
      case "frameDuration": frameDuration
      case "width": (link.json["w"] ?? link.json["sw"])?.looseNumber
      case "height": (link.json["h"] ?? link.json["sh"])?.looseNumber
      case "index": link.json["ind"]?.looseNumber
      case "inPoint": link.json["ip"]?.looseNumber.map { $0 * frameDuration }
      case "outPoint": link.json["op"]?.looseNumber.map { $0 * frameDuration }
      default: nil
      }
    return number.map { .numbers([Signal($0)]) } ?? link.member(name).map(Meaning.link)
  }
}
