"""Measures how soon the control room shows a slider's change, in Chromium."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "Players"))

from players import Chromium
from server import serving

__all__ = ["Chromium", "delays"]

#: Moves a slider a step at a time while the scene plays. Each time runs from the slider's event to the end of the
#: first frame that is drawn with the new picture.
DRAG = """
const [name, count] = args;
const frame = () => new Promise(requestAnimationFrame);
const task = () => new Promise((done) => setTimeout(done));
while (document.querySelectorAll(".sizes div").length < 2) await frame();

const picture = document.querySelector(".picture").shadowRoot;
const slider = document.querySelector(`[type=range][aria-label=${name}]`);
const delays = [];
for (let move = 0; move < count; move++) {
  const replaced = new Promise((done) => new MutationObserver(done).observe(picture, { childList: true }));
  const start = performance.now();
  slider.stepUp(move % 10 < 5 ? 1 : -1);
  slider.dispatchEvent(new Event("input"));
  await replaced;
  await frame();
  await task();
  delays.push(performance.now() - start);
}
return delays;
"""


def delays(browser: Chromium, whorl: str, template: str, parameter: str, count: int) -> list[float]:
    """The milliseconds that each of `count` moves took to show."""
    with serving(template, binary=whorl) as server:
        browser.show("", 1200, 800)
        browser.command("Navigate", url=server.address)
        return list(browser.run(DRAG, parameter, count))
