"""Documentation sites, built by MkDocs and Sphinx themselves. None loads anything from another host."""

from __future__ import annotations

import json
import subprocess
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar


@dataclass(frozen=True)
class Site(ABC):
    theme: str
    #: A script that uses the theme's own switch to choose `args[0]`, "light" or "dark". None if there is no switch.
    switch: str | None = None
    options: dict[str, Any] = field(default_factory=dict)

    #: The value of `--snippet`.
    language: ClassVar[str]
    #: The ending of a page's source.
    ending: ClassVar[str]

    def write_page(self, path: Path, content: str) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"Setup\n=====\n\n{content}\nThe end.\n")

    @abstractmethod
    def build(self, project: Path) -> None:
        """Builds the project's `docs` into its `site`. A warning is a failure."""

    @abstractmethod
    def address(self, name: str) -> str:
        """Where in the site the page ends up whose source is `name`, without its ending."""


@dataclass(frozen=True)
class MkDocs(Site):
    #: What is added to the `head` of every page.
    head: str = ""

    language = "mkdocs"
    ending = ".md"

    #: Those that Material recommends and that give punctuation a meaning within a line.
    EXTENSIONS: ClassVar[list[str]] = [
        "attr_list",
        "footnotes",
        "md_in_html",
        "pymdownx.arithmatex",
        "pymdownx.caret",
        "pymdownx.critic",
        "pymdownx.emoji",
        "pymdownx.inlinehilite",
        "pymdownx.keys",
        "pymdownx.mark",
        "pymdownx.smartsymbols",
        "pymdownx.tilde",
    ]

    def build(self, project: Path) -> None:
        (project / "overrides").mkdir()
        template = '{% extends "base.html" %}{% block extrahead %}' + self.head + "{% endblock %}"
        (project / "overrides/main.html").write_text(template)

        settings = {
            "site_name": "Test",
            "theme": {"name": self.theme, "custom_dir": "overrides", **self.options},
            "markdown_extensions": self.EXTENSIONS,
            "plugins": [],
        }
        # JSON is also YAML.
        (project / "mkdocs.yml").write_text(json.dumps(settings))
        _run(project, "mkdocs", "build", "--strict")

    def address(self, name: str) -> str:
        return f"{name.removesuffix('/index')}/"


class Sphinx(Site):
    language = "sphinx"
    ending = ".rst"

    def build(self, project: Path) -> None:
        settings = {"html_theme": self.theme, **self.options}
        (project / "docs/conf.py").write_text("".join(f"{name} = {value!r}\n" for name, value in settings.items()))
        (project / "docs/index.rst").write_text("Test\n====\n\n.. toctree::\n   :glob:\n\n   */*\n")
        _run(project, "sphinx", "--fail-on-warning", "--quiet", "docs", "site")

    def address(self, name: str) -> str:
        return f"{name}.html"


class MarkdownSphinx(Sphinx):
    """Pages in MyST's Markdown, which takes reStructuredText in a fence."""

    ending = ".md"

    def write_page(self, path: Path, content: str) -> None:
        super().write_page(path, f"```{{eval-rst}}\n{content}```\n")


def _run(project: Path, *arguments: str) -> None:
    result = subprocess.run(
        [sys.executable, "-m", *arguments], cwd=project, capture_output=True, text=True, timeout=120
    )
    if result.returncode:
        raise RuntimeError(f"{arguments[0]} exited {result.returncode}:\n{result.stderr}")


def _palette(mode: str, scheme: str) -> dict[str, Any]:
    return {
        "media": f"(prefers-color-scheme: {mode})",
        "scheme": scheme,
        "toggle": {"icon": "material/brightness-4", "name": f"Leave {mode} mode"},
    }


MATERIAL = MkDocs(
    "material",
    switch="""const other = args[0] == "dark" ? "light" : "dark";
              document.querySelector(`label[title="Leave ${other} mode"]`).click()""",
    options={"font": False, "palette": [_palette("light", "default"), _palette("dark", "slate")]},
)

ALABASTER = Sphinx("alabaster")

SITES: dict[str, Site] = {
    "material": MATERIAL,
    "material-without-palette": MkDocs("material", options={"font": False}),
    "mkdocs": MkDocs(
        "mkdocs",
        switch="""document.querySelector(`[data-bs-theme-value="${args[0]}"]`).click()""",
        options={"highlightjs": False, "color_mode": "auto", "user_color_mode_toggle": True},
        # The switch throws without the two style sheets of highlight.js, which would come from another host.
        head='<link id="hljs-light"><link id="hljs-dark">',
    ),
    "alabaster": ALABASTER,
    "alabaster-myst": MarkdownSphinx("alabaster", options={"extensions": ["myst_parser"]}),
    "furo": Sphinx(
        "furo",
        # The one button goes round "auto", "light" and "dark".
        switch="""for (let clicks = 0; clicks < 3 && document.body.dataset.theme != args[0]; clicks++)
                    document.querySelector(".theme-toggle").click()""",
    ),
    "pydata": Sphinx(
        "pydata_sphinx_theme",
        switch="""document.querySelector(`.theme-change-button[data-mode="${args[0]}"]`).click()""",
    ),
}
