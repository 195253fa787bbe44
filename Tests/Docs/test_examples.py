"""Runs every command and Swift example in the README and docs/, as a reader would."""

import os
import re
import shutil
import subprocess
from itertools import pairwise

import pytest
from manual import PAGES, ROOT, blocks, links

from whorl import BINARY

#: Commands that start so are for the checkout. The others run in an empty folder for each page.
IN_CHECKOUT = ("swift ", "python Tests/", "pip install ", "pytest ", ".ci/", "sudo apt-get ", "mkdir -p ~/.local")


def shell(script, cwd, **environment):
    result = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=cwd,
        env={**os.environ, **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=1200,
    )
    assert result.returncode == 0, f"{script}\n{result.stdout[-3000:]}\n{result.stderr[-3000:]}"
    return result


def commands(page):
    return [block.text for block in blocks(page) if block.language == "sh"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_run_and_links_lead_somewhere(page, tmp_path):
    for block in blocks(page):
        assert block.language, "a fence names its language, so that no command goes untested"
        if block.file:
            (tmp_path / block.file).write_text(block.text)
            if block.language == "json":
                shell(f"{BINARY} validate --strict {block.file}", tmp_path)
        elif block.language == "sh" and not block.text.startswith(IN_CHECKOUT):
            shell(block.text, tmp_path, PATH=f"{BINARY.parent}:{os.environ['PATH']}")
    for link in links(page):
        path, _, heading = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles], link


def test_the_snippets_in_the_manual_are_what_its_commands_print(tmp_path):
    pairs = pairwise(blocks(ROOT / "docs/publishing.md"))
    examples = [(command, output) for command, output in pairs if output.language == "text"]
    assert len(examples) >= 3
    for command, output in examples:
        assert shell(command.text, tmp_path, PATH=f"{BINARY.parent}:{os.environ['PATH']}").stdout == output.text


def test_commands_for_the_checkout_run_and_the_installed_binary_works_alone(tmp_path):
    # The stand-in for sudo installs into a scratch folder instead.
    (tmp_path / "bin").mkdir()
    (tmp_path / "sudo").write_text(f'#!/bin/bash\nexec "${{@/\\/usr\\/local\\/bin/{tmp_path}/bin}}"\n')
    (tmp_path / "sudo").chmod(0o755)
    ci = (ROOT / ".ci/run").read_text() + (ROOT / ".ci/try-packages").read_text()
    for page in PAGES:
        for block in commands(page):
            for line in block.splitlines() if block.startswith(IN_CHECKOUT) else []:
                command = line.partition(" #")[0].strip()
                # These are the very run that this test is part of.
                if command != ".ci/run" and not re.search(rf"^{re.escape(command)}( |$)", ci, re.MULTILINE):
                    # With other flags than those of the run's own build, everything would be compiled again.
                    command = command.replace("swift run ", "swift run -Xswiftc -warnings-as-errors ")
                    print(shell(command, ROOT, PATH=f"{tmp_path}:{os.environ['PATH']}").stdout)

    installed = tmp_path / "bin/whorl"
    assert "swift" not in subprocess.check_output(["ldd", installed], text=True).lower()
    alone = subprocess.check_output([installed, "export", "hero", "-o", "-"], cwd=tmp_path, env={})
    assert alone == (ROOT / "Output/hero.svg").read_bytes()


def documented(call):
    """The one `.package(…)` or `.product(…)` that library.md tells its readers to write."""
    (line,) = re.findall(rf"`(\.{call}\([^`]*\))`", (ROOT / "docs/library.md").read_text())
    return line


def test_swift_examples_run_in_a_package_that_depends_on_this_one_as_documented(tmp_path):
    origin, client = tmp_path / "whorl", tmp_path / "client"
    origin.mkdir()
    shell(f"git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t {origin}", ROOT)
    shell("git init -q -b main && git add -A && git -c user.name=t -c user.email=t@example.com commit -qm t", origin)

    # A block with a file's name is SwiftUI source, which the page's commands record.
    examples = [block for page in PAGES for block in blocks(page) if block.language == "swift" and not block.file]
    assert len(examples) >= 5
    for number, block in enumerate(examples):
        (client / f"Sources/Example{number}").mkdir(parents=True)
        (client / f"Sources/Example{number}/main.swift").write_text(block.text)
    for block in blocks(ROOT / "docs/library.md"):
        if block.file:
            (client / block.file).write_text(block.text)
    dependency = documented("package").replace("<this repository's URL>", origin.as_uri())
    (client / "Package.swift").write_text(f"""// swift-tools-version: 6.2
import PackageDescription
let package = Package(
  name: "Client", platforms: [.macOS(.v15)], dependencies: [{dependency}],
  targets: (0..<{len(examples)}).map {{
    .executableTarget(name: "Example\\($0)", dependencies: [{documented("product")}])
  }})
""")

    # Xcode's build system refuses settings in a dependency that SwiftPM's default one lets pass. The default one
    # builds the package for every other test.
    build_system = "--build-system swiftbuild"
    shell(f"swift build {build_system}", client)
    binaries = shell(f"swift build {build_system} --show-bin-path", client).stdout.strip()
    printed = "".join(shell(f"{binaries}/Example{number}", client).stdout for number in range(len(examples)))
    assert "177.26" in printed
    assert (client / "Output/half.lottie.json").exists()

    flower = shell(f"swift run {build_system} whorl export flower -o -", client).stdout
    assert flower == (ROOT / "Output/flower.svg").read_text()
    shutil.rmtree(client / ".build")
