import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// What went wrong while one file was read, and how much of each limit it has used.
///
/// The first refusal stands. From then on nothing more is granted, so the reader runs out quickly without having to
/// throw from every step.
final class ReadingLog {
  /// Something that a small file can expand into a great deal of.
  enum Resource: Int, CaseIterable {
    case items, points, pieces

    var limit: Int {
      switch self {
      case .items: 300_000
      case .points: Composition.pointLimit * Path.pointsPerSegment
      case .pieces: 2_000_000
      }
    }

    fileprivate var name: String {
      switch self {
      case .items: "layers, shapes and letters"
      case .points: "points and handles"
      case .pieces: "keys and words of expressions"
      }
    }
  }

  /// How much of each resource is used, in the order of the cases.
  typealias Usage = SIMD3<Int>

  private struct Warning: Hashable {
    let value: JSONView
    let message: String
  }

  private(set) var usage: Usage = .zero
  private var warnings: Findings = .init()
  /// A precomposition is read for each use, but each of its faults counts once.
  private var given: Set<Warning> = []
  private var refusal: Findings?

  var isRefused: Bool { refusal != nil }

  /// `detail` is whatever differs from case to case, so that repeats are recognised.
  func warn(_ value: JSONView, _ message: String, detail: String? = nil, hint: String) {
    guard given.insert(Warning(value: value, message: message)).inserted else { return }
    warnings.warning(value, message, for: [], detail: detail, fix: hint)
  }

  func refuse(_ value: JSONView, _ message: String, hint: String) {
    guard refusal == nil else { return }
    refusal = Findings()
    refusal?.error(value, message, for: [], fix: hint)
  }

  /// Whether `value` may have this much more of the resource.
  func grants(_ count: Int, _ resource: Resource, for value: JSONView) -> Bool {
    guard !isRefused else { return false }
    usage[resource.rawValue] += count
    if usage[resource.rawValue] > resource.limit {
      refuse(
        value, "the animation expands to more than the limit of \(resource.limit) \(resource.name)",
        hint: "use fewer copies, loops and nested precompositions")
    }
    return !isRefused
  }

  /// Whether something that was read once may be used once more.
  func grants(_ more: Usage, for value: JSONView) -> Bool {
    Resource.allCases.allSatisfy { grants(more[$0.rawValue], $0, for: value) }
  }

  /// The refusal alone if there is one, and otherwise the warnings.
  func diagnostics(under root: JSONView, in text: [UInt8]) -> [Diagnostic] {
    (refusal ?? warnings).diagnostics(under: root, in: text)
  }
}
