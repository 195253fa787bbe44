import WhorlPipeline
import WhorlSupport
import WhorlSystem

/// Keeps a preview page current, both on the disk and where it is open.
///
/// A page opened from a file may not fetch anything, but it may load scripts. So two scripts lie beside it while the
/// watch lasts: a line that names the revision, which the page loads again and again, and that revision's content.
struct PreviewWatch {
  /// The seconds that the caller leaves between polls: few enough that a save seems to show at once.
  static let pollInterval: Double = 0.04
  /// An editor's save may leave a file missing or half written for a moment, so an error waits this many polls.
  private static let pollsBeforeError: Int = 3
  /// A file that cannot be read may name a template that is at fault, whose path is then unknown. The file is tried
  /// again after this many polls, changed or not.
  private static let pollsBetweenRetries: Int = 6

  private(set) var preview: Preview
  private let pagePath: String
  private var publishedContent: [UInt8] = []
  private var pollCount: Int = 0
  /// The poll that found the first change which is not yet published.
  private var pollOfChange: Int?

  private var revisionPath: String { pagePath + ".revision.js" }
  private var contentPath: String { pagePath + ".content.js" }

  /// Writes the page at `path`, errors and all.
  init(_ preview: Preview, path: String) throws(Diagnostic) {
    self.preview = preview
    pagePath = path
    try publish(preview.content)
  }

  /// Compiles the scenes whose files have changed, and returns whether the page has changed.
  mutating func poll() throws(Diagnostic) -> Bool {
    pollCount += 1
    let retriesUnreadable = pollCount.isMultiple(of: Self.pollsBetweenRetries)
    let hasCompiled = preview.compile { entry in
      let isUnreadable = entry.parameterNames == nil
      return entry.isStale || (retriesUnreadable && isUnreadable)
    }
    if hasCompiled && pollOfChange == nil { pollOfChange = pollCount }

    guard let start = pollOfChange else { return false }
    if preview.log.hasErrors && pollCount - start < Self.pollsBeforeError { return false }
    pollOfChange = nil

    let content = preview.content
    guard content != publishedContent else { return false }
    try publish(content)
    return true
  }

  /// Removes the scripts, and leaves a page that does not look for them.
  func end() throws(Diagnostic) {
    Files.remove(revisionPath)
    Files.remove(contentPath)

    var delivery = Delivery()
    delivery.add(PreviewPage.html(showing: publishedContent), at: pagePath)
    delivery.protectFromOverwrite(preview.paths)
    try delivery.write()
  }

  private mutating func publish(_ content: [UInt8]) throws(Diagnostic) {
    // A counter would repeat itself to a page that stays open from one watch to the next.
    let revision = String(UInt64.random(in: 0...UInt64.max), radix: 36)
    var watch = JSONWriter()
    watch.object { json in
      json.member("revision", revision)
      json.member("revisionScript", FilePath.name(of: revisionPath))
      json.member("contentScript", FilePath.name(of: contentPath))
    }

    // The content is in place before its revision is announced.
    var delivery = Delivery()
    delivery.add(Array("whorlWatch.receive(\"\(revision)\", ".utf8) + content + Array(");\n".utf8), at: contentPath)
    delivery.add(Array("whorlWatch.announce(\"\(revision)\");\n".utf8), at: revisionPath)
    delivery.add(PreviewPage.html(showing: content, watch: watch.bytes), at: pagePath)
    delivery.protectFromOverwrite(preview.paths)
    try delivery.write()

    publishedContent = content
  }
}
