/// How a view's motion goes on in the long run.
enum MotionPattern: Equatable {
  /// Nothing moves from this time on.
  case rests(from: Double)
  case repeats(from: Double, period: Double)
  /// The motion neither ends nor repeats, as far as could be seen.
  case wanders
}
