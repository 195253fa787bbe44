"""Whorl's own pixels against Chromium's, and its GIFs and videos as Pillow and ffmpeg decode them."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

import whorl
from comparison import assert_same
from stage import LIGHT
from subjects import UNVARIED

#: A red square crosses a teal canvas at 100 px a second, in one second, and then rests for another.
CROSSING = {
    "whorl": 1,
    "size": [141, 41],
    "background": "#14828c",
    "nodes": [{"id": "it", "type": "rect", "size": 20, "position": [20, 20], "fill": "#dc143c"}],
    "timeline": [{"animation": "linear(duration: 1)", "set": {"it.position": [120, 20]}}, {"wait": 1}],
}
TEAL, RED = (0x14, 0x82, 0x8C), (0xDC, 0x14, 0x3C)


def pixels(path):
    return np.array(Image.open(path).convert("RGBA").convert("RGBa"))


def frames(path):
    """Each frame's start and duration in milliseconds, and its pixels with straight alpha."""
    found, start = [], 0
    with Image.open(path) as image:
        for frame in ImageSequence.Iterator(image):
            picture = np.array(frame.convert("RGBA"))
            found.append((start, frame.info["duration"], picture))
            start += frame.info["duration"]
    return found


def middle_of_square(picture):
    redness = picture[20, :, 0].astype(float) - TEAL[0]
    redness[redness < 12] = 0
    return redness @ (np.arange(len(redness)) + 0.5) / redness.sum()


def probe(path):
    command = ["ffprobe", "-v", "error", "-count_frames", "-show_streams", "-show_format", "-of", "json", path]
    report = json.loads(subprocess.check_output(command))
    return report["streams"][0], report["format"]


def decode(path, width, height, *options):
    """A video's frames. ffmpeg converts the colours by the file's own tags."""
    convert = ["-sws_flags", "accurate_rnd+full_chroma_int", "-f", "rawvideo", "-pix_fmt", "rgba"]
    raw = subprocess.check_output(["ffmpeg", "-v", "error", *options, "-i", path, *convert, "-"])
    return np.frombuffer(raw, np.uint8).reshape(-1, height, width, 4)


@pytest.fixture(scope="module")
def crossing(tmp_path_factory):
    path = tmp_path_factory.mktemp("raster") / "crossing.json"
    path.write_text(json.dumps(CROSSING))
    return path


@pytest.mark.parametrize("subject", UNVARIED, ids=str)
def test_frames_match_chromium(subject, stage, export, chromium):
    times = stage.timeline(subject).sample_times()
    for moment, seen in zip(times, stage.play(chromium, subject, times, *LIGHT), strict=True):
        drawn = pixels(export.still(subject.scene, time=moment, format="png").path)
        assert_same(drawn, seen, f"at {moment} s", stage.limits(subject))


@pytest.mark.parametrize("format", ["gif", "apng", "webp"])
def test_an_animated_image_keeps_time_and_colour(format, crossing, export):
    found = frames(export(crossing, format=format).path)
    assert sum(duration for _, duration, _ in found) == 2000
    assert [duration for _, duration, _ in found] == [20] * 50 + [1000], "the rest is one frame"
    for start, _, picture in found:
        assert middle_of_square(picture) == pytest.approx(20 + start / 10, abs=0.1)
        assert tuple(picture[2, 2]) == (*TEAL, 255)
        assert tuple(picture[20, round(20 + start / 10)]) == (*RED, 255)


@pytest.mark.parametrize(
    ("format", "loops"),
    [
        ("gif", {"once": None, "3": 2, "forever": 0}),
        *((f, {"once": 1, "3": 3, "forever": 0}) for f in ("apng", "webp")),
    ],
)
def test_an_animated_image_says_how_often_it_plays(format, loops, crossing, export):
    """A GIF counts its repeats, and the others their plays."""
    for loop, stated in loops.items():
        with Image.open(export(crossing, "--loop", loop, "--fps", "5", format=format).path) as image:
            assert image.info.get("loop") == stated


@pytest.mark.parametrize("rate", ["12.5", "30", "60", "240"])
def test_gif_delays_add_up_and_are_never_under_20_ms(rate, crossing, export):
    found = frames(export(crossing, "--fps", rate, "--duration", "0.93", format="gif").path)
    assert sum(duration for _, duration, _ in found) == 930
    assert min(duration for _, duration, _ in found) >= 20
    assert abs(len(found) - 0.93 * min(float(rate), 50)) < 1
    assert middle_of_square(found[-1][2]) == pytest.approx(113, abs=0.1), "it ends on the last picture"


@pytest.mark.parametrize("format", ["gif", "apng", "webp"])
def test_a_loop_has_no_doubled_frame_at_its_seam(format, crossing, export):
    found = frames(export(crossing, "--duration", "1", "--loop", "forever", "--fps", "10", format=format).path)
    assert [round(middle_of_square(picture)) for _, _, picture in found] == list(range(20, 120, 10))


@pytest.mark.parametrize("name", ["hero", "breathe", "walkthrough", "rest-timer"])
def test_frames_drawn_from_one_another_match_those_drawn_whole(name, export):
    """The APNG shows that nothing that changes is missed, and the GIF how far its palette strays."""
    animations = {
        f: frames(export(name, "--fps", "10", "--background", "white", format=f).path) for f in ("apng", "gif")
    }
    for format, most in [("apng", 0.05), ("gif", 1.5)]:
        for start, _, picture in animations[format][3:-1:7]:
            whole = pixels(export.still(name, "--background", "white", time=start / 1000, format="png").path)
            error = np.abs(picture.astype(int) - whole)[..., :3]
            assert error.mean() < most, f"{format} at {start} ms"
            assert error.max() <= 32, f"{format} at {start} ms"


def test_a_colour_that_the_palette_missed_gets_one_of_its_own(tmp_path, export):
    flash = [{"at": 0.1, "set": {"it.fill": "#00ff40"}}, {"at": 0.14, "set": {"it.fill": "#dc143c"}}, {"wait": 5}]
    (tmp_path / "flash.json").write_text(json.dumps(CROSSING | {"timeline": flash}))
    found = frames(export(tmp_path / "flash.json", format="gif").path)
    assert [tuple(picture[20, 20, :3]) for _, _, picture in found] == [RED, (0, 255, 64), RED]


def test_a_large_change_hides_no_small_shape_of_a_new_colour(tmp_path, export):
    nodes = [
        {"id": "page", "type": "rect", "size": [600, 400], "fill": "white"},
        {"id": "dot", "type": "circle", "size": 12, "position": [30, 30], "fill": "#ff3b30"},
    ]
    timeline = [
        {"at": 1.2, "set": {"page.fill": "#111111", "dot.fill": "#34c759"}},
        {"at": 1.9, "set": {"page.fill": "white", "dot.fill": "#ff3b30"}},
        {"at": 8, "set": {"page.fill": "#111111"}},
        {"wait": 3},
    ]
    (tmp_path / "dot.json").write_text(
        json.dumps({"whorl": 1, "size": [600, 400], "nodes": nodes, "timeline": timeline})
    )
    found = frames(export(tmp_path / "dot.json", format="gif").path)
    assert tuple(found[1][2][30, 30, :3]) == (0x34, 0xC7, 0x59)


def test_a_gentle_gradient_has_no_bands(export):
    gif, exact = (frames(export("banner", "--fps", "5", format=format).path)[-1][2] for format in ("gif", "apng"))
    margin = np.s_[4:30, 30:-30, :3]
    assert np.abs(gif[margin].astype(int) - exact[margin]).max() <= 1


def test_a_still_as_video_lasts_for_the_duration(tmp_path):
    whorl.run("still", "ring", "--duration", "3", "--width", "40", "-o", str(tmp_path / "ring.mp4"))
    assert float(probe(tmp_path / "ring.mp4")[1]["duration"]) == 3


def test_an_apng_may_be_named_png(tmp_path):
    whorl.run("export", "spinner", "--fps", "4", "-f", "apng", "-o", str(tmp_path / "spinner.png"))
    assert len(frames(tmp_path / "spinner.png")) == 6


def test_without_a_background_a_gif_is_on_the_page_of_its_appearance_and_others_are_clear(export):
    def corner(format, *options):
        return tuple(frames(export("spinner", "--fps", "5", *options, format=format).path)[0][2][0, 0])

    assert corner("gif") == (255, 255, 255, 255)
    assert corner("gif", "--appearance", "dark") == (0, 0, 0, 255)
    assert corner("gif", "--background", "#14828c") == (*TEAL, 255)
    assert corner("apng")[3] == corner("webp")[3] == 0
    video = export("spinner", "--fps", "5", "--width", "40", format="webm").path
    alpha = decode(video, 40, 40, "-c:v", "libvpx-vp9")[0, ..., 3]
    assert alpha[0, 0] < 3
    assert alpha.max() > 250


@pytest.mark.parametrize(("format", "codec"), [("mp4", "h264"), ("webm", "vp9")])
def test_a_video_keeps_time_and_colour(format, codec, crossing, export):
    size = (142, 42)
    path = export(crossing, format=format).path
    stream, container = probe(path)
    assert (stream["codec_name"], stream["pix_fmt"], stream["width"], stream["height"]) == (codec, "yuv420p", *size)
    assert (stream["nb_read_frames"], stream["r_frame_rate"], float(container["duration"])) == ("120", "60/1", 2)
    tags = [stream[f"color_{tag}"] for tag in ("space", "primaries", "transfer", "range")]
    assert tags == ["bt709", "bt709", "iec61966-2-1", "tv"]

    video = decode(path, *size)
    for index in (0, 30, 119):
        middle = min(20 + index * 100 / 60, 120)
        assert middle_of_square(video[index]) == pytest.approx(middle, abs=0.5)
        assert np.abs(video[index, 20, round(middle), :3].astype(int) - RED).max() <= 3
        assert np.abs(video[index, -1, -1, :3].astype(int) - TEAL).max() <= 3, "an added edge has the picture's colour"


def test_a_video_holds_each_of_a_count_of_plays(crossing, export):
    assert probe(export(crossing, "--loop", "3", "--fps", "5", format="mp4").path)[0]["nb_read_frames"] == "30"


def test_the_bytes_do_not_depend_on_the_number_of_cores(tmp_path):
    for name, limit in [("one", ["taskset", "-c", str(min(os.sched_getaffinity(0)))]), ("all", [])]:
        command = [whorl.BINARY, "export", "checkmark", "-f", "gif,apng,mp4", "-o", f"{tmp_path}/{name}/"]
        subprocess.run([*limit, *command], check=True, capture_output=True)
    files = [path.read_bytes() for path in tmp_path.glob("*/*")]
    assert (len(files), len(set(files))) == (6, 3)


@pytest.mark.parametrize("format", ["png", "gif", "apng", "webp", "mp4", "webm"])
def test_validate_finds_a_file_that_is_cut_short(format, crossing, export, tmp_path):
    path = export(crossing, format=format).path
    assert "valid" in whorl.run("validate", path).stdout + whorl.run("validate", path).stderr
    (tmp_path / "cut").write_bytes(path.read_bytes()[:-9])
    assert "cut short" in whorl.run("validate", tmp_path / "cut", check=False).stderr


class TestFFmpeg:
    @pytest.fixture
    def start(self, tmp_path):
        """Starts an export over an old file, with a script of this text in place of ffmpeg, or with none."""

        def start(script):
            for name in ("bin", "temporary", "out"):
                (tmp_path / name).mkdir()
            (tmp_path / "out/old.mp4").write_text("old")
            if script:
                (tmp_path / "bin/ffmpeg").write_text(f"#!/bin/sh\necho $$ > {tmp_path}/pid\n{script}\n")
                (tmp_path / "bin/ffmpeg").chmod(0o755)
            environment = {"PATH": str(tmp_path / "bin"), "TMPDIR": str(tmp_path / "temporary")}
            # A shell's background job ignores interruptions, and would hand that down.
            command = [
                "/usr/bin/env",
                "--default-signal",
                whorl.BINARY,
                "export",
                "hero",
                "-o",
                tmp_path / "out/old.mp4",
            ]
            return subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)

        yield start
        assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["old"]
        assert not list((tmp_path / "temporary").iterdir())
        assert not (tmp_path / "pid").exists() or not Path("/proc", (tmp_path / "pid").read_text().strip()).exists()

    def test_without_it_the_error_names_its_package(self, start):
        assert "apt install ffmpeg" in start(None).communicate(timeout=30)[1]

    @pytest.mark.parametrize("first", ["", "/bin/cat > $TMPDIR/../frames"])
    def test_its_failure_is_reported(self, start, first):
        export = start(f"{first}\necho 'Unknown encoder' >&2; exit 1")
        assert "ffmpeg failed: Unknown encoder" in export.communicate(timeout=30)[1]
        assert export.returncode == 1

    @pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
    def test_an_interruption_ends_it(self, start, number, tmp_path):
        export = start("exec /bin/sleep 100")
        while not (tmp_path / "pid").exists() or not (tmp_path / "pid").read_text():
            assert export.poll() is None
            time.sleep(0.01)
        export.send_signal(number)
        export.communicate(timeout=10)
        assert export.returncode == -number


@pytest.mark.parametrize("name", ["./-i.mp4", "pipe:1.mp4", "a%d.webm"])
def test_any_file_name_is_only_a_name(name, crossing, tmp_path):
    whorl.run("export", crossing, "--fps", "2", "-o", name, cwd=tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [Path(name).name]


@pytest.mark.parametrize(
    ("options", "words"),
    [(["--width", "20000"], "pixels a side"), (["--duration", "80000"], "200000 frames")],
)
def test_too_many_pixels_are_refused(options, words, crossing):
    assert words in whorl.run("export", crossing, "-f", "gif", "-o", "-", *options, check=False).stderr


def test_a_later_format_is_refused_before_an_earlier_one_is_drawn(crossing, tmp_path):
    """The GIF alone is within the limits, and slow."""
    options = ["--width", "4000", "--duration", "100", "--loop", "9", "-f", "gif,mp4", "-o", f"{tmp_path}/out/"]
    assert "million pixels in all" in whorl.run("export", crossing, *options, check=False).stderr


def test_a_batch_writes_them_and_finds_them_up_to_date(tmp_path):
    (tmp_path / "rows.csv").write_text('name,template,formats\na,checkmark,"gif,png"\nb,spinner,mp4\n')
    whorl.run("batch", "rows.csv", "--fps", "10", "-o", "out", cwd=tmp_path)
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["a.gif", "a.png", "b.mp4"]
    assert (
        "3 files up to date"
        in whorl.run("batch", "rows.csv", "--fps", "10", "-o", "out", "--check", cwd=tmp_path).stderr
    )
