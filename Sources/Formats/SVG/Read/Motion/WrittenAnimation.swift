import WhorlGeometry

/// An animation of one property, in SMIL or in CSS, whose values are still text.
struct WrittenAnimation {
  struct Key {
    /// The part of an iteration that lies before the key.
    var time: Double
    /// The key's value is the sum of these. Nil stands for the value that the property would have otherwise.
    var values: [XMLText]?
    /// The way to the next key.
    var timing: TimingFunction
  }

  /// The animation element, or the element that has the CSS animation.
  let tag: XMLTag
  let property: XMLText
  let playback: Playback
  /// There are at least two, from the time 0 to the time 1.
  var keys: [Key]
  var isCSS: Bool = false
  /// Whether the keys are to be spread out so that the value changes at an even speed.
  var isPaced: Bool = false
  /// Whether the values are added to what the property would be otherwise.
  var isAdditive: Bool = false
  /// Whether each iteration starts from where the one before it ended.
  var accumulates: Bool = false
  /// Whether `keyTimes` does not fit the values and is ignored, where some browsers would drop the animation.
  var hasUnfitTimes: Bool = false
  /// The path of an `animateMotion`. The keys' values are fractions of its length.
  var route: Path?

  /// Whether the value never lies between two keys.
  var onlyJumps: Bool {
    zip(keys, keys.dropFirst()).allSatisfy { $0.values == $1.values || $0.timing.parts.allSatisfy(\.staysAtKey) }
  }

  var course: Course {
    let course = playback.course
    return accumulates && course.period != nil && playback.cycle == nil ? .wanders(from: course.start) : course
  }
}

extension TimingFunction.Part {
  fileprivate var staysAtKey: Bool { from == to && (from == 0 || from == 1) }
}
