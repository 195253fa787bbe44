"""`whorl record` as a process: its roots, its errors, its limits, its cache and its watch."""

import glob
import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

import whorl


def view(name, width, action=""):
    """A view whose canvas is `width` wide, and that runs `action` on its fifth line when it appears."""
    return f"""struct {name}: View {{
  @State var isFaint = false
  var body: some View {{
    Circle().opacity(isFaint ? 0.5 : 1).frame(width: {width}, height: 20).onAppear {{
      {action}
      withAnimation {{ isFaint = true }}
    }}
  }}
}}
import SwiftUI
"""


def eventually(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Studio:
    """A folder to record in, with a folder of its own for temporary files, by which its processes are known too."""

    def __init__(self, base):
        self.folder, self.temporary = base / "work", base / "temporary"
        self.folder.mkdir()
        self.temporary.mkdir()
        self.started = []

    def write(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(text.encode())

    def start(self, *arguments, **environment):
        process = subprocess.Popen(
            # A shell has background jobs ignore Ctrl-C, and Whorl would go on ignoring it.
            [shutil.which("env"), "--default-signal", whorl.BINARY, "record", *arguments],
            cwd=self.folder,
            env={**os.environ, "TMPDIR": str(self.temporary), **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.started.append(process)
        return process

    def record(self, *arguments):
        """The keyframe file, as text."""
        process = self.start("-f", "keyframes", "-o", "-", *arguments)
        output, errors = process.communicate(timeout=300)
        assert process.returncode == 0, errors
        return output

    def refusal(self, *arguments, **environment):
        """The lines of the errors, without any that announce the building of the cache."""
        before = sorted(self.folder.iterdir())
        process = self.start(*arguments, **environment)
        output, errors = process.communicate(timeout=300)
        assert (process.returncode, output, sorted(self.folder.iterdir())) == (1, "", before), errors
        return [line for line in errors.splitlines() if "building Whorl's SwiftUI" not in line]

    def processes(self):
        found = []
        for path in Path("/proc").glob("[0-9]*/environ"):
            with suppress(OSError):
                if f"TMPDIR={self.temporary}".encode() in path.read_bytes():
                    found.append(path.parent.name)
        return found


@pytest.fixture
def studio(tmp_path):
    """However a test's recordings end, they must leave no process and no temporary file."""
    studio = Studio(tmp_path)
    yield studio
    for process in studio.started:
        process.terminate()
        process.wait(timeout=60)
    eventually(lambda: not studio.processes())
    assert not list(studio.temporary.iterdir())


def width(keyframes):
    return json.loads(keyframes)["size"][0]


def test_two_runs_give_the_same_bytes_and_nothing_that_the_code_prints(studio):
    studio.write(
        "Dots.swift",
        """import SwiftUI
        struct Dots: View {
          var body: some View {
            let _ = print("chatter")
            ForEach(Array(Set(1...9)), id: \\.self) { size in
              Circle().frame(width: CGFloat(size)).offset(x: .random(in: 0...99))
            }
            Text("\\(Date()) \\(UUID())")
          }
        }""",
    )
    first = studio.record("Dots.swift")
    assert json.loads(first)["title"] == "Dots"
    assert first == studio.record("Dots.swift")


def test_the_root_is_the_first_preview_unless_an_option_names_another(studio):
    studio.write(
        "App.swift",
        """import SwiftUI
        import UIKit
        import Combine
        @main struct Demo: App { var body: some Scene { WindowGroup { Circle() } } }
        #if DEBUG
        #Preview("first", traits: .sizeThatFitsLayout) {
          @Previewable @State var width = 31.0
          Circle().frame(width: width, height: 20)
        }
        struct Old: PreviewProvider { static var previews: some View { InAnotherFile() } }
        #endif""",
    )
    studio.write("other/App.swift", "private " + view("Hidden", 32))
    assert width(studio.record("App.swift", "other/App.swift")) == 31
    assert width(studio.record("App.swift", "other/App.swift", "--view", "Hidden()")) == 32


def test_a_playground_from_another_system_records_its_live_view(studio):
    text = "\ufeff#!/usr/bin/swift\nimport PlaygroundSupport\nlet side = 33.0\n" + view("Live", "side")
    text += "PlaygroundPage.current.liveView = UIHostingController(rootView: Live())"
    studio.write("Page.swift", text.replace("\n", "\r\n"))
    assert width(studio.record("Page.swift")) == 33


def test_errors_point_at_the_users_file_and_name_what_is_missing(studio):
    name = '-say "hi"\\.swift'
    studio.write(name, view("Dot", 20, 'let é: Int = "one"') + "#Preview { Dot().teleport() }")
    lines = studio.refusal("--", name)
    assert f"{name}:5:20: error: cannot convert value of type 'String' to specified type 'Int'" in lines
    assert (
        f"{name}:11:18: error: value of type 'Dot' has no member 'teleport': either Whorl's SwiftUI lacks this API,"
        " or it is declared in a file that was not named"
    ) in lines


START_A_CHILD = (
    'let p = Process(); p.executableURL = URL(filePath: "/bin/sleep"); p.arguments = ["900"]; try! p.run(); '
)


@pytest.mark.parametrize(
    ("action", "error"),
    [
        ('_ = Int("x")!', "Dot.swift:5:1: error: the view's code crashed: Fatal error: Unexpectedly found nil"),
        ("func f() -> Int { f() + 1 }; _ = f()", "Dot.swift: error: the view's code crashed: it overflowed the stack"),
        (START_A_CHILD + "exit(0)", "Dot.swift: error: the view's code ended the program with the status 0"),
        (
            "while true { memset(malloc(1 << 24), 1, 1 << 24) }",
            "Dot.swift: error: the view's code passed the limit of 2000 MB of memory",
        ),
    ],
    ids=["crash", "recursion", "exit", "memory"],
)
def test_code_that_ends_badly_is_reported(action, error, studio):
    studio.write("Dot.swift", view("Dot", 20, action))
    assert studio.refusal("Dot.swift")[0].startswith(error)


def test_an_endless_loop_meets_the_time_limit(studio):
    studio.write("Dot.swift", view("Dot", 20, START_A_CHILD + 'while true { print("again") }'))
    error = studio.refusal("Dot.swift", "--time-limit", "1")[0]
    assert error == "Dot.swift: error: the view's code was still running after the time limit of 1 s"


@pytest.mark.parametrize(("number", "limit"), [(signal.SIGINT, "900"), (signal.SIGKILL, "2")], ids=["ctrl-c", "kill"])
def test_the_code_does_not_outlive_whorl(number, limit, studio):
    studio.write("Dot.swift", view("Dot", 20, 'mkdir("running", 0o700); while true { pause() }'))
    process = studio.start("Dot.swift", "--time-limit", limit)
    eventually(lambda: (studio.folder / "running").exists() or process.poll() is not None)
    process.send_signal(number)
    assert process.wait(timeout=60) == -number

    # Whorl cannot tidy up after SIGKILL, so then the code ends itself, and its folder stays.
    eventually(lambda: not studio.processes())
    if number == signal.SIGKILL:
        shutil.rmtree(next(studio.temporary.iterdir()))


def test_without_a_compiler_or_a_cache_the_error_says_what_to_do(studio):
    studio.write("Dot.swift", view("Dot", 20))
    error, hint = studio.refusal("Dot.swift", PATH=str(studio.folder))
    assert error == "error: recording needs the program swiftc, which is not installed"
    assert "swift.org/install" in hint

    error, hint = studio.refusal("Dot.swift", XDG_CACHE_HOME=str(studio.folder / "Dot.swift"))
    assert error.startswith(f"error: cannot fill the cache at {studio.folder}/Dot.swift/whorl")
    assert "XDG_CACHE_HOME" in hint


def test_a_first_run_says_what_it_does_and_drops_old_entries_and_can_be_interrupted(studio, tmp_path):
    entries = tmp_path / "cache/whorl/record"
    for day in range(6):
        (entries / f"day{day}").mkdir(parents=True)
        os.utime(entries / f"day{day}", (0, day * 86_400))
    studio.write("Dot.swift", view("Dot", 20))

    process = studio.start("Dot.swift", XDG_CACHE_HOME=str(tmp_path / "cache"))
    assert process.stderr.readline().startswith(f"building Whorl's SwiftUI into {entries}")
    # Unlike `Path.glob`, this passes over the entries that vanish meanwhile.
    eventually(lambda: glob.glob("*/whorl-*/WhorlSupport", root_dir=entries))
    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=60) == -signal.SIGINT

    assert sorted(path.name for path in entries.glob("day?")) == ["day3", "day4", "day5"]
    assert {path.name for path in entries.glob("*/*")} <= {"lock", "compiler"}


def test_an_output_never_replaces_a_source(studio):
    studio.write("Dot.swift", view("Dot", 20))
    (studio.folder / "Dot.svg").symlink_to("Dot.swift")
    assert "it is one of the inputs" in studio.refusal("Dot.swift", "--appearance", "light")[0]


def test_the_options_of_export_apply_and_advice_speaks_of_views(studio):
    studio.write("Dot.swift", view("Dot", 20))
    options = ["--duration", "2", "--pause", "1", "--loop", "3", "--width", "60", "-f", "svg,keyframes"]
    errors = whorl.run("record", "Dot.swift", *options, cwd=studio.folder).stderr
    keyframes = json.loads((studio.folder / "Dot.keyframes.json").read_text())
    assert [keyframes[key] for key in ("duration", "loop", "size", "tolerance")] == [3, 3, [60, 60], 0.1]
    assert "a view follows the reader's dark mode" in errors
    assert "jumps" not in errors


def test_a_missing_asset_is_a_warning_that_strict_makes_an_error(studio):
    studio.write("Logo.swift", 'import SwiftUI\n#Preview { Image("logo") }')
    assert "error: the image 'logo' is missing" in studio.refusal("Logo.swift", "--strict")[0]
    assert studio.refusal("Logo.swift", "--assets", "Art")[0] == "Art: error: cannot list the folder: it does not exist"


def test_a_watch_records_each_save_and_outlives_an_error(studio):
    def next_report():
        return "".join(iter(lambda: process.stderr.readline().replace("watching; press Ctrl-C to stop\n", ""), ""))

    output = studio.folder / "Dot.keyframes.json"
    studio.write("Dot.swift", view("Dot", 20))
    process = studio.start("Dot.swift", "-f", "keyframes", "--watch")
    assert "wrote Dot.keyframes.json" in next_report()

    studio.write("Dot.swift", view("Dot", "wide"))
    assert "Dot.swift:4:54: error: cannot find 'wide' in scope" in next_report()
    assert width(output.read_text()) == 20

    studio.write("Dot.swift", view("Dot", 40))
    assert "wrote Dot.keyframes.json" in next_report()
    assert width(output.read_text()) == 40

    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=60) == 0


def test_waiting_off_the_virtual_clock_warns(studio):
    studio.write(
        "Slow.swift",
        """import SwiftUI
        #Preview {
          Circle().onAppear { Thread.sleep(forTimeInterval: 900); sleep(900); usleep(900_000_000) }
            .task { await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in } }
        }""",
    )
    errors = studio.refusal("Slow.swift", "--strict")
    assert any(line.startswith("Slow.swift: error: a thread cannot sleep") for line in errors)
    assert any(line.startswith("Slow.swift:4:1: error: this task is still waiting") for line in errors)


def test_the_code_for_a_phone_is_taken(studio):
    sides = "#if os(macOS)\nlet side = 1.0\n#elseif os(tvOS) || os(iOS)\nlet side = 34.0\n#endif\n"
    studio.write("Dot.swift", sides + view("Dot", "side"))
    assert width(studio.record("Dot.swift")) == 34
