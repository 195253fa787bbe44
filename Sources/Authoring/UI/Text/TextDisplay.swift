import WhorlRecording

/// Draws one text from pass to pass. When its letters change with an animation, the old ones fade out as the new fade in.
final class TextDisplay {
  private struct Version {
    let number: Int
    let text: SetText
    /// When a version that has been replaced will have faded.
    var end: Double = .infinity
  }

  private var versions: [Version] = []
  private var versionCount: Int = 0

  func element(showing string: String, at site: Site) -> Element {
    let style = site.environment.textStyle
    return Element(node: site.node, traits: Traits(role: .text)) { proposal in
      let text = Stage.current.typefaces.set(string, in: style, width: proposal.width ?? .infinity)
      let guides = [
        VerticalAlignment.firstTextBaseline.key: text.baselines.lowerBound,
        VerticalAlignment.lastTextBaseline.key: text.baselines.upperBound,
      ]
      return Box(size: text.size, guides: guides) { origin, surface in
        surface.tapTarget?.labels.append(string)
        self.show(text, at: site)
        self.draw(around: UnitPoint.center.point(in: CGRect(origin: origin, size: text.size)), on: surface, at: site)
      }
    }
  }

  private func show(_ text: SetText, at site: Site) {
    let stage = Stage.current
    versions.removeAll { $0.end <= stage.now }
    guard versions.last?.text.outline != text.outline else { return }

    versionCount += 1
    let fade = versions.isEmpty ? nil : site.transaction.animation.flatMap(stage.animations.entry)
    if let fade {
      versions[versions.count - 1].end = stage.now + fade.duration
      _ = site.track("opacity \(versionCount)", [0])
    } else {
      versions = []
    }
    versions.append(Version(number: versionCount, text: text))
  }

  /// The versions share a centre, so they travel together.
  private func draw(around center: CGPoint, on surface: Surface, at site: Site) {
    let paint = ForegroundStyle().paint(in: site.environment).recorded(at: site)
    let place = RecordedLayer.Content.transform(
      .offset(site.track("centre", [center.x, center.y])), frame: site.track(frame: .zero))

    surface.add(place) { surface in
      for version in versions {
        let opacity = site.track("opacity \(version.number)", [version.end == .infinity ? 1 : 0])
        surface.add(.opacity(opacity)) { $0.add(.shape(version.text.shape(painted: paint))) }
      }
    }
  }
}
