import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// What the animators have done to one letter.
struct LetterLook {
  var anchor: Vector = .zero
  var scale: Vector = .one
  /// Rotations and skews, outermost first.
  var turns: [Placement] = []
  var shift: Vector = .zero
  /// What is added before the letter, which also moves the rest of its line.
  var tracking: Signal = 0
  var opacity: Signal = 1
  var fill: RGB?
  var stroke: RGB?
  var lineWidth: Signal = 0
}

/// Changes the letters that its selector covers.
struct TextAnimator {
  private typealias Change = (inout LetterLook, _ weight: Signal) -> Void

  private let selector: RangeSelector
  private var changes: [Change] = []
  /// The tracking of a letter that the selector covers whole.
  let tracking: Signal

  init(_ json: JSONView, letters: [TextLayout.Letter], reader: PropertyReader) {
    selector = RangeSelector(json["s"] ?? json, letters: letters, reader: reader)
    tracking = reader.number(json["a"]?["t"])
    guard let values = json["a"] else { return }

    func add<Value>(
      _ key: StaticString, _ read: (JSONView) -> Value, change: @escaping (inout LetterLook, Value, Signal) -> Void
    ) {
      guard let value = values[key].map(read) else { return }
      changes.append { change(&$0, value, $1) }
    }
    func number(_ property: JSONView) -> Signal { reader.number(property) }
    func vector(_ property: JSONView) -> Vector { reader.vector(property) }
    func color(_ property: JSONView) -> RGB { reader.color(property) }

    let axis = reader.number(values["sa"])
    add("a", vector) { look, anchor, weight in look.anchor = look.anchor + anchor * Vector(both: weight) }
    add("p", vector) { look, shift, weight in look.shift = look.shift + shift * Vector(both: weight) }
    add("s", vector) { look, scale, weight in
      look.scale = look.scale * scale.mapSignals { Signal(1).mixed(with: $0.percent, by: weight) }
    }
    add("sk", number) { look, skew, weight in
      look.turns = Placement.skew(by: skew * weight, axis: axis * weight) + look.turns
    }
    add("r", number) { look, angle, weight in look.turns.insert(Placement(rotation: angle * weight), at: 0) }
    add("ry", number) { look, angle, weight in
      look.turns.insert(Placement(scale: Vector((angle * weight).cosine, 1)), at: 0)
    }
    add("rx", number) { look, angle, weight in
      look.turns.insert(Placement(scale: Vector(1, (angle * weight).cosine)), at: 0)
    }
    add("t", number) { look, tracking, weight in look.tracking = look.tracking + tracking * weight }
    // lottie-web applies the weight to the animator's own opacity too.
    add("o", number) { look, opacity, weight in
      look.opacity = look.opacity.blended(with: opacity.percent * weight, by: weight)
    }
    add("sw", number) { look, width, weight in look.lineWidth = look.lineWidth + width * weight }
    add("fc", color) { look, color, weight in look.fill = look.fill?.mixed(with: color, by: weight) }
    add("sc", color) { look, color, weight in look.stroke = (look.stroke ?? RGB(.black)).mixed(with: color, by: weight)
    }

    if values.has("fh") || values.has("fs") || values.has("fb") {
      reader.log.warn(json, "a text animator's hue, saturation and brightness are left out", hint: "animate the colour")
    }
  }

  /// Returns how many pieces of motion that took.
  func apply(to look: inout LetterLook, ofLetter index: Int) -> Int {
    let weight = selector.weight(ofLetter: index)
    guard weight.constant != 0 else { return 1 }
    for change in changes { change(&look, weight) }
    return 1 + weight.pieceCount * changes.count
  }
}
