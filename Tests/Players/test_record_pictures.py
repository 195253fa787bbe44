"""Recorded views, played in browsers and lottie-web, are where their source says.

The Swift tests cover layout and animation. These cover what only a whole program has: tasks, timers and chance.
"""

import json

import numpy as np
import pytest

import whorl

IMPORTS = "import SwiftUI\nimport Foundation\n"
RED = "Color(red: 1, green: 0, blue: 0)"


@pytest.fixture
def record(tmp_path):
    def run(source, *options):
        (tmp_path / "View.swift").write_text(IMPORTS + source)
        whorl.run("record", "View.swift", "--strict", "-f", "svg,lottie,keyframes", *options, cwd=tmp_path)
        return tmp_path / "View.svg", tmp_path / "View.lottie.json", tmp_path / "View.keyframes.json"

    return run


def red_box(picture):
    """The centre and the size of what is red, or None."""
    rows, columns = np.nonzero(np.abs(picture[..., :3].astype(int) - (255, 0, 0)).max(axis=2) < 128)
    if not len(rows):
        return None
    left, right, top, bottom = columns.min(), columns.max() + 1, rows.min(), rows.max() + 1
    return pytest.approx(((left + right) / 2, (top + bottom) / 2, right - left, bottom - top), abs=1)


def test_every_way_to_wait_follows_the_virtual_clock(record, chromium, lottie_web_svg):
    svg, lottie, _ = record(
        f"""
        func nap() async {{ try? await Task.sleep(nanoseconds: 1_000_000_000) }}

        struct Steps: View {{
          @State var x = -90.0
          func step() {{ withAnimation(.linear(duration: 0.5)) {{ x += 20 }} }}

          var body: some View {{
            {RED}.frame(width: 10, height: 10).offset(x: x).task {{
              try? await Task.sleep(for: .seconds(1)); step()
              try? await Task.sleep(for: .seconds(1), tolerance: .zero); step()
              try? await Task.sleep(until: .now + .seconds(1), clock: .continuous); step()
              try? await ContinuousClock().sleep(for: .seconds(1)); step()
              async let first: Void = nap()
              async let second: Void = nap()
              _ = await (first, second); step()
              await Task.detached {{ await nap() }}.value; await MainActor.run {{ step() }}

              let cancelled = Task {{ try await Task.sleep(for: .seconds(0.5)); x = 0 }}
              DispatchQueue.main.asyncAfter(deadline: .now() + .milliseconds(100)) {{ cancelled.cancel() }}
              let start = Date()
              Timer.scheduledTimer(withTimeInterval: 1, repeats: true) {{ timer in
                step()
                if Date().timeIntervalSince(start) > 1.5 {{ timer.invalidate() }}
              }}
            }}
          }}
        }}""",
        "--size",
        "200x20",
    )
    times = [second + 0.25 for second in range(1, 9)]
    for player, path in ((chromium, svg), (lottie_web_svg, lottie)):
        boxes = [red_box(picture) for picture in player.frames(path, times, 200, 20)]
        assert boxes == [(20 * second, 10, 10, 10) for second in range(1, 9)]


def test_a_loader_loops_without_its_lead_in(record, browser):
    svg, _, keyframes = record(
        f"""
        struct Orbit: View {{
          @State var turns = 0.0
          let timer = Timer.publish(every: 0.5, on: .main, in: .common).autoconnect()

          var body: some View {{
            Circle().fill({RED}).frame(width: 20).offset(x: 30).rotationEffect(.degrees(360 * turns))
              .frame(width: 100, height: 100)
              .onReceive(timer) {{ _ in withAnimation(.linear(duration: 0.5)) {{ turns += 0.25 }} }}
          }}
        }}"""
    )
    assert [json.loads(keyframes.read_text())[key] for key in ("duration", "loop")] == [2, True]
    boxes = [red_box(picture) for picture in browser.frames(svg, [0, 0.5, 1.5, 2.5], 100, 100)]
    assert boxes == [(80, 50, 20, 20), (50, 80, 20, 20), (50, 20, 20, 20), (50, 80, 20, 20)]


def test_a_card_turns_in_perspective(record, chromium, lottie_web_svg):
    svg, lottie, _ = record(
        f"""
        struct Card: View {{
          @State var isTurned = false
          var body: some View {{
            {RED}.frame(width: 180, height: 110)
              .rotation3DEffect(.degrees(isTurned ? 80 : 0), axis: (x: 0, y: 1, z: 0))
              .onTapGesture {{ withAnimation(.linear(duration: 1)) {{ isTurned = true }} }}
          }}
        }}""",
        *("--size", "300x300", "--tap", "1"),
    )
    # At 60°, the edges are 78 px nearer to and further from an eye that is 180 px away.
    near, far = (180 / (180 + sign * 90 * np.sin(np.pi / 3)) for sign in (-1, 1))
    left, right = 150 - 45 * near, 150 + 45 * far
    columns = np.arange(300) + 0.5
    expected = np.interp(columns, (left, right), (110 * near, 110 * far), left=0, right=0)
    is_clear_of_edges = np.minimum(abs(columns - left), abs(columns - right)) > 1
    for player, path in ((chromium, svg), (lottie_web_svg, lottie)):
        (picture,) = player.frames(path, [1.75], 300, 300)
        heights = picture[..., 3].sum(axis=0) / 255
        assert heights[is_clear_of_edges] == pytest.approx(expected[is_clear_of_edges], abs=0.5)


def test_a_symbol_comes_from_the_assets_and_takes_the_foreground(record, chromium, tmp_path):
    (tmp_path / "Art").mkdir()
    (tmp_path / "Art/bar.fill.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="20" height="10"/></svg>'
    )
    source = f'#Preview {{ Image(systemName: "bar.fill").font(.system(size: 30)).foregroundStyle({RED}) }}'
    svg, _, _ = record(source, "--assets", "Art", "--size", "100x50")
    assert red_box(chromium.frames(svg, [0], 100, 50)[0]) == (50, 25, 60, 30)


def test_a_background_goes_behind_a_view_that_fills_the_canvas(record, chromium):
    svg, _, _ = record(f"#Preview {{ {RED} }}", "--size", "40x20", "--background", "white")
    assert red_box(chromium.frames(svg, [0], 40, 20)[0]) == (20, 10, 40, 20)
