// The page around the cards: settings, the clock and the keyboard.

/** No frame counts for more seconds than this, so a tab that was hidden goes on where it left off. */
const LONGEST_FRAME = 0.25;

const byID = (id) => document.getElementById(id);
const form = byID("settings");
const settings = { autoplays: !matchMedia("(prefers-reduced-motion: reduce)").matches };
/** By source, so that a card outlives a change of content. */
let cards = new Map();
/** The card that the keyboard drives. */
let current;
let isTicking = false;

function readSettings() {
  const { speed, fps, appearance, reduced, repeat } = form.elements;
  Object.assign(settings, {
    speed: +speed.value,
    fps: +fps.value,
    isDark: appearance.value === "dark",
    isReduced: reduced.checked,
    repeats: repeat.checked,
  });
  document.documentElement.classList.toggle("dark", settings.isDark);
  for (const card of cards.values()) card.applySettings();
}

/** Runs the clock for as long as anything plays. */
function startClock() {
  if (isTicking) return;
  isTicking = true;
  let before;
  requestAnimationFrame(function tick(now) {
    for (const card of cards.values()) card.advance(Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME));
    before = now;
    isTicking = [...cards.values()].some((card) => card.isPlaying);
    if (isTicking) requestAnimationFrame(tick);
  });
}

function choose(card) {
  current = card;
  for (const other of cards.values()) other.root.classList.toggle("current", other === card);
}

/** The card last used, unless it has been scrolled away: keys should move what can be seen. */
function driven() {
  const isInView = ({ root }) => {
    const { top, bottom } = root.getBoundingClientRect();
    return bottom > innerHeight * 0.2 && top < innerHeight * 0.8;
  };
  const isInUse = isInView(current) || document.activeElement.matches(".scrubber");
  if (!isInUse) choose([...cards.values()].find(isInView) ?? current);
  return current;
}

function newCard() {
  const card = new SceneCard(settings, startClock);
  for (const type of ["focusin", "pointerdown"]) card.root.addEventListener(type, () => choose(card));
  return card;
}

function show({ appearance, errors, entries }) {
  // `--appearance light` or `dark` leaves the files nothing to switch to.
  const isFixed = appearance === "light" || appearance === "dark";
  if (isFixed) form.elements.appearance.value = appearance;
  for (const choice of form.elements.appearance) choice.disabled = isFixed;
  readSettings();
  setText(byID("errors"), errors.join("\n"));

  const [old, list] = [cards, byID("scenes")];
  cards = new Map();
  entries.forEach((entry, index) => {
    const key = `${index} ${entry.source}`;
    const card = old.get(key) ?? newCard();
    cards.set(key, card);
    if (!card.root.isConnected) list.insertBefore(card.root, list.children[index] ?? null);
    card.show(entry);
  });
  for (const [key, card] of old) if (!cards.has(key)) card.root.remove();
  choose(current?.root.isConnected ? current : cards.values().next().value);
  document.title = `${entries.map((entry) => entry.scene?.title || entry.source).join(", ")} · Whorl preview`;
}

function handleKey(event) {
  const { key, target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const isOn = (selector) => target.matches?.(selector);
  const isOnScrubber = isOn(".scrubber");
  const direction = { ArrowLeft: -1, ArrowRight: 1, ...(isOnScrubber && { ArrowDown: -1, ArrowUp: 1 }) }[key];
  // Controls keep the keys that they use themselves.
  if (direction && !isOn("select, [type=radio]")) driven().step(direction * (event.shiftKey ? 10 : 1));
  else if (key === " " && !isOn("button, select, [type=checkbox]")) driven().toggle();
  else if (isOnScrubber && (key === "Home" || key === "End")) current.seek(key === "Home" ? 0 : current.duration);
  else return;
  event.preventDefault();
}

if (matchMedia("(prefers-color-scheme: dark)").matches) form.elements.appearance.value = "dark";
form.elements.reduced.checked = !settings.autoplays;
form.onchange = readSettings;
form.onsubmit = (event) => event.preventDefault();
readSettings();
