/// Puts the preview's HTML together from the files in `Page`, which are compiled into the binary.
enum PreviewPage {
  /// - Parameters:
  ///   - content: JSON of all that the page shows.
  ///   - watch: JSON that tells the page where to look for changes, if it should.
  static func html(showing content: [UInt8], watch: [UInt8]? = nil) -> [UInt8] {
    // Each of these stands alone on a line of `page.html`.
    let inserts = [
      "{{page.css}}": PackageResources.page_css,
      "{{scene.js}}": PackageResources.scene_js,
      "{{page.js}}": PackageResources.page_js,
      "{{content}}": content,
      "{{watch}}": watch ?? Array("null".utf8),
    ]

    let lines = PackageResources.page_html.split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
    var page: [UInt8] = []
    for line in lines {
      page += inserts[String(decoding: line, as: UTF8.self)] ?? Array(line)
      page.append(UInt8(ascii: "\n"))
    }
    return page
  }
}
