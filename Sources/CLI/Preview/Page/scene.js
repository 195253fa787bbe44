// One scene's card. Its SVG is always paused: the card keeps the time and seeks, so every speed shows true frames.
// Text from a scene only ever goes into textContent or an attribute.

const FORMAT_NAMES = { svg: "SVG", keyframes: "Keyframes", lottie: "Lottie", dotlottie: "dotLottie" };
const REDUCTION_NOTES = {
  keep: "Reduced motion: unchanged",
  poster: "Reduced motion: the poster, held still",
  timeline: "Reduced motion: its own timeline",
};
/** Seconds for which a scene that does not loop rests on its last picture before it repeats. */
const REST = 1;
/** The last picture is sought this far past the end, or short of it in a loop. Firefox rounds to milliseconds. */
const END_MARGIN = 0.001;
/** A share of a frame that absorbs the rounding in `time * fps`. */
const FRAME_SLACK = 1e-3;

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function element(name, text = "") {
  return Object.assign(document.createElement(name), { textContent: text });
}

/** Leaves equal text alone, or a screen reader would announce it again. */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function parseSVG(text) {
  return document.importNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement, true);
}

class SceneCard {
  root = document.getElementById("scene").content.firstElementChild.cloneNode(true);
  time = 0;
  isPlaying = false;
  #rested = 0;
  #settings;
  #onPlay;
  #scene;
  #sceneText;
  #timeline;
  #svg;
  #svgText;
  /** The SVG's style elements, each with its text as exported. */
  #styles = [];
  #parts = {};

  /** `settings` is the page's, which calls `applySettings` after changing it. */
  constructor(settings, onPlay) {
    this.#settings = settings;
    this.#onPlay = onPlay;
    for (const node of this.root.querySelectorAll("[class]")) this.#parts[node.classList[0]] = node;
    const { picture, play, back, forward, scrubber, plot, chart } = this.#parts;
    // Two cards may hold one file, whose ids must not meet.
    picture.attachShadow({ mode: "open" });
    play.onclick = () => this.toggle();
    back.onclick = () => this.step(-1);
    forward.onclick = () => this.step(1);
    scrubber.onpointerdown = () => this.#setPlaying(false);
    scrubber.oninput = () => this.seek(scrubber.valueAsNumber);
    const seekTo = (event) => {
      const { left, right } = this.#timeline.plot;
      const box = plot.getBoundingClientRect();
      const x = ((event.clientX - box.left) / box.width) * chart.firstChild.viewBox.baseVal.width;
      this.seek(((x - left) / (right - left)) * this.duration);
    };
    plot.onclick = seekTo;
    plot.onpointermove = (event) => void (event.buttons === 1 && seekTo(event));
  }

  get duration() {
    return this.#timeline?.duration ?? 0;
  }

  /** Takes new content, and keeps the time and whether it plays. */
  show({ source, scene, errors, warnings }) {
    const parts = this.#parts;
    const title = scene?.title || source;
    setText(this.root.querySelector("h2"), title);
    this.root.setAttribute("aria-label", title);
    this.root.classList.toggle("empty", !scene);
    setText(parts.source, title === source ? "" : source);
    setText(parts.description, scene?.description ?? "");
    setText(parts.errors, errors.join("\n") + (scene && errors.length ? "\nThis is the last good picture." : ""));
    parts.warnings.hidden = !warnings.length;
    parts.warnings.lastChild.replaceChildren(...warnings.map((warning) => element("li", warning)));

    const sceneText = JSON.stringify(scene);
    if (sceneText === this.#sceneText) return;
    const isFirst = !this.#scene;
    [this.#scene, this.#sceneText] = [scene, sceneText];
    if (!scene) {
      this.#timeline = this.#svg = this.#svgText = undefined;
      parts.picture.shadowRoot.replaceChildren();
      return this.#setPlaying(false);
    }
    setText(parts.caption, `Lines are the exact motion. Dots are keys, within ${scene.tolerance} px of it.`);
    this.#showSizes();
    this.applySettings();
    if (isFirst && this.#settings.autoplays) this.toggle();
    else if (isFirst) this.seek(this.#timeline.poster);
  }

  applySettings() {
    const scene = this.#scene;
    if (!scene) return;
    const { isDark, isReduced } = this.#settings;
    this.#showPicture(scene.pictures.at(isDark ? -1 : 0));
    // A page cannot change what a media query finds, so it answers the file's queries itself.
    const answer = (_, query) => `@media ${(query.includes("color-scheme") ? isDark : isReduced) ? "all" : "not all"}`;
    for (const [style, text] of this.#styles) setText(style, text.replace(/@media\s*\((prefers-[^)]*)\)/g, answer));
    setText(this.#parts.note, isReduced ? REDUCTION_NOTES[scene.reduction] : "");
    this.#showTimeline((isReduced && scene.reducedTimeline) || scene.timeline);
    this.#draw();
  }

  toggle() {
    if (!this.isPlaying && this.time >= this.duration) this.time = 0;
    this.#setPlaying(!this.isPlaying);
    this.#draw();
  }

  /** Pauses at a time. */
  seek(time) {
    this.#setPlaying(false);
    this.time = clamp(time, 0, this.duration);
    this.#draw();
  }

  /** From between two frames, the first step goes to the one that lies in its direction. */
  step(frames) {
    const { fps } = this.#settings;
    const from = frames > 0 ? Math.floor(this.time * fps + FRAME_SLACK) : Math.ceil(this.time * fps - FRAME_SLACK);
    this.seek((from + frames) / fps);
  }

  /** Lets `elapsed` seconds of real time pass. */
  advance(elapsed) {
    if (!this.isPlaying) return;
    const { speed, repeats } = this.#settings;
    const time = this.time + elapsed * speed;
    this.time = Math.min(time, this.duration);
    if (time >= this.duration) {
      if (!repeats) this.#setPlaying(false);
      else if (this.#timeline.plays !== 1) this.time = time % this.duration;
      else if ((this.#rested += elapsed) >= REST) this.time = this.#rested = 0;
    }
    this.#draw();
  }

  #setPlaying(isPlaying) {
    this.isPlaying = isPlaying && this.duration > 0;
    this.#rested = 0;
    this.root.classList.toggle("playing", this.isPlaying);
    const name = this.isPlaying ? "Pause" : "Play";
    this.#parts.play.setAttribute("aria-label", name);
    this.#parts.play.title = `${name} (Space)`;
    if (this.isPlaying) this.#onPlay();
  }

  #showPicture(text) {
    if (text === this.#svgText) return;
    const svg = parseSVG(text);
    const { width, height } = this.#scene;
    Object.assign(svg.style, {
      display: "block",
      margin: "auto",
      width: `min(100%, ${width}px, var(--tallest) * ${width / height})`,
      height: "auto",
    });
    this.#styles = [...svg.querySelectorAll("style")].map((style) => [style, style.textContent]);
    // The caller seeks before anything is painted, so the swap does not show.
    this.#parts.picture.shadowRoot.replaceChildren(svg);
    svg.pauseAnimations();
    [this.#svg, this.#svgText] = [svg, text];
  }

  #showSizes() {
    const tiles = {};
    for (const { format, file, bytes } of this.#scene.sizes) {
      if (!tiles[format]) (tiles[format] = element("div")).append(element("dt", FORMAT_NAMES[format] ?? format));
      tiles[format].append(Object.assign(element("dd", `${bytes.toLocaleString("en")} B`), { title: file }));
    }
    this.#parts.sizes.replaceChildren(...Object.values(tiles));
  }

  #showTimeline(timeline) {
    if (timeline === this.#timeline) return;
    const { scrubber, play, back, forward, facts, curves, plot, chart } = this.#parts;
    const { duration, plays, markers } = timeline;
    this.#timeline = timeline;
    this.time = Math.min(this.time, duration);
    this.#setPlaying(this.isPlaying);
    scrubber.max = duration;
    for (const control of [scrubber, play, back, forward]) control.disabled = !duration;
    const course = plays === 1 ? "plays once" : plays === "forever" ? "loops" : `plays ${plays} times`;
    const length = duration ? `${+duration.toFixed(3)} s · ${course}` : "still";
    setText(facts, `${this.#scene.width} × ${this.#scene.height} px · ${length}`);
    this.#showMarkers(duration ? markers.filter((marker) => marker.time <= duration) : []);

    curves.hidden = !timeline.plot;
    if (!timeline.plot) return;
    const { svg, left, right, top } = timeline.plot;
    chart.replaceChildren(parseSVG(svg));
    const { width, height } = chart.firstChild.viewBox.baseVal;
    chart.firstChild.setAttribute("viewBox", `0 ${top} ${width} ${height - top}`);
    chart.firstChild.setAttribute("height", height - top);
    plot.style.setProperty("--start", left / width);
    plot.style.setProperty("--span", (right - left) / width);
  }

  /** Each marker takes the first lane in which it covers no other. */
  #showMarkers(markers) {
    const laneEnds = [];
    const buttons = [...markers].sort((a, b) => a.time - b.time).map(({ name, time, duration }) => {
      const start = time / this.duration;
      const end = Math.min(1, start + Math.max(duration / this.duration, 0.02));
      const free = laneEnds.findIndex((laneEnd) => laneEnd <= start + 1e-5);
      const lane = free < 0 ? laneEnds.length : free;
      laneEnds[lane] = end;
      const button = element("button", name);
      button.title = `${name}, at ${+time.toFixed(3)} s`;
      button.setAttribute("aria-label", button.title);
      button.style.cssText = `--lane: ${lane}; left: ${start * 100}%; width: calc(${(end - start) * 100}% - 1px)`;
      button.onclick = () => this.seek(time);
      return button;
    });
    const holder = this.#parts.markers;
    const focused = [...holder.children].indexOf(document.activeElement);
    holder.style.setProperty("--lanes", laneEnds.length);
    holder.replaceChildren(...buttons);
    buttons[focused]?.focus({ preventScroll: true });
  }

  #draw() {
    if (!this.#svg) return;
    const { scrubber, playhead, time, frame } = this.#parts;
    const last = this.#timeline.plays === 1 ? this.duration + END_MARGIN : this.duration - END_MARGIN;
    this.#svg.setCurrentTime(this.time < this.duration ? this.time : Math.max(0, last));
    const frameAt = (seconds) => {
      const frames = seconds * this.#settings.fps;
      return seconds < this.duration ? Math.floor(frames + FRAME_SLACK) : Math.ceil(frames - FRAME_SLACK);
    };
    setText(time, `${this.time.toFixed(3)} / ${this.duration.toFixed(3)} s`);
    setText(frame, `frame ${frameAt(this.time)} / ${frameAt(this.duration)}`);
    scrubber.value = this.time;
    const spoken = this.isPlaying ? "playing" : `${this.time.toFixed(3)} seconds, frame ${frameAt(this.time)}`;
    scrubber.setAttribute("aria-valuetext", spoken);
    for (const node of [scrubber, playhead]) node.style.setProperty("--progress", this.time / (this.duration || 1));
  }
}
