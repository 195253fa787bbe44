/// Puts the preview's HTML together from the files in `Page`, which are compiled into the binary.
enum PreviewPage {
  /// The page that is written to a file.
  /// - Parameters:
  ///   - content: JSON of all that the page shows.
  ///   - watch: JSON that tells the page where to look for changes, if it should.
  static func html(showing content: [UInt8], watch: [UInt8]? = nil) -> [UInt8] {
    html(content: content, watch: watch, script: PackageResources.file_js)
  }

  /// The page that `--serve` sends. `content` is JSON of a gallery, or of one scene's controls.
  static func servedHTML(showing content: [UInt8]) -> [UInt8] {
    let scripts = [
      PackageResources.controls_js, PackageResources.export_js, PackageResources.pointer_js,
      PackageResources.gallery_js, PackageResources.room_js,
    ]
    return html(
      content: content, style: PackageResources.room_css, markup: PackageResources.room_html,
      script: Array(scripts.joined()))
  }

  /// `style`, `markup` and `script` are added to those that both pages have.
  private static func html(
    content: [UInt8], watch: [UInt8]? = nil, style: [UInt8] = [], markup: [UInt8] = [], script: [UInt8]
  ) -> [UInt8] {
    // Each of these stands alone on a line of `page.html`.
    let inserts = [
      "{{page.css}}": PackageResources.page_css,
      "{{scene.js}}": PackageResources.scene_js,
      "{{page.js}}": PackageResources.page_js,
      "{{more.css}}": style,
      "{{more.html}}": markup,
      "{{more.js}}": script,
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
