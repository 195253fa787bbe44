import WhorlRecording

/// Draws one text from pass to pass. When its letters change with an animation, the old ones fade out as the new fade in.
/// When only their size does, they are scaled.
final class TextDisplay {
  private struct Version {
    let number: Int
    let runs: [StyledRun]
    let text: SetText
    var scale: Double = 1
    /// When a version that has been replaced will have faded.
    var end: Double = .infinity
  }

  private var versions: [Version] = []
  private var versionCount: Int = 0
  private var latest: SetText?

  /// Each run has the environment that its own modifiers make.
  func element(showing runs: [(string: String, environment: EnvironmentValues)], at site: Site) -> Element {
    let styled = runs.map { $0.environment.textStyle.run(of: $0.string) }
    return Element(node: site.node, traits: Traits(role: .text)) { proposal in
      let room = proposal.replacingUnspecifiedDimensions(by: CGSize(width: Double.infinity, height: .infinity))
      let text = Stage.current.typefaces.set(styled, in: room)
      let guides = [
        VerticalAlignment.firstTextBaseline.key: text.baselines.lowerBound,
        VerticalAlignment.lastTextBaseline.key: text.baselines.upperBound,
      ]
      return Box(size: text.size, guides: guides) { origin, surface in
        surface.tapTarget?.labels.append(runs.map(\.string).joined())
        if text !== self.latest { self.show(text, of: styled, at: site) }

        let paints = runs.enumerated().map { index, run in
          var runSite = site
          runSite.node = site.node.visitChild(in: index)
          return ForegroundStyle().paint(in: run.environment).recorded(at: runSite)
        }
        let center = UnitPoint.center.point(in: CGRect(origin: origin, size: text.size))
        self.draw(around: center, painted: paints, on: surface, at: site)
      }
    }
  }

  private func show(_ text: SetText, of runs: [StyledRun], at site: Site) {
    let stage = Stage.current
    let isUnchanged = latest?.outlines == text.outlines
    latest = text
    guard !isUnchanged else { return }

    let fade = versions.isEmpty ? nil : site.transaction.animation.flatMap(stage.animations.entry)
    if fade != nil, let scale = scale(from: versions[versions.count - 1], to: text, of: runs) {
      versions[versions.count - 1].scale = scale
      return
    }

    versionCount += 1
    if let fade {
      versions[versions.count - 1].end = stage.now + fade.duration
      _ = site.track("opacity \(versionCount)", [0])
    } else {
      versions = []
    }
    versions.append(Version(number: versionCount, runs: runs, text: text))
  }

  /// Nil unless the text is the version's in another size.
  private func scale(from version: Version, to text: SetText, of runs: [StyledRun]) -> Double? {
    let scale = runs[0].style.fontSize / version.runs[0].style.fontSize
    let areAlike = runs.elementsEqual(version.runs) { new, old in
      var font = new.style.resolvedFont
      font.size = old.style.resolvedFont.size
      return new.string == old.string && font == old.style.resolvedFont
    }
    let roundingError = 1e-6
    return areAlike && abs(version.text.size.width * scale - text.size.width) < roundingError ? scale : nil
  }

  /// The versions share a centre, so they travel together.
  private func draw(around center: CGPoint, painted paints: [RecordedPaint], on surface: Surface, at site: Site) {
    versions.removeAll { $0.end <= Stage.current.now }
    let noFrame = site.track(frame: .zero)

    surface.add(.transform(.offset(site.track("centre", [center.x, center.y])), frame: noFrame)) { surface in
      for version in versions {
        let opacity = site.track("opacity \(version.number)", [version.end == .infinity ? 1 : 0])
        let scale = site.track("scale \(version.number)", [version.scale, version.scale, 0, 0])
        surface.add(.opacity(opacity)) { surface in
          surface.add(.transform(.scale(scale), frame: noFrame)) { surface in
            for shape in version.text.shapes(painted: paints) { surface.add(.shape(shape)) }
          }
        }
      }
    }
  }
}
