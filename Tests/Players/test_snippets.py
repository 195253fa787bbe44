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


@pytest.mark.parametrize(
    ("output", "page", "address"),
    [
        ("docs/images/", "README.md", "docs/images/ring.svg"),
        ("docs/images/", "docs/guide/setup.md", "../images/ring.svg"),
        ("docs/images/", "docs/guide/", "../images/ring.svg"),
        ("./docs//a.svg", "docs/old/../index.md", "a.svg"),
        ("docs/a.svg", "doc/index.md", "../docs/a.svg"),
        ("a.svg", "../index.md", "project/a.svg"),
        ("{project}/docs/a.svg", "docs/index.md", "a.svg"),
        ("docs/a.svg", "{project}/docs/index.md", "a.svg"),
    ],
)
def test_the_address_starts_from_the_page(output, page, address, tmp_path):
    project = tmp_path / "project"
    project.mkdir()
    paths = ("-o", output.format(project=project), "--snippet-page", page.format(project=project))
    snippet = whorl.run("export", "ring", *paths, "--snippet", "markdown", cwd=project).stdout
    assert snippet.endswith(f"]({address})\n")


@pytest.mark.parametrize(
    ("options", "exit_code", "message"),
    [
        (["--snippet-page", "a.md"], 64, "--snippet-page needs --snippet"),
        (["--snippet", "mkdocs", "--interactive"], 64, "a Markdown image takes no clicks"),
        (["--snippet", "sphinx", "--interactive"], 64, "a Sphinx image takes no clicks"),
        (["--snippet", "sphinx", "-o", "a\n.. note:: b.svg"], 1, "cannot spell the path"),
        (["--snippet", "sphinx", "-o", "a\N{NO-BREAK SPACE}b.svg"], 1, "cannot spell the path"),
    ],
)
def test_a_snippet_that_would_not_work_is_refused_before_anything_is_written(options, exit_code, message, tmp_path):
    result = whorl.run("export", "ring", *options, cwd=tmp_path, check=False)
    assert (result.returncode, result.stdout, list(tmp_path.iterdir())) == (exit_code, "", [])
    assert message in result.stderr


@pytest.mark.parametrize("language", ["markdown", "html", "mkdocs", "sphinx"])
def test_a_title_neither_starts_a_line_nor_steers_the_terminal(language, tmp_path):
    title = "a\n\n.. note:: b\N{LINE SEPARATOR}c \N{RIGHT-TO-LEFT OVERRIDE}d"
    options = ("--title", title, "--appearance", "light", "--snippet", language)
    snippet = whorl.run("still", "ring", *options, cwd=tmp_path).stdout
    assert "a .. note" in snippet
    assert " b c " in snippet
    assert snippet.isascii()
