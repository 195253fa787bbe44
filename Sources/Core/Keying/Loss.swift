import WhorlSupport

/// Something in a composition that a format cannot hold, or that some player draws differently.
///
/// Writers return losses with their bytes. Each becomes a warning, which `--strict` makes an error.
package struct Loss: Hashable, Sendable {
  /// One way in which a picture can be lost. Each format lists its kinds, and docs/formats.md's table is made of them.
  package struct Kind: Hashable, Sendable {
    /// What the picture has, as the manual names it.
    package let feature: String
    package let outcome: Outcome
    /// Empty if the format itself cannot hold the feature, so that every player is affected.
    package let players: [Player]
    /// What the user can do about it.
    package let hint: String

    package init(_ feature: String, _ outcome: Outcome, in players: [Player] = [], hint: String) {
      self.feature = feature
      self.outcome = outcome
      self.players = players
      self.hint = hint
    }
  }

  package enum Outcome: String, Sendable {
    case dropped
    case approximated
  }

  package let kind: Kind
  /// The id of the nearest layer that has one. Nil if none has, or if the loss is the whole file's.
  package let layerID: String?
  /// What happens, in the form of a diagnostic's message.
  package let message: String

  package init(_ kind: Kind, layerID: String? = nil, message: String) {
    self.kind = kind
    self.layerID = layerID
    self.message = message
  }

  package var warning: Diagnostic { .warning(message, hint: kind.hint) }
}

/// A program that plays some format. Each format declares its own players.
package struct Player: Hashable, Sendable {
  package let name: String

  package init(_ name: String) {
    self.name = name
  }
}

/// Losses in the order in which they were found, each once.
package struct LossList: Sendable {
  package private(set) var losses: [Loss] = []
  private var known: Set<Loss> = []

  package init() {}

  package mutating func add(_ loss: Loss) {
    if known.insert(loss).inserted { losses.append(loss) }
  }
}

/// What a writer returns.
package struct WrittenFile: Sendable {
  package var bytes: [UInt8]
  package var losses: [Loss]

  package init(bytes: [UInt8], losses: [Loss] = []) {
    self.bytes = bytes
    self.losses = losses
  }
}
