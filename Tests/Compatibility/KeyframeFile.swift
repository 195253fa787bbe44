import Foundation
import WhorlKit

/// Any JSON value that keyframe files hold.
enum JSON: Decodable, Equatable {
  case flag(Bool)
  case number(Double)
  case text(String)
  case list([JSON])
  case object([String: JSON])

  init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    if let number = try? container.decode(Double.self) {
      self = .number(number)
    } else if let flag = try? container.decode(Bool.self) {
      self = .flag(flag)
    } else if let text = try? container.decode(String.self) {
      self = .text(text)
    } else if let list = try? container.decode([JSON].self) {
      self = .list(list)
    } else {
      self = .object(try container.decode([String: JSON].self))
    }
  }

  subscript(key: String) -> JSON? { members[key] }

  var members: [String: JSON] { if case .object(let members) = self { members } else { [:] } }
  var items: [JSON] { if case .list(let items) = self { items } else { [] } }
  var number: Double? { if case .number(let number) = self { number } else { nil } }
  var numbers: [Double] { items.compactMap(\.number) }

  /// This value and all that it holds, at any depth.
  var descendants: [JSON] { [self] + (items + members.values).flatMap(\.descendants) }
}

/// An exported keyframe file, asked only what does not depend on how its nodes are nested or its keys are placed.
struct KeyframeFile {
  let root: JSON

  init(_ export: Export) throws {
    root = try JSONDecoder().decode(JSON.self, from: Data(export.bytes))
  }

  /// The red, green, blue and alpha of every solid fill and stroke, at every key.
  var colors: [[Double]] {
    let paints = root.descendants.flatMap { [$0["fill"], $0["stroke"]] }.compactMap(\.self)
    let values = paints + paints.flatMap { $0["keys"]?.items ?? [] }.compactMap { $0["v"] }
    return values.map(\.numbers).filter { $0.count == 4 }
  }

  /// Every key in the file, and also `key=value` where the value is text.
  var styles: Set<String> {
    var styles: Set<String> = []
    for (key, value) in root.descendants.flatMap(\.members) {
      styles.insert(key)
      if case .text(let text) = value { styles.insert("\(key)=\(text)") }
    }
    return styles
  }
}
