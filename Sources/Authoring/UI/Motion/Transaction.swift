public struct Transaction {
  public var animation: Animation?
  /// Whether `animation` modifiers leave this transaction alone.
  public var disablesAnimations: Bool = false
  public var isContinuous: Bool = false
  var completion: Completion?

  public init(animation: Animation? = nil) {
    self.animation = animation
  }
}

public enum AnimationCompletionCriteria: Sendable { case logicallyComplete, removed }

/// How long the animations take that one transaction has started.
final class Completion {
  private let criteria: AnimationCompletionCriteria
  private(set) var duration: Double = 0

  init(_ criteria: AnimationCompletionCriteria) {
    self.criteria = criteria
  }

  func wait(for animation: AnimationTable.Entry) {
    let logical = criteria == .logicallyComplete ? animation.engine.logicalDuration : nil
    duration = max(duration, animation.engine.isEndless ? .infinity : min(logical ?? .infinity, animation.duration))
  }
}

/// What was changed before gets a pass of its own, and so does what `body` changes. So a value that is set and then
/// animated in one action sets off from the first of the two.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
  let stage = Stage.current
  stage.update()

  let outer = stage.transaction
  stage.transaction = transaction
  defer {
    stage.update()
    stage.transaction = outer
  }
  return try body()
}

public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
  try withTransaction(Transaction(animation: animation), body)
}

public func withAnimation<Result>(
  _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
  _ body: () throws -> Result, completion action: @escaping () -> Void
) rethrows -> Result {
  let completion = Completion(completionCriteria)
  var transaction = Transaction(animation: animation)
  transaction.completion = completion

  let stage = Stage.current
  stage.afterPass { stage.clock.schedule(at: stage.now + completion.duration, action) }
  return try withTransaction(transaction, body)
}

extension View {
  public func transaction(_ change: @escaping (inout Transaction) -> Void) -> some View {
    changingSite { site in
      // A frame shows a moment of an animation, and starts no other.
      if !Stage.current.isFrame { change(&site.transaction) }
    }
  }

  public func transaction(value: some Equatable, _ change: @escaping (inout Transaction) -> Void) -> some View {
    changingSite { site in
      if site.notice(value) { change(&site.transaction) }
    }
  }

  public func animation(_ animation: Animation?, value: some Equatable) -> some View {
    transaction(value: value) { $0.adopt(animation) }
  }

  /// This older form animates every change, and the view's own transition too.
  public func animation(_ animation: Animation?) -> some View {
    transaction { $0.adopt(animation) }
      .changingTraits { traits in
        if let animation { traits.transition = traits.transition?.animation(animation) }
      }
  }

  /// Animates the modifiers that `body` applies, and leaves the content to the transaction from outside.
  public func animation(
    _ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> some View
  ) -> some View {
    let outer = Remembered(Transaction())
    let content = PlaceholderContentView<Self>(view: transaction { $0 = outer.value })
    return body(content).transaction { transaction in
      outer.value = transaction
      transaction.adopt(animation)
    }
  }
}

extension Transaction {
  mutating func adopt(_ animation: Animation?) {
    if !disablesAnimations { self.animation = animation }
  }
}
