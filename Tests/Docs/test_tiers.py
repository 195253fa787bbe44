"""Holds the sources to the tiers that Package.swift states."""

import json
import re
import subprocess

from manual import ROOT

IMPORT = re.compile(r"^(?:@\w+ |internal |package |public )*import (\w+)", re.MULTILINE)
TOOLCHAIN = {"Foundation", "Synchronization", "Observation", "PackagePlugin"}


def test_each_target_imports_only_what_it_declares_and_declares_only_earlier_targets(tmp_path):
    dump = subprocess.check_output(["swift", "package", "--scratch-path", tmp_path, "dump-package"], cwd=ROOT)
    targets = [target for target in json.loads(dump)["targets"] if not target["path"].startswith("Tests/")]
    earlier, files = set(), 0
    for target in targets:
        declared = {next(iter(dependency.values()))[0] for dependency in target["dependencies"]}
        assert declared <= earlier, target["name"]
        for file in (ROOT / target["path"]).rglob("*.swift"):
            # The prelude of WhorlUI is compiled with a user's files, where SwiftUI is an alias of that module.
            allowed = {"SwiftUI"} if file.name == "Prelude.swift" else declared | TOOLCHAIN
            assert set(IMPORT.findall(file.read_text())) <= allowed, file
            files += 1
        earlier.add(target["name"])
    assert files == len([*ROOT.glob("Sources/**/*.swift"), *ROOT.glob("Templates/*.swift")])
