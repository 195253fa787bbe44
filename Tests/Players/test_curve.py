"""Chromium plays what `whorl curve` prints, and is held to formulas that share no code with Whorl."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pytest

import formulas
import whorl

TRAVEL = 300
LIMIT = 0.1
SAMPLES = 1000
#: A spring rests once it stays this near to its target.
RESTING = 1e-4

READ_POSITIONS = """
const [css, keys, times, travel] = args;
const slide = `@keyframes slide { from { translate: 0px } to { translate: ${travel}px } }`;
document.body.innerHTML = `<style>${slide}</style><p>`;
const dot = document.querySelector("p");
if (css) dot.style.animation = `slide ${css} both`;
if (keys) {
  const frames = keys.keys.map(({t, v, ease}) => ({
    offset: t / keys.duration, translate: `${v * travel}px`, easing: ease ? `cubic-bezier(${ease})` : "linear",
  }));
  dot.animate(frames, {duration: 1000 * keys.duration, fill: "both"});
}
const [animation] = dot.getAnimations();
animation.pause();
return times.map(seconds => {
  animation.currentTime = 1000 * seconds;
  return parseFloat(getComputedStyle(dot).translate);
});
"""


@dataclass(frozen=True)
class Exact:
    """An animation's spelling, with its progress by SwiftUI's rules."""

    spelling: str
    duration: float
    curve: Callable[[float], float]

    def at(self, time):
        return 1.0 if time >= self.duration else self.curve(time)

    def delay(self, seconds):
        spelling = f"{self.spelling}.delay({seconds})"
        return Exact(spelling, self.duration + seconds, lambda time: self.at(time - seconds) if time >= seconds else 0)

    def speed(self, factor):
        return Exact(f"{self.spelling}.speed({factor})", self.duration / factor, lambda time: self.at(time * factor))

    def repeat(self, count=math.inf, reverses=True):
        def curve(time):
            index, within = divmod(time, self.duration)
            return 1 - self.at(within) if reverses and index % 2 else self.at(within)

        call = "repeatForever(" if count == math.inf else f"repeatCount({count}, "
        return Exact(f"{self.spelling}.{call}autoreverses: {str(reverses).lower()})", self.duration * count, curve)


def bezier(name, x1, y1, x2, y2, duration=0.35):
    u = np.linspace(0, 1, 20001)
    xs, ys = (3 * u * (1 - u) * (first * (1 - u) + second * u) + u**3 for first, second in [(x1, x2), (y1, y2)])
    return Exact(name, duration, lambda time: float(np.interp(time / duration, xs, ys)))


def circular(name, curve):
    return Exact(f".timingCurve(.{name}, duration: 1)", 1, curve)


def arc(x):
    return 1 - math.sqrt(1 - x * x)


def stepped(name, duration, bounce):
    times, values = formulas.spring_steps(duration, bounce)

    def curve(time):
        # SwiftUI's steps are up to 1/300 s apart. A cubic through the nearest four is the smooth motion between them.
        if time < times[1]:
            return float(np.interp(time, times, values))
        first = max(int(np.searchsorted(times, time)) - 2, 1)
        near = slice(first, first + 4)
        return float(np.polyfit(times[near] - time, values[near], 3)[-1])

    return Exact(name, formulas.spring_end(duration, bounce), curve)


def interpolating(stiffness, damping, velocity):
    decay = damping / 2
    frequency = math.sqrt(stiffness - decay**2)

    def curve(time):
        swing = np.cos(frequency * time) + (decay - velocity) / frequency * np.sin(frequency * time)
        return 1 - np.exp(-decay * time) * swing

    milliseconds = np.arange(9000) / 1000
    end = milliseconds[np.flatnonzero(np.abs(1 - curve(milliseconds)) > RESTING)[-1] + 1]
    name = f".interpolatingSpring(stiffness: {stiffness}, damping: {damping}, initialVelocity: {velocity})"
    return Exact(name, end, curve)


EASE_IN = bezier(".easeIn", 0.42, 0, 1, 1)
EASE_IN_OUT = bezier(".easeInOut", 0.42, 0, 0.58, 1)
BOUNCY = stepped(".bouncy", 0.5, 0.3)
ANIMATIONS = [
    bezier(".linear(duration: 2)", 0, 0, 1, 1, duration=2),
    bezier(".easeOut", 0, 0, 0.58, 1),
    bezier(".timingCurve(0.3, -0.4, 0.5, 1.5, duration: 1)", 0.3, -0.4, 0.5, 1.5, duration=1),
    circular("circularEaseIn", arc),
    circular("circularEaseOut", lambda x: 1 - arc(1 - x)),
    circular("circularEaseInOut", lambda x: arc(2 * x) / 2 if x < 0.5 else 1 - arc(2 - 2 * x) / 2),
    stepped(".smooth", 0.5, 0),
    stepped(".snappy", 0.5, 0.15),
    BOUNCY,
    stepped(".interactiveSpring", 0.15, 0.15),
    stepped(".spring(duration: 0.6, bounce: 0.8)", 0.6, 0.8),
    stepped(".spring(response: 0.5, dampingFraction: 1.5)", 0.5, -0.5),
    interpolating(170, 15, 0),
    interpolating(300, 8, -20),
    EASE_IN.delay(0.2).speed(0.3),
    BOUNCY.speed(3).delay(0.25),
    BOUNCY.delay(-0.1),
    EASE_IN.delay(-0.1).delay(0.3),
    EASE_IN.repeat(3, reverses=False),
    EASE_IN.repeat(3),
    EASE_IN_OUT.repeat(3),
    EASE_IN_OUT.repeat(4),
    EASE_IN.delay(-0.1).repeat(3),
    EASE_IN.repeat(2).delay(0.1).repeat(2, reverses=False),
    BOUNCY.delay(0.2).repeat(3).speed(2).delay(0.1),
    EASE_IN_OUT.repeat().delay(0.2),
    EASE_IN.repeat().delay(-0.5),
    EASE_IN.repeat().delay(-0.1).speed(2).delay(0.3),
    BOUNCY.repeat(),
    BOUNCY.delay(0.3).repeat(reverses=False),
]


@pytest.fixture
def worst_error(chromium):
    chromium.show("<!doctype html><body>", 1, 1)

    def measure(exact, *, css=None, keys=None):
        end = 1.1 * exact.duration if exact.duration < math.inf else 5
        # The seed keeps the times the same on every run, and off the round numbers at which jumps lie.
        times = np.random.default_rng(1).uniform(0, end, SAMPLES)
        if exact.duration == math.inf:
            times[SAMPLES // 2 :] += 600

        played = times
        if keys and "repeatsFrom" in keys:
            start = keys["repeatsFrom"]
            played = np.where(times < start, times, start + (times - start) % (keys["duration"] - start))

        seen = chromium.run(READ_POSITIONS, css, keys, played.tolist(), TRAVEL)
        return np.abs(np.array(seen) - [TRAVEL * exact.at(time) for time in times]).max()

    return measure


@pytest.mark.parametrize("exact", ANIMATIONS, ids=lambda exact: exact.spelling)
def test_css_and_keys_follow_the_exact_motion(exact, worst_error):
    css = whorl.run("curve", exact.spelling).stdout
    keys = json.loads(whorl.run("curve", exact.spelling, "--as", "json").stdout)
    errors = {"css": worst_error(exact, css=css), "keys": worst_error(exact, keys=keys)}
    assert max(errors.values()) <= LIMIT, errors


def test_a_slightly_different_spring_fails(worst_error):
    css = whorl.run("curve", ".spring(duration: 0.5, bounce: 0.302)").stdout
    assert worst_error(BOUNCY, css=css) > LIMIT


def test_a_transition_takes_the_css(chromium):
    script = """
    const dot = document.body.appendChild(document.createElement("p"));
    dot.style.cssText = `translate: 0px; transition: translate ${args[0]}`;
    getComputedStyle(dot).translate;
    dot.style.translate = `${args[1]}px`;
    const [transition] = dot.getAnimations();
    transition.pause();
    transition.currentTime = 1000 * args[2];
    return parseFloat(getComputedStyle(dot).translate);
    """
    exact, overshoot = BOUNCY.delay(0.2), 0.55
    chromium.show("<!doctype html><body>", 1, 1)
    seen = chromium.run(script, whorl.run("curve", exact.spelling).stdout, TRAVEL, overshoot)
    assert seen == pytest.approx(TRAVEL * exact.at(overshoot), abs=LIMIT)
    assert seen > TRAVEL
