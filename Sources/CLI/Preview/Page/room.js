// Starts a page that `whorl preview --serve` sends: the gallery, or one scene with its controls.

/** Milliseconds without a change, after which the curves and the file sizes are brought up to date. */
const SETTLING_TIME = 300;

class ControlRoom {
  #description;
  #parameters;
  #export;
  /** The last scene that had no error, and the state that it was made from. */
  #scene;
  #shownState;
  /** The last scene that came with its curves and sizes, and its warnings. */
  #details;
  #changeCount = 0;
  #isUpdating = false;
  #settlingTimer;
  #detailsQueue = Promise.resolve();

  constructor(description) {
    this.#description = description;
    const [parameters, exportRoot, readout] = byID("room").content.cloneNode(true).children;
    const update = () => this.#update();
    this.#parameters = new ParameterPanel(parameters, description.controls, update);
    this.#export = new ExportPanel(exportRoot, description.formats, () => this.#ask("file", this.#state), update);

    this.#showEntry({ errors: [], warnings: [] });
    const part = (name) => current.root.querySelector(`.${name}`);
    part("details").prepend(parameters);
    part("player").append(exportRoot);
    part("stage").append(readout);
    followPointer(part("picture"), readout, (point) => this.#findNode(point));

    // The keys that step through frames also move sliders and carets.
    parameters.onkeydown = (event) => event.stopPropagation();
    addEventListener("keydown", handleKey);
    form.addEventListener("change", update);
    update();
  }

  get #state() {
    const { isDark, isReduced } = settings;
    return { values: this.#parameters.values, format: this.#export.format, isDark, isReduced };
  }

  /** Throws the server's reason if it refuses. */
  async #ask(what, state) {
    const request = { method: "POST", body: JSON.stringify(state) };
    const response = await fetch(this.#description.address + what, request).catch(() => {
      throw Error("The server does not answer. Start `whorl preview --serve` again, and open its new address.");
    });
    if (!response.ok) throw Error((await response.text()).trim());
    return response;
  }

  async #findNode(point) {
    const response = await this.#ask("node", { ...this.#shownState, point, time: current.time });
    return (await response.json()).id;
  }

  /** Asks for one picture at a time, and then for the newest values, so that a fast drag builds up no queue. */
  async #update() {
    this.#changeCount += 1;
    clearTimeout(this.#settlingTimer);
    if (this.#isUpdating) return;

    this.#isUpdating = true;
    for (let shownCount; shownCount !== this.#changeCount; ) {
      shownCount = this.#changeCount;
      const state = this.#state;
      this.#show(await this.#fetchContent("picture", state), state);
    }
    this.#isUpdating = false;
    this.#settlingTimer = setTimeout(() => this.#queueDetails(), this.#details ? SETTLING_TIME : 0);
  }

  /** Waits for the details before, so that those of a large scene cannot take up all the browser's connections. */
  #queueDetails() {
    const changeCount = this.#changeCount;
    this.#detailsQueue = this.#detailsQueue.then(() => this.#updateDetails(changeCount));
  }

  /** Shows nothing if there has been a change after the one with this count. */
  async #updateDetails(changeCount) {
    if (changeCount !== this.#changeCount) return;
    const state = this.#state;
    const content = await this.#fetchContent("everything", state);
    if (changeCount !== this.#changeCount) return;
    if (content.scene) this.#details = content;
    this.#show(content, state);
  }

  async #fetchContent(extent, state) {
    try {
      return await (await this.#ask(extent, state)).json();
    } catch (error) {
      return { errors: [error.message], warnings: [] };
    }
  }

  #show(content, state) {
    const { scene, errors, command, swatches } = content;
    if (command) this.#export.showCommand(command);
    if (swatches && state.isDark === settings.isDark) this.#parameters.showSwatches(swatches);
    if (scene) {
      this.#scene = this.#withDetails(scene);
      this.#shownState = state;
    }

    // The motion goes on from the same share of its length, so that a new duration makes no jump.
    const share = current.duration ? current.time / current.duration : undefined;
    const duration = current.duration;
    this.#showEntry({ scene: this.#scene, errors, warnings: (this.#details ?? content).warnings });
    if (share === undefined || current.duration === duration) return;
    current.time = share * current.duration;
    current.applySettings();
  }

  /** A picture comes without curves and sizes. The last ones stay until new ones come, so that nothing flickers. */
  #withDetails(scene) {
    if (!this.#details) return scene;
    const { sizes, timeline, reducedTimeline } = this.#details.scene;
    scene.sizes = sizes;
    scene.timeline.plot = timeline.plot;
    if (scene.reducedTimeline) scene.reducedTimeline.plot = reducedTimeline?.plot;
    return scene;
  }

  #showEntry(entry) {
    const { source, appearance, errors } = this.#description;
    show({ appearance, errors, entries: [{ source, ...entry }] });
  }
}

// An SVG's timeline starts when its document has loaded, and cannot be sought reliably before.
addEventListener("load", () => {
  const description = JSON.parse(byID("content").textContent);
  if (description.gallery) return showGallery(description.gallery);

  if (description.galleryAddress) {
    const link = element("a", "← Gallery");
    Object.assign(link, { href: description.galleryAddress, className: "back-link" });
    byID("status").before(link);
  }
  new ControlRoom(description);
});
