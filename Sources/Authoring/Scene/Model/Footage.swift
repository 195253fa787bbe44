import WhorlComposition

/// The finished motion in a file that an `animation` node plays. Nodes that name one file share one of these.
package final class Footage: Sendable {
  package let composition: Composition

  package init(_ composition: Composition) {
    self.composition = composition
  }
}
