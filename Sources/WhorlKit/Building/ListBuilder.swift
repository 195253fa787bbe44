/// Collects nodes or steps, with `if`, `switch` and `for`. Only the compiler calls its methods.
@resultBuilder public enum ListBuilder<Element> {
  /// Takes one node.
  public static func buildExpression(_ node: some Node) -> [AnyNode] where Element == AnyNode { [AnyNode(node)] }
  /// Takes one step.
  public static func buildExpression(_ step: Step) -> [Step] where Element == Step { [step] }
  /// Joins the statements of a block.
  public static func buildBlock(_ parts: [Element]...) -> [Element] { buildArray(parts) }
  /// Joins the rounds of a `for`.
  public static func buildArray(_ parts: [[Element]]) -> [Element] { Array(parts.joined()) }
  /// Takes an `if` without an `else`.
  public static func buildOptional(_ part: [Element]?) -> [Element] { part ?? [] }
  /// Takes the first branch of an `if` or a `switch`.
  public static func buildEither(first part: [Element]) -> [Element] { part }
  /// Takes the second branch of an `if` or a `switch`.
  public static func buildEither(second part: [Element]) -> [Element] { part }
}
