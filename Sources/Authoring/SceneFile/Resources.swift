import Synchronization
import WhorlMotion
import WhorlScene
import WhorlSupport
import WhorlSystem
import WhorlText

/// The files, colours and animations that scenes name, each read and parsed once. Any thread may use it.
package final class Resources: Sendable {
  private struct Key: Hashable {
    let path: String
    let type: ObjectIdentifier
  }

  static let fontLimit: Int = 128 << 20

  private let loaded: Mutex<[Key: Result<any Sendable, Diagnostic>]> = Mutex([:])

  private let colors: Memo<SceneColor> = Memo()
  private let animations: Memo<Animation> = Memo()

  package init() {}

  func color(_ text: String) throws(Diagnostic) -> SceneColor { try colors.value(of: text, ColorText.color) }
  func animation(_ text: String) throws(Diagnostic) -> Animation {
    try animations.value(of: text, Animation.init(parsing:))
  }

  /// Every file asked for so far, whether or not it could be read.
  package var paths: [String] { loaded.withLock { Set($0.keys.map(\.path)).sorted() } }

  func font(at path: String) throws(Diagnostic) -> Typeface {
    try load(path, limit: Resources.fontLimit) { bytes throws(Diagnostic) in
      try Typeface(fontFile: bytes, name: FilePath.name(of: path))
    }
  }

  func load<Value: Sendable>(
    _ path: String, limit: Int, parse: ([UInt8]) throws(Diagnostic) -> Value
  ) throws(Diagnostic) -> Value {
    let key: Key = Key(path: path, type: ObjectIdentifier(Value.self))
    let result: Result<any Sendable, Diagnostic> = loaded.withLock { loaded in
      if let known: Result<any Sendable, Diagnostic> = loaded[key] { return known }
      let made: Result<any Sendable, Diagnostic> = Result { () throws(Diagnostic) in
        guard Files.kind(of: path) != .other else {
          throw Diagnostic.error("it is not an ordinary file", hint: "name a file").inFile(path)
        }
        return try parse(Files.read(path, limit: limit))
      }
      loaded[key] = made
      return made
    }
    guard let value: Value = try result.get() as? Value else { preconditionFailure("the key names the type") }
    return value
  }
}

/// The last few texts that were parsed. It forgets them all when it is full.
private final class Memo<Value: Sendable>: Sendable {
  private let known: Mutex<[String: Value]> = Mutex([:])

  func value(of text: String, _ parse: (String) throws(Diagnostic) -> Value) throws(Diagnostic) -> Value {
    if let value: Value = known.withLock({ $0[text] }) { return value }
    let value: Value = try parse(text)
    known.withLock { known in
      if known.count == 64 { known.removeAll(keepingCapacity: true) }
      known[text] = value
    }
    return value
  }
}
