/// The built-in templates, compiled into the binary. Each is an ordinary scene file in this folder.
package enum Templates {
  package static let all: [(name: String, text: [UInt8])] = [
    ("ring", PackageResources.ring_json),
    ("countdown", PackageResources.countdown_json),
    ("flower", PackageResources.flower_json),
    ("flower-petals", PackageResources.flower_petals_json),
    ("hero", PackageResources.hero_json),
  ]
}
