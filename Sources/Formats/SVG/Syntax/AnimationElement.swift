/// The attributes of one of SMIL's animation elements that must agree with each other.
struct AnimationElement {
  let tag: XMLTag
  /// The attribute `attributeName`.
  private(set) var target: XMLAttribute?
  private(set) var type: XMLAttribute?
  private(set) var calcMode: XMLAttribute?
  private(set) var values: XMLAttribute?
  private(set) var from: XMLAttribute?
  private(set) var to: XMLAttribute?
  private(set) var by: XMLAttribute?
  private(set) var keyTimes: XMLAttribute?
  private(set) var keySplines: XMLAttribute?
  private(set) var keyPoints: XMLAttribute?
  private(set) var path: XMLAttribute?
  private(set) var hasDuration: Bool = false
  /// Whether the values are added to the attribute's own.
  private(set) var isAdditive: Bool = false

  init(_ tag: XMLTag) {
    self.tag = tag
    for attribute in tag.attributes {
      switch attribute.qualifiedName {
      case "attributeName": target = attribute
      case "type": type = attribute
      case "calcMode": calcMode = attribute
      case "values": values = attribute
      case "from": from = attribute
      case "to": to = attribute
      case "by": by = attribute
      case "keyTimes": keyTimes = attribute
      case "keySplines": keySplines = attribute
      case "keyPoints": keyPoints = attribute
      case "path": path = attribute
      case "dur": hasDuration = true
      case "additive": isAdditive = attribute.trimmedValue == "sum"
      default: break
      }
    }
  }

  var isMotion: Bool { tag.name == "animateMotion" }
  var isTransform: Bool { tag.name == "animateTransform" }
  var followsPath: Bool { isMotion && (path != nil || tag.children.contains { $0.name == "mpath" }) }

  /// Whether the animation jumps from value to value.
  var isDiscrete: Bool { calcMode.map { $0.trimmedValue == "discrete" } ?? false }
  /// Whether the animation eases by its `keySplines`.
  var isSpline: Bool { calcMode.map { $0.trimmedValue == "spline" } ?? false }
  /// Whether the animation moves at a constant speed, as a motion does unless it says otherwise.
  var isPaced: Bool { calcMode.map { $0.trimmedValue == "paced" } ?? isMotion }

  func changes(_ name: StaticString) -> Bool { target.map { $0.trimmedValue == name } ?? false }
}
