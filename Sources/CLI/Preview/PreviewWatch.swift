import WhorlPipeline
import WhorlSupport
import WhorlSystem

/// Keeps a preview page current, both on the disk and where it is open.
///
/// A page opened from a file may not fetch anything, but it may load scripts. So two lie beside it while the watch
/// lasts: a line that names the revision, which the page loads again and again, and that revision's content.
package struct PreviewWatch {
  /// The time that the caller leaves between polls.
  package static let intervalInMilliseconds: Int = 40
  /// An editor's save may leave a file missing or half written for a moment, so an error waits this many polls.
  private static let patience: Int = 3
  /// A file that cannot be read may name a template that is at fault, whose path is then unknown. It is tried again
  /// after this many polls, changed or not.
  private static let retryPeriod: Int = 6

  package private(set) var preview: Preview
  private let path: String
  private var published: [UInt8] = []
  private var polls: Int = 0
  /// The poll that found the first change which is not yet published.
  private var changedAt: Int?

  private var revisionPath: String { path + ".revision.js" }
  private var contentPath: String { path + ".content.js" }

  /// Writes the page at `path`, errors and all.
  package init(_ preview: Preview, path: String) throws(Diagnostic) {
    (self.preview, self.path) = (preview, path)
    try publish(preview.content)
  }

  /// Compiles the scenes whose files have changed, and tells whether the page has.
  package mutating func poll() throws(Diagnostic) -> Bool {
    polls += 1
    let retries: Bool = polls % PreviewWatch.retryPeriod == 0
    if preview.compile(where: { $0.isStale || retries && $0.parameterNames == nil }) { changedAt = changedAt ?? polls }
    guard let start: Int = changedAt, !preview.log.hasErrors || polls - start >= PreviewWatch.patience else {
      return false
    }
    changedAt = nil
    let content: [UInt8] = preview.content
    guard content != published else { return false }
    try publish(content)
    return true
  }

  /// Removes the scripts, and leaves a page that does not look for them.
  package func end() throws(Diagnostic) {
    Files.remove(revisionPath)
    Files.remove(contentPath)
    try write([(path, Preview.page(showing: published, watch: nil))])
  }

  private mutating func publish(_ content: [UInt8]) throws(Diagnostic) {
    // A count would repeat itself to a page that stays open from one watch to the next.
    let revision: String = String(UInt64.random(in: 0...UInt64.max), radix: 36)
    var watch: JSONWriter = JSONWriter()
    watch.object { json in
      json.member("revision", revision)
      json.member("revisionScript", FilePath.name(of: revisionPath))
      json.member("contentScript", FilePath.name(of: contentPath))
    }
    // The content is in place before its revision is announced.
    try write([
      (contentPath, Array("whorlWatch.receive(\"\(revision)\", ".utf8) + content + Array(");\n".utf8)),
      (revisionPath, Array("whorlWatch.announce(\"\(revision)\");\n".utf8)),
      (path, Preview.page(showing: content, watch: watch.bytes)),
    ])
    published = content
  }

  private func write(_ files: [(path: String, bytes: [UInt8])]) throws(Diagnostic) {
    var delivery: Delivery = Delivery()
    delivery.spare(preview.paths)
    for file in files { delivery.add(file.bytes, at: file.path) }
    try delivery.write()
  }
}
