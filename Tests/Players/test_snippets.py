"""What `--snippet` prints, pasted into a page."""

import pytest

import pages
import whorl
from players import Chromium


@pytest.mark.parametrize("appearance", ["light", "dark"])
def test_one_of_two_interactive_files_shows(appearance, tmp_path):
    options = ("--interactive", "--appearance", "both", "--snippet", "html")
    snippet = whorl.run("export", "ring", *options, cwd=tmp_path).stdout
    with Chromium(dark=appearance == "dark") as browser:
        for path in tmp_path.iterdir():
            browser.serve_as(path.name, path.read_bytes())
        pages.show(browser, snippet, 500, 240)
        shown = browser.run("""return [...document.querySelectorAll("object")].filter(object => object.offsetWidth)
            .map(object => [object.getAttribute("data"), object.contentDocument.documentElement.tagName])""")
    assert shown == [[f"ring.{appearance}.svg", "svg"]]
