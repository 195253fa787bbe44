/// The built-in templates, compiled into the binary. Each is an ordinary scene file in this folder.
package enum Templates {
  /// Each template's name and file, in the order in which Whorl lists them. Package.swift names the files to embed.
  package static let all: [(name: String, text: [UInt8])] = [
    ("ring", PackageResources.ring_json),
    ("countdown", PackageResources.countdown_json),
    ("flower", PackageResources.flower_json),
    ("flower-petals", PackageResources.flower_petals_json),
    ("hero", PackageResources.hero_json),
    ("hero-compare", PackageResources.hero_compare_json),
    ("rest-timer", PackageResources.rest_timer_json),
    ("breathe", PackageResources.breathe_json),
    ("activity-rings", PackageResources.activity_rings_json),
    ("spinner", PackageResources.spinner_json),
    ("pulse", PackageResources.pulse_json),
    ("checkmark", PackageResources.checkmark_json),
    ("box-breathing", PackageResources.box_breathing_json),
    ("spring-compare", PackageResources.spring_compare_json),
    ("draw-on", PackageResources.draw_on_json),
    ("pop-in", PackageResources.pop_in_json),
    ("morph", PackageResources.morph_json),
    ("badge", PackageResources.badge_json),
    ("bar-chart", PackageResources.bar_chart_json),
    ("line-chart", PackageResources.line_chart_json),
    ("walkthrough", PackageResources.walkthrough_json),
    ("typewriter", PackageResources.typewriter_json),
    ("banner", PackageResources.banner_json),
    ("code", PackageResources.code_json),
    ("flow", PackageResources.flow_json),
  ]
}
