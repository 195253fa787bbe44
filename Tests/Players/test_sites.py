"""What `--snippet mkdocs` and `--snippet sphinx` print, pasted into sites that those tools build."""

import json

import pytest

import pages
import whorl
from players import Chromium
from sites import ALABASTER, MATERIAL, SITES

#: Markup of every language on the way to the page.
TITLE = (
    r"""<b>"A" & 'b'</b> &amp; [c](d) ![e] `f` *g* _h_ \i \\ |j| {: .k} {++l++} ++m++ $n$ \(o\) :smile: [^p] """
    r"==q== ~~r~~ (c) --> :class: s <script>throw 1</script> é ] \ "
).strip()
FILE_NAME = r"""a  b (é) [c] #d ?e %20 &f 'g' "h" <i> *j* _k_ :l: `m`"""

SCENE = {
    "whorl": 1,
    "size": 60,
    "nodes": [{"type": "circle", "size": 40, "fill": {"light": "#FF0000", "dark": "#0000FF"}}],
}
#: This far from the middle, in pixels, the page shows through the picture.
BESIDE_THE_DOT = 25
APPEARANCE_OF_DOT = {(255, 0, 0): "light", (0, 0, 255): "dark"}

#: An image is found by its alt text, so a title that became markup is not found.
SHOWN_IMAGES = """
const images = [...document.images].filter(image => image.alt == args[0] && image.offsetWidth);
await Promise.allSettled(images.map(image => image.decode()));
images[0]?.scrollIntoView({block: "center", behavior: "instant"});
return images.map(image => ({isLoaded: image.naturalWidth > 0, box: image.getBoundingClientRect().toJSON()}));
"""
OTHER_HOSTS = """
const addresses = performance.getEntriesByType("resource").map(entry => entry.name);
return addresses.filter(address => new URL(address).origin != location.origin);
"""


@pytest.fixture(scope="module")
def systems():
    """A browser on a light system, and one on a dark system."""
    with Chromium() as light, Chromium(dark=True) as dark:
        yield {"light": light, "dark": dark}


def snippet(project, *options):
    (project / "dot.json").write_text(json.dumps(SCENE))
    return whorl.run("export", "dot.json", "--title", TITLE, *options, cwd=project).stdout


def open_page(browser, site, project, name):
    """Opens the page as a new visitor: themes remember their switch."""
    pages.show(browser, "<script>localStorage.clear()</script>", 100, 100)
    browser.open_site(project / "site", site.address(name))
    assert browser.run("return document.body.innerText.includes('The end.')")


def seen(browser):
    """The appearance of the page and that of its one picture, both judged by their pixels. None if it is broken."""
    [image] = browser.run(SHOWN_IMAGES, TITLE)
    if not image["isLoaded"]:
        return None

    # Themes fade from one mode to the other.
    browser.run("document.getAnimations().forEach(animation => animation.finish())")
    box = {name: round(value) for name, value in image["box"].items()}
    pixels = pages.capture(browser, box["right"], box["bottom"])[..., :3]
    x = box["left"] + box["width"] // 2
    y = box["top"] + box["height"] // 2
    page = "light" if pixels[y, x - BESIDE_THE_DOT].mean() > 128 else "dark"
    return {"page": page, "picture": APPEARANCE_OF_DOT[tuple(pixels[y, x])]}


@pytest.mark.parametrize("site", SITES.values(), ids=SITES)
def test_the_picture_suits_the_page_whatever_the_system_and_the_switch_say(site, systems, tmp_path):
    page = f"docs/guide/setup{site.ending}"
    options = ("-o", f"docs/my images/{FILE_NAME}.svg", "--snippet", site.language, "--snippet-page", page)
    site.write_page(tmp_path / page, snippet(tmp_path, *options))
    site.build(tmp_path)

    for system, browser in systems.items():
        open_page(browser, site, tmp_path, "guide/setup")
        at_first = system if site.switch else "light"
        assert seen(browser) == {"page": at_first, "picture": at_first}, f"on a {system} system"

        against_the_system = "dark" if system == "light" else "light"
        for mode in [against_the_system, system] if site.switch else []:
            browser.run(site.switch, mode)
            assert seen(browser) == {"page": mode, "picture": mode}, f"switched to {mode} on a {system} system"
        assert browser.run(OTHER_HOSTS) == []


def test_the_html_snippet_fails_in_material(systems, tmp_path):
    """This is why `--snippet mkdocs` exists, and it shows that the test above can fail."""
    for name in ["index", "setup"]:
        page = f"docs/guide/{name}.md"
        options = ("-o", "docs/images/", "--appearance", "both", "--snippet", "html", "--snippet-page", page)
        MATERIAL.write_page(tmp_path / page, snippet(tmp_path, *options))
    MATERIAL.build(tmp_path)
    browser = systems["light"]

    # Every page but an index moves into a folder of its own.
    open_page(browser, MATERIAL, tmp_path, "guide/setup")
    assert seen(browser) is None

    open_page(browser, MATERIAL, tmp_path, "guide/index")
    browser.run(MATERIAL.switch, "dark")
    assert seen(browser) == {"page": "dark", "picture": "light"}


@pytest.mark.parametrize("site", [MATERIAL, ALABASTER], ids=["mkdocs", "sphinx"])
def test_one_appearance_is_one_image_even_beside_the_page_under_an_odd_name(site, systems, tmp_path):
    page = f"docs/guide/setup{site.ending}"
    options = ("-o", "docs/guide/:alt: a.svg", "--appearance", "dark", "--snippet-page", page)
    site.write_page(tmp_path / page, snippet(tmp_path, *options, "--snippet", site.language))
    site.build(tmp_path)

    open_page(systems["light"], site, tmp_path, "guide/setup")
    assert seen(systems["light"]) == {"page": "light", "picture": "dark"}
