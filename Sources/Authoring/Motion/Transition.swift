import WhorlSupport

extension MotionCache {
  package static var pieceLimit: Int { WorkLimiter.pieceLimit }

  package func spend(pieces count: Int) throws(Diagnostic) { try limiter.charge(pieces: count) }
}
