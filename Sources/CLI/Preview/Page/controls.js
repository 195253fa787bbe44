// A control for each parameter. Every value is text, as `--set` takes it.

/** The step of a count while it is dragged through fractions. */
const GLIDE_STEP = 0.05;
const MOST_TEXT_ROWS = 8;
/** About how many characters fit on a row of a text field. */
const TEXT_ROW_LENGTH = 34;

function input(type, properties = {}) {
  return Object.assign(element("input"), { type }, properties);
}

/**
 * Each maker takes a parameter's description, and a function to call with a new value. It returns its `parts`, the
 * `field` that the label belongs to, and a function that will `show` a value.
 */
const CONTROL_MAKERS = {
  slider({ name, low, high, step, glides }, change) {
    // A range input counts its steps from its minimum, which must therefore lie on a round number.
    const firstStep = (number) => +(Math.ceil(number / step - 1e-9) * step).toPrecision(12);
    const slider = input("range", { min: firstStep(low), max: high, step });
    const field = input("number", { step: "any" });
    slider.setAttribute("aria-label", name);

    function paint() {
      const share = (slider.value - slider.min) / (slider.max - slider.min);
      slider.style.setProperty("--share", share || 0);
    }
    function show(text) {
      slider.value = text;
      field.value = text;
      paint();
    }
    function slide() {
      show(slider.value);
      change(slider.value);
    }
    /** A count comes to rest on a whole number. */
    function settle() {
      slider.value = Math.round(slider.value);
      slider.step = step;
      slide();
    }

    slider.oninput = slide;
    if (glides) {
      slider.onpointerdown = () => {
        slider.step = GLIDE_STEP;
        // The pointer may be let go anywhere on the page, and the slider may still move in that event.
        window.onpointerup = window.onpointercancel = () => {
          window.onpointerup = window.onpointercancel = null;
          setTimeout(settle);
        };
      };
    }
    field.oninput = () => {
      // A number that is half typed has no value yet.
      if (field.value === "") return;
      slider.value = field.value;
      paint();
      change(field.value);
    };
    return { parts: [slider, field], field, show };
  },

  switch(_, change) {
    const field = input("checkbox", { role: "switch" });
    field.onchange = () => change(String(field.checked));
    const holder = Object.assign(element("span"), { className: "switch" });
    holder.append(field);
    return { parts: [holder], field, show: (text) => (field.checked = text === "true") };
  },

  choice({ choices }, change) {
    const field = element("select");
    field.append(...choices.map((choice) => new Option(choice, choice)));
    field.onchange = () => change(field.value);
    return { parts: [field], field, show: (text) => (field.value = text) };
  },

  color({ name }, change) {
    const picker = input("color");
    const field = input("text", { spellcheck: false });
    const swatch = Object.assign(element("span"), { className: "swatch" });
    picker.setAttribute("aria-label", `Pick ${name}`);
    swatch.append(picker);

    // A picker knows no opacity, so a picked colour keeps that of the last one.
    let opacity = "";
    picker.oninput = () => {
      field.value = picker.value + opacity;
      change(field.value);
    };
    field.oninput = () => change(field.value);

    /** `color` is `#rrggbbaa`. */
    function showSwatch(color) {
      const [, solid, alpha] = color.match(/(#\w{6})(\w\w)/);
      opacity = alpha === "ff" ? "" : alpha;
      picker.value = solid;
      swatch.style.setProperty("--color", color);
    }
    return { parts: [swatch, field], field, show: (text) => (field.value = text), showSwatch };
  },

  text(_, change) {
    const field = Object.assign(element("textarea"), { spellcheck: false });
    function fit() {
      const rows = field.value.split("\n").map((line) => Math.ceil(line.length / TEXT_ROW_LENGTH) || 1);
      field.rows = Math.min(rows.reduce((sum, count) => sum + count), MOST_TEXT_ROWS);
    }
    field.oninput = () => {
      fit();
      change(field.value);
    };
    function show(text) {
      field.value = text;
      fit();
    }
    return { parts: [field], field, show };
  },
};

class ParameterPanel {
  #controls = [];
  #resetButton;

  /** Fills `root` with a control for each description, and calls `onChange` after each change. */
  constructor(root, descriptions, onChange) {
    this.#resetButton = root.querySelector(".reset");
    this.#resetButton.onclick = () => {
      this.#reset();
      onChange();
    };
    this.#controls = descriptions.map((description) => this.#makeControl(description, onChange));
    root.querySelector(".controls").append(...this.#controls.map((control) => control.row));
    this.#reset();
  }

  /** The values that differ from how the page started, by name. */
  get values() {
    const changed = this.#controls.filter(({ value, start }) => value !== start);
    return Object.fromEntries(changed.map(({ name, value }) => [name, value]));
  }

  /** `swatches` holds the colour that each colour's text stands for, by name. */
  showSwatches(swatches) {
    for (const { name, showSwatch } of this.#controls) {
      if (Object.hasOwn(swatches, name)) showSwatch?.(swatches[name]);
    }
  }

  #makeControl(description, onChange) {
    const { name, help, kind, value } = description;
    const row = Object.assign(element("div"), { className: "control" });
    const made = CONTROL_MAKERS[kind](description, (text) => {
      control.value = text;
      this.#markChanges();
      onChange();
    });
    const control = { ...made, name, row, value, start: value };

    made.field.id = `parameter-${name}`;
    const label = Object.assign(element("label"), { htmlFor: made.field.id });
    label.append(element("b", name), element("small", help));
    const inputs = Object.assign(element("div"), { className: "inputs" });
    inputs.append(...made.parts);
    row.append(label, inputs);
    return control;
  }

  #reset() {
    for (const control of this.#controls) {
      control.value = control.start;
      control.show(control.start);
    }
    this.#markChanges();
  }

  #markChanges() {
    for (const { row, value, start } of this.#controls) row.classList.toggle("changed", value !== start);
    this.#resetButton.disabled = !Object.keys(this.values).length;
  }
}
