/// The files that the preview page is put together from, compiled into the binary.
package enum PageParts {
  /// A line that is only `{{NAME}}` stands for one of `inserts`, or for the scenes' data.
  package static let frame: [UInt8] = PackageResources.page_html

  package static let inserts: [String: [UInt8]] = [
    "{{page.css}}": PackageResources.page_css,
    "{{scene.js}}": PackageResources.scene_js,
    "{{page.js}}": PackageResources.page_js,
  ]
}
