// The one rule for keys, clicks and taps: a press acts once, on what the person saw when they began it.
//
// A press begins a moment before it lands. So it is dropped if, within that moment,
//  - the same key or button was pressed already, or
//  - its key or its place meant something else, unless the person changed that themselves, with another press.
//
// A button means its label, or its `data-deed`, together with the nearest `data-about`. One that is made to be pressed
// again and again says how soon in `data-again-ms`. One that acts as the thumb lands has `data-race`.

import "./fit.js"; // first, so that the buttons are measured where they end up

const MOMENT_MS = 600;
// No finger is quicker than this: it is the key's contact that bounces.
export const BOUNCE_MS = 50;

let sight = { buttons: [], topics: {} }; // what the page offers now
let changes = []; // the latest changes to that: { before, after, at, by }
let last = null; // the latest press that acted
let cause = null; // the latest press whose outcome the person expects
let down = null; // the pointer's press, until its click

const deedOf = (button) =>
  JSON.stringify([
    button.closest("[data-about]")?.dataset.about,
    button.dataset.deed ?? button.getAttribute("aria-label") ?? button.textContent,
  ]);

const holds = (box, { x, y }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom;

const offered = () =>
  [...document.querySelectorAll("button")].map((button) => ({ deed: deedOf(button), box: button.getBoundingClientRect() }));

// `topics` are what keys can be about, by name.
export function notePage(topics = sight.topics) {
  const at = performance.now();
  const before = sight;
  sight = { buttons: offered(), topics };
  changes = changes.filter((each) => at - each.at < MOMENT_MS);
  changes.push({ before, after: sight, at, by: cause && at - cause.at < MOMENT_MS ? cause : null });
}

new MutationObserver(() => notePage()).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "open"],
});
for (const move of ["scroll", "resize"]) addEventListener(move, () => (sight = { ...sight, buttons: offered() }), true);

// What lies later in the page lies on top.
const meaning = (press, { buttons, topics }) =>
  press.key ? topics[press.about] : buttons.findLast(({ box }) => holds(box, press))?.deed;

const repeats = (press, earlier) => (press.key ? press.key === earlier?.key : earlier?.box && holds(earlier.box, press));

function acts(press) {
  const isSecond = repeats(press, last) && press.at - last.at < (press.againMs ?? MOMENT_MS);
  const meantOther = ({ before, after, at, by }) =>
    press.at - at < MOMENT_MS &&
    (!by || repeats(press, by)) &&
    ![undefined, meaning(press, after), meaning(press, sight)].includes(meaning(press, before));
  if (isSecond || changes.some(meantOther)) return false;
  last = press;
  // In a race or a run of presses, nobody knows which one will change the page.
  if (!press.isRace && press.againMs === undefined) cause = press;
  return true;
}

// `about` names the topic that gives the key its meaning, if any does. A key that is held is one press.
export const keyActs = ({ key, repeat, timeStamp }, { about, againMs } = {}) =>
  !repeat && acts({ key: key.toLowerCase(), at: timeStamp, about, againMs });

function drop(event) {
  event.stopPropagation();
  event.preventDefault();
}

const isField = ({ target }) => target.closest("input, select, label");

addEventListener(
  "pointerdown",
  (event) => {
    if (isField(event)) return;
    const button = event.target.closest("button");
    const { againMs, race } = button?.dataset ?? {};
    const press = {
      x: event.clientX,
      y: event.clientY,
      at: event.timeStamp,
      box: button?.getBoundingClientRect(),
      againMs: againMs && Number(againMs),
      isRace: race !== undefined,
    };
    down = { press, button, deed: button && deedOf(button), counts: acts(press) };
    if (!down.counts) drop(event);
  },
  true,
);

// A mouse makes no click on a button that was drawn anew while it was down.
addEventListener(
  "pointerup",
  ({ pointerType, target }) => {
    const button = target.closest("button");
    const isRedrawn = down?.button && !down.button.isConnected && button && deedOf(button) === down.deed;
    if (pointerType === "mouse" && isRedrawn && down.counts && !down.press.isRace) button.click();
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    if (!down || !event.detail || isField(event)) return; // from a key or a screen reader, or into a field
    const [{ press, deed, counts }, button] = [down, event.target.closest("button")];
    down = null;
    if (!counts || press.isRace || (deed && button && deedOf(button) !== deed)) drop(event);
    else press.at = event.timeStamp;
  },
  true,
);
